import HealthCore

/// How closely a time of day keeps to itself. All figures are hours.
package struct Regularity: Equatable, Sendable {
    package static let fewestDays = 5
    private static let firstDayOfWeekend = 5
    private static let fewestDaysOfEachKind = 2

    /// The median.
    package let typical: Double
    /// Half of the days are within this of the typical time: the median absolute deviation.
    package let spread: Double
    /// How much later it is on Saturdays and Sundays. Nil with too few of those, or of the others.
    package let weekendShift: Double?

    /// Nil with too few days.
    package init?(of times: DailySeries) {
        guard times.count >= Self.fewestDays, let typical = times.values.median else { return nil }
        self.typical = typical
        spread = times.values.map { abs($0 - typical) }.median ?? 0

        func median(onWeekends: Bool) -> Double? {
            let days = times.points.filter {
                ($0.day.daysSinceMonday >= Self.firstDayOfWeekend) == onWeekends
            }
            return days.count >= Self.fewestDaysOfEachKind ? days.map(\.value).median : nil
        }
        if let weekend = median(onWeekends: true), let week = median(onWeekends: false) {
            weekendShift = weekend - week
        } else {
            weekendShift = nil
        }
    }
}
