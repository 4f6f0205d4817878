import HealthCore

/// A measure in the three months before a day that the person picks, and in the three from it on.
package struct BeforeAndAfter: Equatable, Sendable {
    package static let daysOnEachSide = 90

    package let day: Day
    package let before: DailySeries
    package let after: DailySeries
    /// Nil where a side has too few days.
    package let estimate: Estimate?

    package init(_ day: Day, in series: DailySeries) {
        self.day = day
        before = series[day - Self.daysOnEachSide...day - 1]
        after = series[day...day + (Self.daysOnEachSide - 1)]
        estimate = Estimate(from: before, to: after)
    }
}

extension Estimate {
    package static let fewestDaysOnEachSide = 21

    /// The change in level from some days to later ones, with the weekdays taken out. Nil where
    /// either has too few.
    init?(from before: DailySeries, to after: DailySeries) {
        guard min(before.count, after.count) >= Self.fewestDaysOnEachSide else { return nil }
        let model = LevelModel(DailySeries(before.points + after.points), hasSeasons: false)
        guard let step = model.step(at: before.count) else { return nil }
        self.init(size: step.size, standardError: step.standardError)
    }
}
