import HealthCore

/// The highest and the lowest of a measure's days and months, the most extreme first.
package struct Extremes: Equatable, Sendable {
    private static let placesKept = 3
    /// A month that was hardly measured would win by luck.
    private static let fewestDaysInMonth = 10

    package let highestDays: [DailySeries.Point]
    package let lowestDays: [DailySeries.Point]
    /// Each is the mean of a month's days, under its first.
    package let highestMonths: [DailySeries.Point]
    package let lowestMonths: [DailySeries.Point]

    /// Of equal ones, the earlier is first.
    package init(of series: DailySeries) {
        func first(_ series: DailySeries, by order: (Double, Double) -> Bool) -> [DailySeries.Point]
        {
            // None may be among both the highest and the lowest.
            let places = min(Self.placesKept, series.count / 2)
            return Array(series.points.sorted { order($0.value, $1.value) }.prefix(places))
        }
        let months = series.means(by: \.firstOfMonth, fewestDays: Self.fewestDaysInMonth)
        highestDays = first(series, by: >)
        lowestDays = first(series, by: <)
        highestMonths = first(months, by: >)
        lowestMonths = first(months, by: <)
    }
}
