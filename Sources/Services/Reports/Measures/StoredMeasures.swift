import CaffeineStorage
import Foundation
import GenkiStore
import Insights

/// Serves the measures from a snapshot, and reads the nights only once for all that need them.
package final class StoredMeasures: MeasureSource {

    package let today: Day
    package let calendar: HealthCalendar
    private let snapshot: Snapshot
    private let usesChosenUnits: Bool
    /// The day of an export that nothing followed. Its totals stop at the hour of the export.
    private var dayCutShort: Day?
    private var knownMeasures: [DailyMeasure]?
    private var knownNights: (days: ClosedRange<Day>, nights: [TimedNight])?

    package init(_ snapshot: Snapshot, usesChosenUnits: Bool = true) throws {
        self.usesChosenUnits = usesChosenUnits
        self.snapshot = snapshot
        today = try snapshot.today()
        calendar = try snapshot.calendar()
        if let exportDay = try snapshot.latestExportDate().map(calendar.day),
            try snapshot.lastDay(of: .stepCount) == exportDay
        {
            dayCutShort = exportDay
        }
    }

    package func measure(named name: String) throws -> DailyMeasure {
        try DailyMeasure(named: name, findType: snapshot.type(named:))
    }

    /// The days of a range that a person typed; all of them where it is open.
    package func days(in range: TypedRange) throws -> ClosedRange<Day> {
        try range.days(in: snapshot) ?? allDays
    }

    package func measures() throws -> [DailyMeasure] {
        if let knownMeasures { return knownMeasures }
        let types = try snapshot.types().map(\.type).filter { $0 != .bloodPressure }
        let measures = types.flatMap(DailyMeasure.all)
        knownMeasures = measures
        return measures
    }

    package func lastDay(of measure: DailyMeasure) throws -> Day? {
        // An evening's samples belong to the night of the next day.
        let isOfEvening = measure == .caffeineAtBedtime
        return try snapshot.lastDay(of: measure.type).map { isOfEvening ? min(today, $0 + 1) : $0 }
    }

    package func history(of measure: DailyMeasure, on days: ClosedRange<Day>) throws
        -> MeasureHistory
    {
        var measure = measure
        let mayHaveOtherUnit = usesChosenUnits || !measure.type.isKnown
        if mayHaveOtherUnit, !measure.isDerived, measure.type.kind == .quantity {
            measure.unit = try snapshot.preferredUnit(for: measure.type) ?? measure.unit
        }
        guard days.overlaps(allDays) else { return MeasureHistory(of: measure, DailySeries()) }
        let days = days.clamped(to: allDays)
        if measure.isOfNight {
            return MeasureHistory(of: measure, try series(ofNights: measure, on: days))
        }
        let values = try addingZeros(to: values(of: measure, on: days), of: measure, on: days)
        let unfinished = [today, measure.kind == .amount ? dayCutShort : nil]
        return MeasureHistory(of: measure, values, unfinished: unfinished.compactMap(\.self))
    }

    package func nights(on days: ClosedRange<Day>) throws -> [TimedNight] {
        if let knownNights, days.clamped(to: knownNights.days) == days {
            return knownNights.nights.filter { days.contains($0.night.day) }
        }
        let nights = try snapshot.timedNights(on: days)
        knownNights = (days, nights)
        return nights
    }

    package func workouts(on days: ClosedRange<Day>) throws -> [Sample] {
        try snapshot.samples(of: .workout, matching: .starting(in: calendar.span(of: days)))
    }

    package func workoutCount(on days: ClosedRange<Day>) throws -> Int {
        try snapshot.count(of: .workout, matching: .starting(in: calendar.span(of: days)))
    }

    package func sources(of measure: DailyMeasure, on days: ClosedRange<Day>) throws -> [String] {
        let onDays = SampleFilter.overlapping(calendar.span(of: days))
        return try snapshot.sources(of: measure.type).map(\.name).filter { name in
            try !snapshot.samples(of: measure.type, matching: onDays && .source(name), limit: 1)
                .isEmpty
        }
    }

    private func series(ofNights measure: DailyMeasure, on days: ClosedRange<Day>) throws
        -> DailySeries
    {
        guard measure != .caffeineAtBedtime else {
            return try snapshot.caffeine.bedtimeLevels(before: days)
        }
        return try nights(on: days).series(of: measure, in: calendar)
    }

    private func values(of measure: DailyMeasure, on days: ClosedRange<Day>) throws -> DailySeries {
        switch measure.type.kind {
        case .quantity:
            let values = try snapshot.dailyValues(of: measure.type, on: days, in: measure.unit)
            return DailySeries(values.map { DailySeries.Point($0.day, $0.value) })
        case .workout:
            return try workouts(on: days).minutesByDay(in: calendar)
        case .record:
            let records = try snapshot.records(of: [measure.type], on: days)
            return measure == .mood
                ? records.moodByDay(in: calendar) : records.dosesTakenByDay(in: calendar)
        default:
            return DailySeries(try snapshot.dailyCounts(of: measure.type, on: days))
        }
    }

    /// Nobody logs that there was no headache. So from the first entry on, a day without one is
    /// zero, for as long as entries or steps go on.
    private func addingZeros(
        to series: DailySeries, of measure: DailyMeasure, on days: ClosedRange<Day>
    ) throws -> DailySeries {
        guard measure.isLogged, let extent = try snapshot.plausibleExtent(of: measure.type)
        else { return series }
        let first = calendar.day(of: extent.firstStart)
        var last = calendar.day(of: extent.lastStart)
        if let lastWithSteps = try snapshot.lastDay(of: .stepCount) {
            last = max(last, lastWithSteps)
        }
        let logged = days.filter { (first <= $0 && $0 <= last) || series[$0] != nil }
        return DailySeries(logged.map { DailySeries.Point($0, series[$0] ?? 0) })
    }
}
