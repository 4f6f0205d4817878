import HealthCore
import HealthJSON
import JSONText

package enum CSV {
    /// One row with its line end. Nested values are written as JSON.
    package static func line(_ cells: [JSON]) -> String {
        cells.map(cell).joined(separator: ",") + "\n"
    }

    private static func cell(_ value: JSON) -> String {
        guard var text = value.string ?? (value.isNull ? nil : value.text) else { return "" }
        // An apostrophe keeps a spreadsheet from running text as a formula. Reading takes one off again.
        if value.string != nil, let first = text.utf8.first, "=+-@\t\r\n' ".utf8.contains(first) {
            text = "'" + text
        }
        let needsQuotes = text.utf8.contains { "\",;\t\r\n".utf8.contains($0) }
        return needsQuotes
            ? "\"" + text.replacingOccurrences(of: "\"", with: "\"\"", options: .literal) + "\""
            : text
    }
}

/// Samples as a table that `genki import` reads back.
package enum SampleCSV {
    package static let header =
        "uuid,type,start,end,value,unit,category,source,source_version,device,metadata,created,summary,detail\n"

    package static func line(_ sample: Sample, in calendar: HealthCalendar, unit: HealthUnit? = nil)
        throws -> String
    {
        let json = try sample.json(in: calendar, unit: unit)
        let plain = [
            "uuid", "type", "start", "end", "value", "unit", "category", "source", "sourceVersion",
            "device",
        ]
        .map { json[$0] }
        return CSV.line(
            plain + [
                sample.metadata.isEmpty ? .null : json["metadata"], json["created"],
                json["summary"],
                sample.detail.json(workout: sample.workout) ?? .null,
            ])
    }
}
