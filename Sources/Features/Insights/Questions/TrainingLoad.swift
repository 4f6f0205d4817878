import HealthCore

/// The training of seven days, beside a week's in the four weeks before them.
///
/// The weeks compared do not overlap, since a week that is part of its own yardstick is tied to it
/// by arithmetic alone.
package struct TrainingLoad: Equatable, Sendable {
    package static let weeksBefore = 4

    package let lastWeek: Double
    package let usualWeek: Double

    /// The five weeks that count.
    package static func days(endingOn day: Day) -> ClosedRange<Day> {
        day.pastWeek.lowerBound - weeksBefore * Day.perWeek...day
    }

    /// - Parameter amounts: Of training, such as minutes. A day without any counts as zero.
    package init(endingOn day: Day, of amounts: DailySeries) {
        let earlierDays = Self.days(endingOn: day).lowerBound...day - Day.perWeek
        lastWeek = amounts[day.pastWeek].values.sum
        usualWeek = amounts[earlierDays].values.sum / Double(Self.weeksBefore)
    }

    /// Nil where there was no training before.
    package var ratio: Double? { usualWeek > 0 ? lastWeek / usualWeek : nil }
}
