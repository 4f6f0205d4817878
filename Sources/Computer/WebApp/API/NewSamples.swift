import HealthCore
import Importers
import JSONText

/// The body of `POST /api/v1/samples`: one sample or a list of them.
enum NewSamples {
    private static let sampleLimit = 50_000
    /// For the whole body, since its samples are held until they are all saved.
    private static let valueLimit = 500_000

    static func read(_ body: [UInt8], calendar: HealthCalendar) throws -> [Sample] {
        var samples: [Sample] = []
        try forEachEntry(in: body) { entry in
            guard samples.count < sampleLimit else {
                throw Problem(.contentTooLarge, "Send at most \(sampleLimit) samples at a time.")
            }
            samples.append(try sample(entry, number: samples.count + 1, calendar: calendar))
        }
        guard !samples.isEmpty else {
            throw Problem(.badRequest, "Send a sample, or a list of at least one.")
        }
        var years = CoveredYears()
        for sample in samples {
            try years.add(start: sample.start.seconds, end: sample.end.seconds)
        }
        return samples
    }

    private static func forEachEntry(in body: [UInt8], _ take: (JSON) throws -> Void) throws {
        var reader = JSONReader(body)
        var room = JSONReader.Room(valueLimit: valueLimit)
        do {
            if try reader.peek() == UInt8(ascii: "[") {
                try reader.elements { try take($0.value(within: &room)) }
            } else {
                let entry = try reader.value()
                if entry.isObject { try take(entry) }
            }
            try reader.expectEnd()
        } catch let error as JSONSyntaxError {
            throw Problem(.badRequest, "The body is not JSON that Genki can take: \(error).")
        }
    }

    private static func sample(_ entry: JSON, number: Int, calendar: HealthCalendar) throws
        -> Sample
    {
        if let wrong = entry.members.first(where: { !isAllowed($0) }) {
            throw Problem(
                .badRequest, "Sample \(number) has an unknown or mistyped field “\(wrong.key)”.")
        }
        do {
            return try Sample(sent: entry, calendar: calendar)
        } catch {
            throw Problem(.unprocessableContent, "Sample \(number): \(error)")
        }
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
