import HealthCore

/// A measure's values on some days, in the person's unit.
package struct MeasureHistory: Sendable {
    package let measure: DailyMeasure
    package let all: DailySeries
    /// Without the days that are not over. Only these are compared.
    package let finished: DailySeries

    package init(of measure: DailyMeasure, _ all: DailySeries, unfinished: [Day] = []) {
        self.measure = measure
        self.all = all
        finished = DailySeries(all.points.filter { !unfinished.contains($0.day) })
    }

    /// Nil where the day has no value.
    package subscript(day: Day) -> DayFigure? {
        all[day].map { value in
            DayFigure(
                measure: measure, day: day, value: value,
                usual: UsualRange(before: day, in: finished), isFinished: finished[day] != nil)
        }
    }

    package var latest: DayFigure? { all.span.flatMap { self[$0.upperBound] } }
}

/// A measure on one day, beside what is usual.
package struct DayFigure: Sendable {
    package let measure: DailyMeasure
    package let day: Day
    package let value: Double
    /// Nil where it is too early to say.
    package let usual: UsualRange?
    package let isFinished: Bool

    /// Nil for a usual value, and for a day that is not over.
    package var unusualSide: UsualRange.Side? { isFinished ? usual?.side(of: value) : nil }
}
