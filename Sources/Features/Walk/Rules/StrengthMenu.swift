import Foundation
import HealthCore
import Wording

/// The day's exercises, which reaching the goal unlocks.
package struct StrengthMenu: Equatable, Sendable {
    package enum Exercise: String, CaseIterable, Sendable {
        case pushUps, sitUps, backExtensions, squats

        package var title: String {
            switch self {
            case .pushUps: "Push-ups"
            case .sitUps: "Sit-ups"
            case .backExtensions: "Back extensions"
            case .squats: "Squats"
            }
        }
    }

    package static let allowedCounts = 0...1000
    package static let standard = StrengthMenu(counts: [
        .pushUps: 20, .sitUps: 20, .backExtensions: 20, .squats: 20,
    ])
    /// Fair guesses, since nobody times the menu.
    private static let secondsPerRepetition = 3.0
    private static let shortestDuration = Seconds.perMinute

    private var counts: [Exercise: Int]

    package subscript(exercise: Exercise) -> Int { counts[exercise] ?? 0 }

    package mutating func set(_ exercise: Exercise, to count: Int) throws {
        guard Self.allowedCounts.contains(count) else {
            throw HealthError(.invalid, "A count must be \(Self.allowedCounts.text).")
        }
        counts[exercise] = count
    }

    /// Those with a count above zero.
    package var exercises: [Exercise] { Exercise.allCases.filter { self[$0] > 0 } }

    /// "20 push-ups, 20 squats".
    package var list: String {
        exercises.map { "\(self[$0]) \($0.title.lowercased())" }.joined(separator: ", ")
    }

    /// The workout to save when the menu is finished.
    func workout(endingAt end: Date) -> Sample {
        var metadata = Metadata()
        for exercise in Exercise.allCases {
            metadata[exercise.rawValue] = .number(Double(self[exercise]))
        }
        let repetitions = Double(counts.values.reduce(0, +))
        let duration = max(Self.shortestDuration, repetitions * Self.secondsPerRepetition)
        return Sample(
            Workout(.functionalStrengthTraining), from: end - duration, to: end, metadata: metadata)
    }
}
