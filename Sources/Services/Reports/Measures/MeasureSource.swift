import GenkiStore
import Insights

/// What the reports need of a person's history. The store serves it, and fakes do for the gallery.
package protocol MeasureSource {
    var today: Day { get }
    var calendar: HealthCalendar { get }
    /// Those whose type has samples.
    func measures() throws -> [DailyMeasure]
    /// The latest day, up to today, on which the measure's type has a sample.
    func lastDay(of measure: DailyMeasure) throws -> Day?
    func history(of measure: DailyMeasure, on days: ClosedRange<Day>) throws -> MeasureHistory
    func nights(on days: ClosedRange<Day>) throws -> [TimedNight]
    /// Those that start on the days, oldest first.
    func workouts(on days: ClosedRange<Day>) throws -> [Sample]
    func workoutCount(on days: ClosedRange<Day>) throws -> Int
    /// The names of those that have samples on the days, best first.
    func sources(of measure: DailyMeasure, on days: ClosedRange<Day>) throws -> [String]
}

extension MeasureSource {
    /// One sample with a wrong date must not make a history of centuries.
    private static var mostYears: Int { 100 }

    package var allDays: ClosedRange<Day> { today.adding(years: -Self.mostYears)...today }

    /// The last day on which a device recorded, so that one weight typed in today does not make an
    /// old export look current. Nil for an empty store.
    package func lastDay() throws -> Day? {
        let recorded = [.steps, .distance, .sleep, DailyMeasure(.heartRate)]
        return try recorded.compactMap(lastDay).max() ?? measures().compactMap(lastDay).max()
    }

    /// Days to show for a range, whose open ends lie at the ends of the calendar.
    func closingEnds(of days: ClosedRange<Day>, firstWithData: Day?) -> ClosedRange<Day> {
        let last = days.contains(today) ? today : days.upperBound
        let isOpen = days.lowerBound < allDays.lowerBound
        let first = isOpen ? firstWithData ?? last : days.lowerBound
        return min(first, last)...last
    }

    /// The ``DailyMeasure/headlines`` that the person has.
    func headlines() throws -> [DailyMeasure] {
        try DailyMeasure.headlines.filter(measures().contains)
    }

    /// Each measure that has a value on a day, beside what is usual.
    func figures(of measures: [DailyMeasure], on day: Day) throws -> [DayFigure] {
        try measures.compactMap { try history(of: $0, on: day - UsualRange.daysBefore...day)[day] }
    }
}
