import GenkiStore
import Insights
import JSONText

/// One person's de-duplicated days as a long table, for a study to put beside other people's.
///
/// So its units are the same for everyone, whatever the person has chosen to see.
package struct DailyTable: Sendable {
    package static let header: [JSON] = ["person", "date", "measure", "value", "unit"].map(\.json)

    private let person: String
    private let histories: [MeasureHistory]

    /// - Parameters:
    ///   - person: Nil for the store's own random identifier.
    ///   - names: Empty for all measures.
    package init(
        of person: String?, measuresNamed names: [String], in range: TypedRange,
        from snapshot: Snapshot
    ) throws {
        let source = try StoredMeasures(snapshot, usesChosenUnits: false)
        let measures = try names.isEmpty ? source.measures() : names.map(source.measure(named:))
        let days = try source.days(in: range)
        self.person = try person ?? snapshot.latestAnchor().store
        histories = try Set(measures).sorted { $0.name < $1.name }.map { measure in
            try source.history(of: measure, on: days)
        }
    }

    /// By measure, and then by day.
    package func forEachRow(_ body: ([JSON]) throws -> Void) rethrows {
        for history in histories {
            let measure = history.measure
            for point in history.all.points {
                try body([
                    person.json, point.day.description.json, measure.name.json,
                    point.value.tidy.json, measure.unit.symbol.json,
                ])
            }
        }
    }
}
