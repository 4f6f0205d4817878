import HealthCore

/// A measure on some days, against the same days a year before.
package struct YearOnYear: Equatable, Sendable {
    /// 52 weeks, so that the weekdays agree.
    package static let daysBack = 52 * Day.perWeek

    package let current: DailySeries
    package let earlier: DailySeries
    /// Of the weeks that both years have, so that a gap in one does not compare summer with winter.
    /// Nil where those have too few days.
    package let estimate: Estimate?

    package init(_ days: ClosedRange<Day>, in series: DailySeries) {
        current = series[days]
        // A year that is under way stands against as much of the last.
        let lastDay = min(days.upperBound, series.span?.upperBound ?? days.upperBound)
        let first = days.lowerBound.adding(years: -1)
        let last = lastDay.adding(years: -1)
        // More than a year would be set against a part of itself.
        earlier = first <= last && last < days.lowerBound ? series[first...last] : DailySeries()

        let moved = earlier.shifted(by: Self.daysBack)
        let sharedWeeks = current.mondays.intersection(moved.mondays)
        func shared(_ series: DailySeries) -> DailySeries {
            DailySeries(series.points.filter { sharedWeeks.contains($0.day.monday) })
        }
        estimate = Estimate(
            from: shared(moved).shifted(by: -Self.daysBack), to: shared(current))
    }
}

extension DailySeries {
    fileprivate var mondays: Set<Day> { Set(points.map(\.day.monday)) }
}
