import Foundation
import HealthCore
import JSONText

/// Reads the small form that an iOS Shortcut can fill in.
///
///     {"date": "2024-05-01T18:00:00+09:00",
///      "totals": {"steps": 8123, "distance": "6.1 km"},
///      "samples": [{"type": "weight", "value": 62.5, "unit": "kg", "start": "2024-05-01 07:00"}]}
struct ShortcutImporter: JSONImporter {
    static let source = "Shortcut"

    let name = "Shortcut"

    func recognizes(clue: JSONClue) -> Bool {
        guard case .member(let key, _) = clue else { return false }
        return key == "totals" || key == "samples"
    }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        // The date may come after the totals that it is for.
        var date = JSON.null
        var totals = JSON.null
        var totalsLine = 1
        var reader = json.reader()
        try reader.members { reader, key in
            switch key {
            case "date":
                date = try reader.value()
            case "totals":
                totalsLine = reader.line
                totals = try reader.value()
            case "samples":
                try entries.readEntries(at: &reader, of: key) { entry in
                    let sample = try Sample(
                        loose: entry, source: Self.source, calendar: entries.calendar)
                    try entries.add(sample, origin: .phone)
                }
            default:
                try entries.passOver(key, at: &reader)
            }
        }
        try reader.expectEnd()
        for total in totals.members {
            try entries.attempt("totals", line: totalsLine) {
                try add(total, on: date, to: entries)
            }
        }
    }

    private func add(_ total: JSON.Member, on date: JSON, to entries: EntryWriter) throws {
        let type = try SampleType(loose: total.key)
        guard type.aggregation == .cumulative else {
            throw BadEntry("\(type.name) has no totals; send it among the samples")
        }
        let amount = try amount(of: total, type: type)
        let moment = date.isNull ? entries.job.options.now : try entries.moment(date, "date")
        let stamp = date.timestamp
        let day = day(of: moment, writtenAs: stamp, in: entries.calendar)
        let hasTime = stamp?.time != nil
        // Without a time it is stamped on arrival, and is its payload's last period.
        let summary = EntryWriter.Summary(
            made: hasTime ? moment : nil, mayBeCut: !hasTime && entries.job.options.sender != nil)
        try entries.add(
            type, amount.value, amount.unit, from: day.lowerBound, to: day.upperBound,
            source: Self.source, summary: summary)
    }

    /// Reads a number, or a text of a number and a unit.
    private func amount(of total: JSON.Member, type: SampleType) throws -> Quantity {
        let words = total.value.plainText.split(maxSplits: 1, whereSeparator: \.isWhitespace)
        let number = String(words.first ?? "")
        let isText = total.value.string != nil
        if type.isCounted, isText, number.mayHaveThousandsPoint {
            throw BadEntry(
                """
                \(total.key) “\(number)” could have a decimal or a thousands point; send it as a \
                number
                """)
        }
        let value = try JSON.string(number).requiredNumber(total.key)
        if let unit = words.dropFirst().first {
            return Quantity(value, HealthUnit(everyday: String(unit), of: type))
        }
        guard type.isCounted else {
            let example = "\(number) \(type.customaryUnit ?? "")"
            throw BadEntry("\(total.key) needs a unit, as in \"\(example)\"")
        }
        return Quantity(value, "count")
    }

    private func day(of moment: Date, writtenAs stamp: Timestamp?, in calendar: HealthCalendar)
        -> Range<Date>
    {
        // A phone in another zone has another midnight.
        if let time = stamp?.time, let offset = stamp?.offset,
            offset != calendar.wallClock(at: moment).offset
        {
            let midnight = moment - time
            return midnight..<midnight + Seconds.perDay
        }
        return calendar.span(of: stamp?.day ?? calendar.day(of: moment))
    }
}
