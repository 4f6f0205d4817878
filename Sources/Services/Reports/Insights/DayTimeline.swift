import Caffeine
import Foundation
import GenkiStore
import Insights
import JSONText

/// A day from midnight to midnight: its steps, heart rate, sleep and drinks.
package struct DayTimeline: Sendable {
    package struct Hour: Sendable {
        package let span: Range<Date>
        package var steps: Double?
        package var usualSteps: Double?
        /// The average, and the lowest and highest reading, in beats a minute.
        package var pulse: Double?
        package var pulseRange: ClosedRange<Double>?
        package var usualPulse: Double?

        package init(_ span: Range<Date>) { self.span = span }
    }

    /// An hour's usual figure is its median on so many days before.
    package static let daysForUsual = 28
    private static let fewestDaysForUsual = 7

    package let span: Range<Date>
    package let hours: [Hour]
    package let sleep: [SleepStretch]
    package let drinks: [Dose]

    package init(span: Range<Date>, hours: [Hour], sleep: [SleepStretch], drinks: [Dose]) {
        self.span = span
        self.hours = hours
        self.sleep = sleep
        self.drinks = drinks
    }

    init(of day: Day, from snapshot: Snapshot) throws {
        let calendar = try snapshot.calendar()
        let span = calendar.span(of: day)
        func hourly(_ type: SampleType, in unit: HealthUnit) throws -> HourlyFigures {
            let days = calendar.span(of: day - Self.daysForUsual...day)
            let figures = try snapshot.statistics(
                of: type, by: .hour, in: days, options: StatisticsOptions(unit: unit))
            return HourlyFigures(figures, for: day, in: calendar)
        }
        let steps = try hourly(.stepCount, in: "count")
        let pulse = try hourly(.heartRate, in: "count/min")
        hours = zip(steps.ofDay, pulse.ofDay).map { walked, beats in
            let time = calendar.wallClock(at: walked.span.lowerBound).seconds
            var hour = Hour(walked.span)
            hour.steps = walked.sum
            hour.usualSteps = Self.usual(among: steps.earlier(at: time).map { $0.sum ?? 0 })
            hour.pulse = beats.average
            if let lowest = beats.minimum, let highest = beats.maximum {
                hour.pulseRange = lowest...max(lowest, highest)
            }
            hour.usualPulse = Self.usual(among: pulse.earlier(at: time).compactMap(\.average))
            return hour
        }
        self.span = span
        sleep = try snapshot.sleepStretches(in: span)
        let caffeine = try snapshot.samples(of: .dietaryCaffeine, matching: .starting(in: span))
        drinks = Dose.all(in: caffeine).filter(\.hasTime).sorted { $0.date < $1.date }
    }

    private static func usual(among values: [Double]) -> Double? {
        values.count >= fewestDaysForUsual ? values.median : nil
    }

    func json(in calendar: HealthCalendar) -> JSON {
        let hours = hours.map { hour -> JSON in
            [
                "start": calendar.isoText(hour.span.lowerBound), "steps": hour.steps?.tidy,
                "usualSteps": hour.usualSteps?.tidy, "heartRate": hour.pulse?.tidy,
                "usualHeartRate": hour.usualPulse?.tidy,
            ]
        }
        return [
            "hours": hours, "sleep": sleep.map { $0.json(in: calendar) },
            "drinks": drinks.map { $0.json(in: calendar) },
        ]
    }
}

/// A type's hours on one day, and on those days before it that have any of its data.
private struct HourlyFigures {
    let ofDay: [Statistics]
    private let earlierByTime: [Double: [Statistics]]

    init(_ hours: [Statistics], for day: Day, in calendar: HealthCalendar) {
        var byDay = Dictionary(grouping: hours) { calendar.day(of: $0.span.lowerBound) }
        ofDay = byDay.removeValue(forKey: day) ?? []
        let recorded = byDay.values.filter { $0.contains { $0.value != nil } }
        earlierByTime = Dictionary(grouping: recorded.joined()) {
            calendar.wallClock(at: $0.span.lowerBound).seconds
        }
    }

    /// - Parameter time: Seconds after midnight.
    func earlier(at time: Double) -> [Statistics] { earlierByTime[time] ?? [] }
}

extension SleepStretch {
    func json(in calendar: HealthCalendar) -> JSON {
        [
            "stage": SampleType.sleepAnalysis.categoryValue(stage.rawValue).name,
            "start": calendar.isoText(span.lowerBound), "end": calendar.isoText(span.upperBound),
        ]
    }
}
