import Foundation
import HealthCore

extension Snapshot {
    /// Category values which say that the thing did not happen.
    private static let absences = ["notPresent", "none", "noChange", "idle"]

    /// A quantity type's sum or average on each day that has data, in order.
    package func dailyValues(of type: SampleType, on days: ClosedRange<Day>, in unit: HealthUnit)
        throws -> [(day: Day, value: Double)]
    {
        guard let stored = try storedTypeIfVisible(type),
            let conversion = stored.unit?.conversion(to: unit)
        else { return [] }
        let style = stored.aggregation
        return try dailyTallies(of: type, on: days).map { daily in
            let value = style == .cumulative ? daily.tally.sum : daily.tally.average(style)
            return (daily.day, conversion.applyAndRound(value))
        }
    }

    /// How many samples of a type that is no quantity start on each day that has any. Those that
    /// say "not present" make a day of zero.
    package func dailyCounts(of type: SampleType, on days: ClosedRange<Day>) throws -> [Day: Double]
    {
        guard let stored = try storedTypeIfVisible(type) else { return [:] }
        let calendar = try calendar()
        let absent = type.categoryValues.filter { Self.absences.contains($0.name) }
        let absentValues = absent.map { Double($0.rawValue) }
        var counts: [Day: Double] = [:]
        var startCounted: Double?
        try forEachRow(of: stored, matching: .starting(in: calendar.span(of: days))) { row in
            // Two devices that record one event agree on its start.
            let counted = !absentValues.contains(row.value) && row.start != startCounted
            if counted { startCounted = row.start }
            counts[calendar.day(of: Date(seconds: row.start)), default: 0] += counted ? 1 : 0
            return true
        }
        return counts
    }

    /// The day on which the newest sample of a type ends that does not start after today.
    package func lastDay(of type: SampleType) throws -> Day? {
        guard let stored = try storedTypeIfVisible(type) else { return nil }
        let calendar = try calendar()
        let today = try today()
        let hasBegun = SampleFilter.start(.less, calendar.start(of: today + 1))
        var last: Day?
        try forEachRow(of: stored, matching: hasBegun, order: .newestFirst) { row in
            let end = max(Date(seconds: row.start), Date(seconds: row.end).justBefore)
            last = min(today, calendar.day(of: end))
            return false
        }
        return last
    }
}
