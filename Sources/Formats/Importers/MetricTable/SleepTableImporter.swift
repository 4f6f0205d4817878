import HealthCore
import ImportSupport

/// Reads QS Access's table of sleep: a time in bed in each row, and then each time asleep in it.
struct SleepTableImporter: TableImporter {
    struct Columns: TableColumns {
        /// The places of the starts. Each end is in the next cell.
        let bed: Int
        let sleeps: [Int]

        init?(header cells: [String]) {
            guard let bed = cells.place(ofFirst: "In bed start") else { return nil }
            self.bed = bed
            sleeps = cells.indices.filter {
                cells[$0].folded.wholeMatch(of: /sleep\d+start/) != nil
            }
        }

        var dateColumns: [Int] { ([bed] + sleeps).flatMap { [$0, $0 + 1] } }
    }

    func read(_ table: Table<Columns>) throws {
        try table.forEachEntry { row in
            for place in [row.columns.bed] + row.columns.sleeps where !row[place].isEmpty {
                try table.entries.add(
                    sleep: CategoryValue(place == row.columns.bed ? .inBed : .asleepUnspecified),
                    from: table.date(in: row[place], named: "start"),
                    to: table.date(in: row[place + 1], named: "end"), source: Table<Columns>.source)
            }
        }
    }
}
