import Foundation
import HealthCore
import Observation
import Walk

/// A made-up month of walking, for previews.
@MainActor @Observable
package final class FakeWalk: GoalKeeper, RewardShop, MenuKeeper {
    package static let today = Day(year: 2024, month: 5, day: 31)

    package private(set) var record = WalkRecord(today: FakeWalk.today)
    package var history: WalkHistory { WalkHistory(record) }

    /// - Parameter kilometers: Today's.
    package init(kilometers: Double = 7.4) {
        let week = [10.6, 8.1, 12.3, 10.2, 6.5, 11.0, 10.4]
        let distances = Array(repeatElement(week, count: 4).joined()) + [kilometers]
        record.days = zip((Self.today - (distances.count - 1))...Self.today, distances).map {
            day, kilometers in
            CountedDay(day, distance: .init(kilometers * 1000), steps: .init(kilometers * 1350))
        }
        record.routes = Self.walks.compactMap { walk in
            walk.digest.map {
                RecordedRoute(workout: walk.id, activity: .walking, day: Self.today, digest: $0)
            }
        }
        record.settings.goals = Goals(first: Goals.standard)
        record.rewards = [Reward("Cake", coins: 50), Reward("New shoes", coins: 3000)]
        record.payWhatIsDue()
    }

    /// One walk in a circle.
    package static var walks: [WorkoutEntry] {
        let start = HealthCalendar.utc.start(of: today)
        let minutes = 0...60
        let points = minutes.map { minute in
            let angle = 2 * Double.pi * Double(minute) / Double(minutes.upperBound)
            return RoutePoint(
                date: start + Double(minute) * Seconds.perMinute,
                latitude: 35.685 + 0.007 * sin(angle), longitude: 139.753 + 0.009 * cos(angle))
        }
        let workout = Sample(Workout(.walking), from: start, to: start + Seconds.perHour)
        return [WorkoutEntry(workout, digest: RouteDigest(RouteAnalysis(points), of: .walking))]
    }

    package func setGoal(_ meters: Double, from day: Day?) throws {
        try record.settings.goals.set(meters, from: day)
    }

    package func allowRestDay(_ isAllowed: Bool) { record.settings.allowsRestDay = isAllowed }
    package func add(_ reward: Reward) { record.rewards.append(reward) }
    package func removeReward(named name: String) { record.rewards.removeAll { $0.name == name } }
    package func redeem(_ name: String) throws -> Reward { try record.redeem(name) }
    package func finishMenu() throws { try record.finishMenu() }

    package func addExercise(named name: String, count: Int) throws {
        try record.settings.menu.set(record.settings.menu.exercise(named: name), to: count)
    }

    package func removeExercise(named name: String) throws {
        try addExercise(named: name, count: 0)
    }
}
