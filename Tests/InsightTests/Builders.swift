import DemoData
import Fixtures
import Foundation
import GenkiStore
import Insights

/// A Monday.
let firstDay = Day(year: 2023, month: 1, day: 2)
/// That of the tests' clock.
let today = Day(year: 2024, month: 6, day: 1)

/// Nil leaves a day out.
func series(_ days: Int, from start: Day = firstDay, _ value: (Int) -> Double?) -> DailySeries {
    DailySeries((0..<days).compactMap { number in value(number).map { .init(start + number, $0) } })
}

/// From −1 to 1, and the same each time it is asked for.
func noise(_ number: Int, stream: Int = 0) -> Double {
    var generator = SeededGenerator(seed: number + stream * 100_000)
    return .random(in: -1...1, using: &generator)
}

func reading(
    _ type: SampleType, _ value: Double, on day: Day, hour: Double = 8, by source: String = "Watch"
) -> Sample {
    let start = tokyo.start(of: day) + hour * Seconds.perHour
    let end = type.aggregation == .cumulative ? start + Seconds.perHour : start
    return Sample(
        type: type, quantity: Quantity(value, type.customaryUnit ?? "count"), from: start, to: end,
        source: Source(source))
}

/// The hours count from the midnight of the day of waking.
func sleep(
    _ hours: Range<Double>, to day: Day = mayDay, _ stage: Night.Stage = .asleepCore,
    by source: String = "Watch"
) -> Sample {
    let midnight = tokyo.start(of: day)
    return Sample(
        .sleepAnalysis, stage, from: midnight + hours.lowerBound * Seconds.perHour,
        to: midnight + hours.upperBound * Seconds.perHour, source: Source(source))
}

func workout(minutes: Double, on day: Day, _ activity: WorkoutActivity = .walking) -> Sample {
    let start = tokyo.start(of: day) + 6 * Seconds.perHour
    return Sample(Workout(activity), from: start, to: start + minutes * Seconds.perMinute)
}

extension HealthStore {
    static func with(_ samples: [Sample]) async throws -> HealthStore {
        let store = try HealthStore.test()
        try await store.save(samples)
        return store
    }
}
