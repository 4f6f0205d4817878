import Foundation
import HealthCore
import Wording

/// The day's exercises, which reaching the goal unlocks.
package struct StrengthMenu: Equatable, Sendable {
    package struct Entry: Equatable, Sendable {
        package let exercise: Exercise
        /// Zero leaves the exercise out.
        package fileprivate(set) var count: Int
    }

    package static let allowedCounts = 0...1000
    package static let standard = StrengthMenu(
        entries: Exercise.standard.map { Entry(exercise: $0, count: 20) })
    private static let mostEntries = 20
    /// Fair guesses, since nobody times the menu.
    private static let secondsPerRepetition = 3.0
    private static let shortestDuration = Seconds.perMinute

    /// The standard exercises, and then the person's own.
    package private(set) var entries: [Entry]

    package subscript(exercise: Exercise) -> Int {
        entries.first { $0.exercise == exercise }?.count ?? 0
    }

    /// Those with a count above zero.
    package var activeEntries: [Entry] { entries.filter { $0.count > 0 } }

    /// "20 push-ups, 20 squats".
    package var list: String {
        let parts = activeEntries.map { "\($0.count) \($0.exercise.title.lowercasingFirst)" }
        return parts.isEmpty ? "No exercises" : parts.joined(separator: ", ")
    }

    /// The exercise on the menu that has a name in any spelling, or else a new one.
    package func exercise(named name: String) throws -> Exercise {
        try entries.map(\.exercise).first { $0.isCalled(name) } ?? Exercise(own: name)
    }

    /// Adds the exercise where it is new.
    package mutating func set(_ exercise: Exercise, to count: Int) throws {
        guard Self.allowedCounts.contains(count) else {
            throw HealthError(.invalid, "A count must be \(Self.allowedCounts.text).")
        }
        if let index = entries.firstIndex(where: { $0.exercise == exercise }) {
            entries[index].count = count
        } else if entries.count < Self.mostEntries {
            entries.append(Entry(exercise: exercise, count: count))
        } else {
            throw HealthError(.invalid, "The menu has at most \(Self.mostEntries) exercises.")
        }
    }

    /// A standard exercise stays, with a count of zero.
    mutating func removeExercise(named name: String) throws {
        guard let index = entries.firstIndex(where: { $0.exercise.isCalled(name) }) else {
            let suggestion = name.suggestion(from: entries.map(\.exercise.title))
            throw HealthError(.notFound, "There is no exercise “\(name)”.\(suggestion)")
        }
        if entries[index].exercise.isOwn {
            entries.remove(at: index)
        } else {
            entries[index].count = 0
        }
    }

    func scaled(toPercent percent: Int) -> StrengthMenu {
        var menu = self
        for (index, entry) in entries.enumerated() where entry.count > 0 {
            let count = (Double(entry.count * percent) / 100).rounded()
            menu.entries[index].count = Int(count, clampedTo: 1...Self.allowedCounts.upperBound)
        }
        return menu
    }

    /// The workout to save when the menu is finished.
    func workout(endingAt end: Date) -> Sample {
        var metadata = Metadata()
        for entry in entries {
            metadata[entry.exercise.key] = .number(Double(entry.count))
        }
        let repetitions = Double(entries.map(\.count).reduce(0, +))
        let duration = max(Self.shortestDuration, repetitions * Self.secondsPerRepetition)
        return Sample(
            Workout(.functionalStrengthTraining), from: end - duration, to: end, metadata: metadata)
    }
}
