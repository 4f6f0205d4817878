import Foundation
import GenkiStore
import JSONText
import Wording

/// Every result of one lab test or vital sign.
package struct TestHistory: Sendable {
    /// Oldest first, and never empty.
    package let entries: [ClinicalEntry]

    package var latest: ClinicalEntry { entries[entries.count - 1] }

    /// A test is known by its LOINC code, else by its name. The latest result comes first.
    /// - Parameter entries: Oldest first. Those that are no results are left out.
    package static func all(in entries: [ClinicalEntry]) -> [TestHistory] {
        let results = entries.filter { $0.record.kind.hasResults }
        let codesByName = Dictionary(grouping: results, by: { $0.record.name.lowercased() })
            .mapValues { Set($0.compactMap(\.record.code)) }
        let byTest = Dictionary(grouping: results) { entry -> String in
            let record = entry.record
            if let code = record.code { return code }
            // Two results that have no names need not be of one test.
            guard record.name != record.resource.type else { return entry.sample.id.text }
            let codes = codesByName[record.name.lowercased()] ?? []
            return codes.count == 1 ? codes.joined() : record.name.lowercased()
        }
        return byTest.values.map(TestHistory.init).sorted {
            ClinicalEntry.isLater($0.latest, $1.latest)
        }
    }

    /// What can be drawn: a series for the value and for each component, and one more for each
    /// unit that does not convert.
    package var series: [ResultSeries] {
        var all: [ResultSeries] = []
        // Newest first, so that each series has the latest unit.
        for entry in entries.reversed() where entry.record.dating != .none {
            let own = ClinicalRecord.Component(
                name: latest.record.name, code: nil, result: entry.record.result)
            for part in [own] + entry.record.components {
                ResultSeries.add(part, at: entry.sample.start, to: &all)
            }
        }
        return all
    }
}

/// One provider's record, and the other results of its test.
package struct ClinicalReport: Sendable {
    /// With its resource.
    package let entry: ClinicalEntry
    /// Nil for a record that is no result.
    package let history: TestHistory?
    package let calendar: HealthCalendar

    /// - Parameter others: Oldest first, with `entry` among them.
    package init(_ entry: ClinicalEntry, among others: [ClinicalEntry], calendar: HealthCalendar) {
        self.entry = entry
        self.calendar = calendar
        history = TestHistory.all(in: others).first { test in
            test.entries.contains { $0.sample.id == entry.sample.id }
        }
    }

    package init(ofRecordWithID id: UUID, from snapshot: Snapshot) throws {
        let entry = try snapshot.entry(ClinicalEntry.self, withID: id)
        let others: [ClinicalEntry] =
            entry.record.kind.hasResults ? try snapshot.entries(on: nil) : []
        self.init(entry, among: others, calendar: try snapshot.calendar())
    }
}

extension ClinicalReport: JSONRepresentable {
    package var json: JSON {
        entry.json(in: calendar).appending([
            "history": Listing(history?.entries ?? [], calendar: calendar),
            "resource": try? JSON(parsing: entry.sample.attachment),
        ])
    }
}
