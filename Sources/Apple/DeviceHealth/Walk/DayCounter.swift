import Foundation
import HealthCore
import HealthKit
import Walk

/// Each day's steps and distance, as Health counts them.
///
/// Health adds up every sample each time it is asked, so only the last days are asked for often.
package actor DayCounter {
    private struct Count: Codable {
        /// The number of the day on which all was last counted.
        let day: Int
        let days: [StoredDay]
    }

    private struct StoredDay: Codable {
        let day: Int
        /// All, and then what was measured.
        let meters: [Double]?
        let steps: [Double]?
    }

    /// A Watch that was left at home brings its days this much later.
    private static let unsettledDays = 14
    /// The year in which iPhones began to count steps.
    private static let firstDay = Day(year: 2013, month: 1, day: 1)

    private let health: HKHealthStore
    private let hasWholeHistory: Bool
    private let cache: CacheFile<Count>
    private lazy var whole = cache.read()

    init(_ health: HKHealthStore, in surroundings: Surroundings, hasWholeHistory: Bool) {
        self.health = health
        self.hasWholeHistory = hasWholeHistory
        cache = CacheFile(url: surroundings.cacheFolder.appending(path: "days.json"))
    }

    func all(through today: Day, in calendar: HealthCalendar) async throws -> [CountedDay] {
        guard hasWholeHistory else {
            return try await count(today.pastWeek, in: calendar).map(Self.counted)
        }
        guard let whole else {
            return try await countAll(through: today, in: calendar).map(Self.counted)
        }
        let firstUnsettled = min(today, Day(number: whole.day)) - Self.unsettledDays
        let recent = try await count(firstUnsettled...today, in: calendar)
        let settled = whole.days.filter { $0.day < firstUnsettled.number }
        return (settled + recent).map(Self.counted)
    }

    /// Picks up changes to older days, once a day.
    package func countAllIfDue(at now: Date, in calendar: HealthCalendar) async throws {
        let today = calendar.day(of: now)
        guard let whole, whole.day != today.number else { return }
        try await countAll(through: today, in: calendar)
    }

    @discardableResult
    private func countAll(through today: Day, in calendar: HealthCalendar) async throws
        -> [StoredDay]
    {
        let days = try await count(min(Self.firstDay, today)...today, in: calendar)
        let count = Count(day: today.number, days: days)
        cache.write(count)
        // No days may mean no permission yet, and that can change at any moment.
        whole = days.isEmpty ? nil : count
        return days
    }

    private func count(_ days: ClosedRange<Day>, in calendar: HealthCalendar) async throws
        -> [StoredDay]
    {
        let meters = try await figures(
            of: HKQuantityType(.distanceWalkingRunning), in: .meter(), on: days, calendar: calendar)
        let steps = try await figures(
            of: HKQuantityType(.stepCount), in: .count(), on: days, calendar: calendar)
        return Set(meters.keys).union(steps.keys).sorted().map {
            StoredDay(day: $0.number, meters: meters[$0], steps: steps[$0])
        }
    }

    private func figures(
        of type: HKQuantityType, in unit: HKUnit, on days: ClosedRange<Day>,
        calendar: HealthCalendar
    ) async throws -> [Day: [Double]] {
        let all = try await health.dailySums(of: type, in: unit, on: days, calendar: calendar)
        var measured = all
        let typed = NSCompoundPredicate(andPredicateWithSubpredicates: [
            .overlapping(calendar.span(of: days)), Self.typedIn,
        ])
        if try await !health.samples(.quantitySample(type: type, predicate: typed), limit: 1)
            .isEmpty
        {
            measured = try await health.dailySums(
                of: type, in: unit, on: days, calendar: calendar,
                where: NSCompoundPredicate(notPredicateWithSubpredicate: Self.typedIn))
        }
        return Dictionary(
            uniqueKeysWithValues: all.map { ($0.key, [$0.value, measured[$0.key] ?? 0]) })
    }

    private static var typedIn: NSPredicate {
        HKQuery.predicateForObjects(
            withMetadataKey: HKMetadataKeyWasUserEntered, operatorType: .equalTo, value: true)
    }

    private static func counted(_ stored: StoredDay) -> CountedDay {
        func figure(_ numbers: [Double]?) -> CountedDay.Figure? {
            numbers?.first.map { CountedDay.Figure($0, measured: numbers?.last) }
        }
        return CountedDay(
            Day(number: stored.day), distance: figure(stored.meters), steps: figure(stored.steps))
    }
}
