import GenkiStore
import Insights
import JSONText

/// The nights of some days: how long, when, and how regular.
package struct SleepReport: Sendable {
    private static let standardNights = 28

    package let days: ClosedRange<Day>
    package let nights: [TimedNight]
    /// In hours from midnight.
    package let bedtimes: DailySeries
    package let wakings: DailySeries
    /// Of the latest night.
    package var stages: [SleepStretch] = []
    package let calendar: HealthCalendar

    package init(on days: ClosedRange<Day>, from source: some MeasureSource) throws {
        self.days = days
        calendar = source.calendar
        nights = try source.nights(on: days)
        bedtimes = nights.series(of: .bedtime, in: calendar)
        wakings = nights.series(of: .waking, in: calendar)
    }

    package init(on days: ClosedRange<Day>, from snapshot: Snapshot) throws {
        try self.init(on: days, from: StoredMeasures(snapshot))
        guard let last = nights.last else { return }
        let day = last.night.day
        let wholeNight = Night.start(of: day, in: calendar)..<Night.start(of: day + 1, in: calendar)
        stages = try snapshot.sleepStretches(in: last.mainSleep ?? wholeNight)
    }

    /// An open range is the four weeks up to the latest night.
    package init(in range: TypedRange, from snapshot: Snapshot) throws {
        let source = try StoredMeasures(snapshot)
        let last = try source.lastDay(of: .sleep) ?? source.today
        let asked = try range.days(in: snapshot) ?? last - (Self.standardNights - 1)...last
        let first = try snapshot.plausibleExtent(of: .sleepAnalysis)?.firstStart
        let firstDay = first.map { max(source.allDays.lowerBound, source.calendar.day(of: $0)) }
        try self.init(on: source.closingEnds(of: asked, firstWithData: firstDay), from: snapshot)
    }

    /// Over the nights that have any of that time.
    package func average(of time: (Night) -> Double) -> Double? {
        nights.map { time($0.night) }.filter { $0 > 0 }.mean
    }

    package var bedtime: Regularity? { Regularity(of: bedtimes) }
    package var waking: Regularity? { Regularity(of: wakings) }
}

extension SleepReport: JSONRepresentable {
    package var json: JSON {
        days.json.appending([
            "nights": nights.count, "asleep": average(of: \.asleep)?.tidy,
            "inBed": average(of: \.inBed)?.tidy, "deep": average(of: \.deep)?.tidy,
            "rem": average(of: \.rem)?.tidy, "bedtime": bedtime, "waking": waking,
            "lastNight": stages.map { $0.json(in: calendar) },
        ])
    }
}
