import HealthKit

/// The steps of each day of a week. Days turn at 03:00, so that a late walk counts for the evening
/// it began in.
final class WeeklySteps: Sendable {
    /// Monday at 03:00.
    private static let startOfWeek = DateComponents(hour: 3, weekday: 2)

    private let store = HKHealthStore()
    private let stepType = HKQuantityType(.stepCount)
    private let calendar: Calendar

    init(calendar: Calendar) { self.calendar = calendar }

    func requestAccessIfNeeded() async throws {
        let status = try await store.statusForAuthorizationRequest(
            toShare: [stepType], read: [stepType])
        guard status == .shouldRequest else { return }
        try await store.requestAuthorization(toShare: [stepType], read: [stepType])
    }

    /// Seven totals from Monday, now and after each change.
    func totals(inWeekOf date: Date) -> AsyncThrowingStream<[Int], any Error> {
        let monday = calendar.nextDate(
            after: date, matching: Self.startOfWeek, matchingPolicy: .nextTime,
            direction: .backward)!
        let sunday = calendar.date(byAdding: .day, value: 6, to: monday)!
        let (weeks, continuation) = AsyncThrowingStream.makeStream(of: [Int].self)

        @Sendable func report(_ collection: HKStatisticsCollection?, _ error: (any Error)?) {
            guard let collection else { return continuation.finish(throwing: error) }
            var totals: [Int] = []
            collection.enumerateStatistics(from: monday, to: sunday) { day, _ in
                let steps = day.sumQuantity()?.doubleValue(for: .count()) ?? 0
                totals.append(Int(steps.rounded()))
            }
            continuation.yield(totals)
        }

        let query = HKStatisticsCollectionQuery(
            quantityType: stepType,
            quantitySamplePredicate: HKQuery.predicateForSamples(withStart: monday, end: nil),
            options: .cumulativeSum,
            anchorDate: monday, intervalComponents: DateComponents(calendar: calendar, day: 1))
        query.initialResultsHandler = { _, collection, error in report(collection, error) }
        query.statisticsUpdateHandler = { _, _, collection, error in report(collection, error) }
        continuation.onTermination = { [store] _ in store.stop(query) }
        store.execute(query)
        return weeks
    }
}
