/// Some repetitions of one exercise, with a rest after them.
package struct ExerciseSet: Equatable, Sendable {
    package let exercise: Exercise
    package let repetitions: Int
}

extension StrengthMenu.Entry {
    private static let usualSetLength = 12
    private static let mostSets = 5

    /// The repetitions of each set, as even as can be, and the longer first.
    package var sets: [Int] {
        let needed = (count + Self.usualSetLength - 1) / Self.usualSetLength
        let setCount = min(needed, Self.mostSets)
        return (0..<setCount).map { count / setCount + ($0 < count % setCount ? 1 : 0) }
    }
}

extension StrengthMenu {
    /// In rounds of one set of each exercise, so that each muscle rests while the others work.
    package var circuit: [ExerciseSet] {
        let rounds = entries.map(\.sets.count).max() ?? 0
        return (0..<rounds).flatMap { round in
            entries.filter { round < $0.sets.count }.map {
                ExerciseSet(exercise: $0.exercise, repetitions: $0.sets[round])
            }
        }
    }
}
