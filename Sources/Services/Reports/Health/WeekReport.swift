import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Preferences

/// The seven days up to the latest that has steps or distance.
package struct WeekReport: Sendable {
    package struct DayFigures: Sendable {
        package let day: Day
        package let steps: Double?
        /// Metres.
        package let distance: Double?
        /// Seconds, in the night that ended on the day.
        package let asleep: Double?
    }

    /// Empty where the store has no steps or distance.
    package private(set) var days: [DayFigures] = []
    /// The steps that a second device counted too.
    package private(set) var duplicateSteps = 0.0
    /// Whether the week ends today or yesterday.
    package private(set) var isCurrent = false
    package let storeIsEmpty: Bool
    package let unit: HealthUnit

    package init(from snapshot: Snapshot) throws {
        storeIsEmpty = try snapshot.types().isEmpty
        unit = try snapshot.distanceUnit()
        let today = try snapshot.today()
        let lastDays = try [SampleType.stepCount, .distanceWalkingRunning].compactMap { type in
            try snapshot.dailyTallies(
                of: type, on: Day(year: 1, month: 1, day: 1)...today, latest: 1
            ).last?.day
        }
        guard let week = lastDays.max()?.pastWeek else { return }

        let steps = try snapshot.sums(of: .stepCount, on: week, StatisticsOptions())
        let rawSteps = try snapshot.sums(of: .stepCount, on: week, StatisticsOptions(isRaw: true))
        let meters = try snapshot.sums(
            of: .distanceWalkingRunning, on: week, StatisticsOptions(unit: "m"))
        let nights = try snapshot.nights(on: week).filter { $0.asleep > 0 }
        days = week.map { day in
            let night = nights.first { $0.day == day }
            return DayFigures(
                day: day, steps: steps[day], distance: meters[day], asleep: night?.asleep)
        }
        duplicateSteps = week.map { (rawSteps[$0] ?? 0) - (steps[$0] ?? 0) }.sum
        isCurrent = week.upperBound >= today - 1
    }

    package var totalSteps: Double { days.compactMap(\.steps).sum }
}

extension WeekReport: JSONRepresentable {
    package var json: JSON {
        .array(
            days.map {
                ["date": $0.day, "steps": $0.steps, "distance": $0.distance, "asleep": $0.asleep]
            })
    }
}

extension Snapshot {
    fileprivate func sums(
        of type: SampleType, on days: ClosedRange<Day>, _ options: StatisticsOptions
    ) throws -> [Day: Double] {
        let calendar = try calendar()
        var sums: [Day: Double] = [:]
        for daily in try statistics(
            of: type, by: .day, in: calendar.span(of: days), options: options)
        {
            sums[calendar.day(of: daily.span.lowerBound)] = daily.sum
        }
        return sums
    }
}
