import Foundation
import HealthCore

/// Which workouts a person wants to see, and in what order.
package struct WorkoutSearch: Equatable, Sendable {
    package enum Order: String, CaseIterable, Sendable {
        case newest, oldest, farthest, longest, fastest
    }

    /// Each word must be in the name, the note, the town, the activity or the source.
    package var text = ""
    package var activity: WorkoutActivity?
    /// Of the workout's start. The first is included and the second is not.
    package var from: Date?
    package var to: Date?
    package var leastMeters: Double?
    package var order = Order.newest

    package init() {}

    /// - Parameter workouts: Oldest first.
    package func results(among workouts: [WorkoutEntry]) -> [WorkoutEntry] {
        let words = text.lowercased().split(whereSeparator: \.isWhitespace).map { Array($0.utf8) }
        let found = workouts.filter {
            passesFilters($0) && words.allSatisfy($0.searchedText.contains)
        }
        switch order {
        case .newest: return found.reversed()
        case .oldest: return found
        case .farthest: return Self.largestFirst(found) { $0.distance ?? 0 }
        case .longest: return Self.largestFirst(found, by: \.sample.duration)
        case .fastest: return Self.largestFirst(found) { $0.speed ?? 0 }
        }
    }

    private func passesFilters(_ workout: WorkoutEntry) -> Bool {
        if let activity, workout.activity != activity { return false }
        if let from, workout.sample.start < from { return false }
        if let to, workout.sample.start >= to { return false }
        return workout.distance ?? 0 >= leastMeters ?? 0
    }

    /// It sorts places and not entries, which are slow to move. Of equals, the newest is first.
    private static func largestFirst(
        _ workouts: [WorkoutEntry], by figure: (WorkoutEntry) -> Double
    ) -> [WorkoutEntry] {
        let figures = workouts.map(figure)
        return workouts.indices.reversed().sorted { figures[$0] > figures[$1] }.map { workouts[$0] }
    }
}

package struct WorkoutTotals: Equatable, Sendable {
    package let count: Int
    package let meters: Double
    package let duration: TimeInterval
    package let kilocalories: Double

    package init(of workouts: [WorkoutEntry]) {
        count = workouts.count
        meters = workouts.compactMap(\.distance).sum
        duration = workouts.map(\.sample.duration).sum
        kilocalories =
            workouts.compactMap { $0.sample.workout?.energy?.value(in: .kilocalorie) }.sum
    }
}
