import HealthCore
import HealthJSON
import Importers
import JSONText

/// The body of `POST /api/v1/samples`: one sample or a list of them.
enum NewSamples {
    private static let checks: [String: @Sendable (JSON) -> Bool] = [
        "type": { $0.string != nil }, "start": { $0.string != nil }, "end": { $0.string != nil },
        "unit": { $0.string != nil },
        "value": { $0.number != nil || $0.string != nil }, "metadata": \.isObject,
        "device": \.isObject,
    ]

    static func read(_ body: [UInt8], calendar: HealthCalendar) throws -> [Sample] {
        let json: JSON
        do { json = try JSON(parsing: body) } catch {
            throw Problem(400, "The body is not JSON: \(error).")
        }
        guard json.isObject || !json.elements.isEmpty else {
            throw Problem(400, "Send a sample, or a list of at least one.")
        }
        return try (json.isObject ? [json] : json.elements).enumerated().map { index, entry in
            if let wrong = entry.members.first(where: { checks[$0.key]?($0.value) != true }) {
                throw Problem(
                    400, "Sample \(index + 1) has an unknown or mistyped field “\(wrong.key)”.")
            }
            do { return try Sample(sent: entry, calendar: calendar) } catch {
                throw Problem(422, "Sample \(index + 1): \(error)")
            }
        }
    }
}
