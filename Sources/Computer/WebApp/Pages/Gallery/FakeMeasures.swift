import Foundation
import HealthCore
import Insights
import Reports

/// Two made-up years. The resting heart rate fell in the last, and sleep follows the steps.
struct FakeMeasures: MeasureSource {
    /// Its resting heart rate is unusual.
    static let oddDay = Fakes.today - 2
    /// Its only day is long past.
    static let empty = FakeMeasures(recordedDays: Day(number: 0)...Day(number: 0))
    private static let pulse = DailyMeasure(.restingHeartRate)
    private static let dayOfChange = Fakes.today - 100

    var today = Fakes.today
    var recordedDays = Fakes.today - 800...Fakes.today
    let calendar = HealthCalendar.utc

    func measures() -> [DailyMeasure] {
        [.steps, .distance, .sleep, .bedtime, .waking, .workoutMinutes, Self.pulse]
            + DailyMeasure.bloodPressure
    }

    func lastDay(of measure: DailyMeasure) -> Day? {
        measures().contains(measure) ? recordedDays.upperBound : nil
    }

    func history(of measure: DailyMeasure, on days: ClosedRange<Day>) -> MeasureHistory {
        guard !measure.isOfNight else {
            return MeasureHistory(of: measure, nights(on: days).series(of: measure, in: calendar))
        }
        let points = recordedDays.filter(days.contains).compactMap { day in
            value(of: measure, on: day).map { DailySeries.Point(day, $0) }
        }
        return MeasureHistory(of: measure, DailySeries(points), unfinished: [today])
    }

    func nights(on days: ClosedRange<Day>) -> [TimedNight] {
        recordedDays.filter(days.contains).map { day in
            var night = Fakes.night(day)
            night.core = (3.5 + 0.4 * noise(day - 1) + 0.5 * noise(day, 1)) * Seconds.perHour
            let waking = calendar.start(of: day) + (6.5 + noise(day, 2)) * Seconds.perHour
            return TimedNight(night, mainSleep: waking - night.asleep..<waking)
        }
    }

    func workouts(on days: ClosedRange<Day>) -> [Sample] {
        recordedDays.filter { days.contains($0) && minutesOfWorkout(on: $0) > 0 }.map { day in
            let start = calendar.start(of: day) + 17 * Seconds.perHour
            let end = start + minutesOfWorkout(on: day) * Seconds.perMinute
            return Sample(Workout(.walking), from: start, to: end)
        }
    }

    func workoutCount(on days: ClosedRange<Day>) -> Int { workouts(on: days).count }

    func sources(of measure: DailyMeasure, on days: ClosedRange<Day>) -> [String] { ["Watch"] }

    private func value(of measure: DailyMeasure, on day: Day) -> Double? {
        switch measure {
        case .steps: (6000 + 6000 * noise(day)).rounded()
        case .distance: 4.5 + 4.5 * noise(day)
        case .workoutMinutes: minutesOfWorkout(on: day)
        case Self.pulse where day == Self.oddDay: 71
        case Self.pulse: (day < Self.dayOfChange ? 58 : 54) + (5 * noise(day, 3)).rounded()
        case DailyMeasure.bloodPressure[0]: 114 + (14 * noise(day, 4)).rounded()
        case DailyMeasure.bloodPressure[1]: 72 + (10 * noise(day, 5)).rounded()
        default: nil
        }
    }

    private func minutesOfWorkout(on day: Day) -> Double {
        noise(day) > 0.6 || day == Self.oddDay ? (30 + 30 * noise(day)).rounded() : 0
    }

    /// From 0 to 1. Another stream is unrelated.
    private func noise(_ day: Day, _ stream: Int = 0) -> Double {
        let seed = UInt64(truncatingIfNeeded: day.number + stream * 1_000_000)
        return Double(StableHash.mix(seed)) / Double(UInt64.max)
    }
}

extension Fakes {
    /// From midnight to the morning of a day.
    static func stages(to day: Day) -> [SleepStretch] {
        let cycle: [Night.Stage] = [.asleepCore, .asleepDeep, .asleepCore, .asleepREM]
        let length = 25 * Seconds.perMinute
        let stages = Array(repeating: cycle, count: 4).flatMap(\.self) + [.awake]
        return stages.enumerated().map { place, stage in
            let start = Date(utcMidnightOf: day) + Double(place) * length
            return SleepStretch(stage, start..<start + length)
        }
    }
}
