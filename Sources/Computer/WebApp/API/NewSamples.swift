import HealthCore
import Importers
import JSONText

/// The body of `POST /api/v1/samples`: one sample or a list of them.
enum NewSamples {
    static func read(_ body: [UInt8], calendar: HealthCalendar) throws -> [Sample] {
        try zip(1..., entries(in: body)).map { number, entry in
            if let wrong = entry.members.first(where: { !isAllowed($0) }) {
                throw Problem(
                    .badRequest, "Sample \(number) has an unknown or mistyped field “\(wrong.key)”."
                )
            }
            do {
                return try Sample(sent: entry, calendar: calendar)
            } catch {
                throw Problem(.unprocessableContent, "Sample \(number): \(error)")
            }
        }
    }

    private static func entries(in body: [UInt8]) throws -> [JSON] {
        let json: JSON
        do {
            json = try JSON(parsing: body)
        } catch {
            throw Problem(.badRequest, "The body is not JSON: \(error).")
        }
        let entries = json.isObject ? [json] : json.elements
        guard !entries.isEmpty else {
            throw Problem(.badRequest, "Send a sample, or a list of at least one.")
        }
        return entries
    }

    private static func isAllowed(_ field: JSON.Member) -> Bool {
        switch field.key {
        case "type", "start", "end", "unit": field.value.string != nil
        case "value": field.value.number != nil || field.value.string != nil
        case "metadata", "device": field.value.isObject
        default: false
        }
    }
}
