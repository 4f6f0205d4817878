import HealthCore

/// How far the menu has grown or eased from the counts that the person set.
///
/// Each finished menu is a point, and each whole week without one costs some.
package struct MenuProgress: Equatable, Sendable {
    package enum Trend: Equatable, Sendable {
        /// The menu is lighter for a break.
        case eased
        /// After none, it grows tomorrow.
        case grows(afterFinishes: Int)
        case fullyGrown
    }

    private static let pointsPerStep = 3
    private static let percentPerStep = 5
    private static let pointsLostPerWeek = 2 * pointsPerStep
    /// From 70% to 200%.
    private static let allowedPoints = -6 * pointsPerStep...20 * pointsPerStep

    /// After the latest finish.
    package private(set) var points: Int
    package private(set) var lastFinished: Day?

    package init(points: Int = 0, lastFinished: Day? = nil) {
        self.points = min(
            Self.allowedPoints.upperBound + 1, max(Self.allowedPoints.lowerBound, points))
        self.lastFinished = lastFinished
    }

    /// A day's counts, as a share of those that were set.
    package func percent(on day: Day) -> Int {
        100 + points(on: day).flooredDivision(by: Self.pointsPerStep) * Self.percentPerStep
    }

    package func trend(on day: Day) -> Trend {
        guard weeksOfBreak(before: day) == 0 else { return .eased }
        guard points(on: day) < Self.allowedPoints.upperBound else { return .fullyGrown }
        let step = points(on: day).flooredDivision(by: Self.pointsPerStep)
        let pointsByTonight = day == lastFinished ? points : points(on: day)
        return .grows(afterFinishes: (step + 1) * Self.pointsPerStep - pointsByTonight)
    }

    mutating func finish(on day: Day) {
        points = points(on: day) + 1
        lastFinished = day
    }

    /// Makes a day's counts the 100% from which the menu goes on.
    mutating func restart(on day: Day) {
        self = day == lastFinished ? MenuProgress(points: 1, lastFinished: day) : MenuProgress()
    }

    /// On the morning of a day, so that finishing does not change that day's own counts.
    private func points(on day: Day) -> Int {
        let loss = day == lastFinished ? 1 : weeksOfBreak(before: day) * Self.pointsLostPerWeek
        return min(Self.allowedPoints.upperBound, max(Self.allowedPoints.lowerBound, points - loss))
    }

    private func weeksOfBreak(before day: Day) -> Int {
        guard let lastFinished, day > lastFinished else { return 0 }
        return (lastFinished + 1).distance(to: day) / Day.perWeek
    }
}
