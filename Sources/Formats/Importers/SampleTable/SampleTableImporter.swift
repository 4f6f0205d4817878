import Foundation
import HealthCore
import JSONText

/// Reads a table with a sample in each row: Genki's own CSV, Simple Health Export's, and those of
/// the scripts that convert Apple's export.
struct SampleTableImporter: TableImporter {
    func read(_ table: Table<SampleColumns>) throws {
        let entries = table.entries
        var previous: Sample?
        let alike = AlikeLines()
        try table.forEachEntry(alike: alike) { row in
            let json = try row.columns.json(of: row.cells, in: table)
            // One converter makes a row of every element, also of those that are no records.
            if json["type"].isNull, json["value"].isNull || json["start"].isNull {
                entries.passOver("rows with no type")
                return
            }
            let sample = try Sample(
                loose: json, source: Table<Columns>.source, calendar: entries.calendar)
            try entries.add(sample, origin: .table)
            entries.noteOffset(ofOwnSample: json)
            if row.columns.isConverted, Self.lacksSeconds(row) {
                entries.warnOnce(
                    """
                    its times have no seconds, as after a spreadsheet has saved it. Beside the \
                    export that it was made from, its rows count twice; import only one of them
                    """)
            }
            let mayOverlap = json["source"].isNull && sample.type.hasDailyAppTotals
            guard mayOverlap else {
                let template = row.columns.template(of: row.asWritten, of: sample.type.kind)
                // Where the decimal mark is a comma, a point takes judging.
                let hasPoints = table.numbers.usualMark == .point
                return try alike.learn(template) {
                    let take = try entries.taker(ofSamplesLike: sample)
                    return take.map { take in { try (hasPoints || !$0.hasPoint) && take($0) } }
                }
            }
            if let previous, sample.mayRepeat(previous) {
                entries.warnOnce(
                    """
                    it has rows that overlap in time and name no source, so they are added up. If \
                    they are of two devices, undo this import and keep the column sourceName
                    """)
            }
            previous = sample
        }
    }

    private static func lacksSeconds(_ row: Table<SampleColumns>.Row) -> Bool {
        row.columns.dateColumns.contains { row[$0].count { $0 == ":" } == 1 }
    }
}

extension Sample {
    fileprivate func mayRepeat(_ other: Sample) -> Bool {
        type == other.type && start < other.end && other.start < end
    }
}
