import Foundation
import HealthCore
import JSONText

/// Reads Genki's own JSON: the small form for iOS Shortcuts, and lists of samples as `genki export` writes them.
///
///     {"date": "2024-05-01T18:00:00+09:00", "totals": {"steps": 8123, "distance": "6.1 km"},
///      "samples": [{"type": "weight", "value": 62.5, "unit": "kg", "start": "2024-05-01T07:00:00+09:00"}]}
enum ShortcutReader {
    private static let source = "Shortcut"

    static func read(_ file: JSONFile, into entries: inout EntryWriter) throws {
        entries.findings.format = source
        var (date, totals, line) = (JSON.null, JSON.null, 1)
        var reader = file.reader()
        try reader.members { reader, key in
            switch key {
            case "date": date = try reader.value()
            case "totals": (line, totals) = (reader.line, try reader.value())
            case "samples":
                try entries.each(of: &reader, key) {
                    try $0.add(
                        Sample(loose: $1, source: source, calendar: $0.context.calendar),
                        origin: .phone)
                }
            default: try entries.pass(over: &reader, key)
            }
        }
        try reader.expectEnd()
        for total in totals.members {
            try entries.attempt("totals", line: line) { try add(total, on: date, to: &$0) }
        }
    }

    static func readSamples(_ file: JSONFile, into entries: inout EntryWriter) throws {
        entries.findings.format = "JSON samples"
        try file.forEachRecord { record, line in
            try entries.attempt("samples", line: line) {
                try $0.add(
                    Sample(loose: record, source: source, calendar: $0.context.calendar),
                    origin: .table)
            }
        }
    }

    private static func add(_ total: JSON.Member, on date: JSON, to entries: inout EntryWriter)
        throws
    {
        let type = try SampleType(loose: total.key)
        guard type.aggregation == .cumulative else {
            throw BadEntry("\(type.name) has no totals; send it among the samples")
        }
        let words = (total.value.string ?? total.value.text).split(
            maxSplits: 1, whereSeparator: \.isWhitespace
        ).map(
            String.init)
        if type.customaryUnit?.symbol == "count", total.value.string != nil,
            words.first?.mayHaveThousandsPoint == true
        {
            throw BadEntry(
                "\(total.key) “\(words[0])” could have a decimal or a thousands point; send it as a number"
            )
        }
        let value = try JSON.string(words.first ?? "").requiredNumber(total.key)
        guard words.count == 2 || type.customaryUnit?.symbol == "count" else {
            throw BadEntry(
                "\(total.key) needs a unit, as in \"\(words[0]) \(type.customaryUnit ?? "")\"")
        }
        let (calendar, moment) = (
            entries.context.calendar,
            date.isNull ? entries.context.now : try entries.moment(date, "date")
        )
        let stamp = date.string.flatMap { Timestamp($0) }
        var day = calendar.span(of: stamp?.day ?? calendar.day(of: moment))
        // A phone in another zone has another midnight.
        if let time = stamp?.time, let offset = stamp?.offset,
            offset != calendar.wallClock(at: moment).offset
        {
            day = moment - time..<moment - time + 86400
        }
        let unit = AutoExportNames.unit(words.count == 2 ? words[1] : "count", of: type)
        try entries.add(
            type, value, unit, from: day.lowerBound, to: day.upperBound, source: source,
            summary: [:],
            made: stamp?.time == nil ? nil : moment)
    }
}
