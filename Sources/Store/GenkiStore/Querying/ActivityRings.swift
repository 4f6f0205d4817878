import HealthCore
import HealthJSON
import JSONText

extension HealthStore {
    /// The activity rings of the days that have them.
    public func activitySummaries(on days: ClosedRange<Day>) async throws -> [ActivitySummary] {
        try await read { try $0.activitySummaries(on: days) }
    }

    /// The rings now, and again whenever they change.
    public func liveActivitySummaries(on days: ClosedRange<Day>) -> Live<[ActivitySummary]> {
        live { try $0.activitySummaries(on: days) }
    }
}

extension Snapshot {
    /// - Parameter days: Nil for all.
    package func activitySummaries(on days: ClosedRange<Day>?) throws -> [ActivitySummary] {
        guard try allows(.readActivitySummaries) else { return [] }
        var isWanted = SQL.always
        if let days {
            // Days are compared as text, where a year of five digits would sort too early.
            let last = min(days.upperBound, Day(year: 9999, month: 12, day: 31))
            isWanted = "key BETWEEN \(days.lowerBound.description) AND \(last.description)"
        }
        let versions = try currentValues(ofKind: DatedValue.Kind.rings, where: isWanted)
        return versions.compactMap { version in
            guard let json = try? JSON(parsing: version.value.utf8) else { return nil }
            return ActivitySummary(json: json)
        }
    }
}

extension DatedValue {
    init(_ rings: ActivitySummary, date: Double) {
        self.init(kind: Kind.rings, key: rings.day.description, date: date, value: rings.json.text)
    }
}
