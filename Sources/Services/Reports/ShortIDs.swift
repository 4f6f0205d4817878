import Foundation
import GenkiStore

extension UUID {
    fileprivate static let shortLength = 8

    /// The last digits, which are enough to tell a workout or a health record from the others.
    package var shortText: String { String(text.suffix(Self.shortLength)) }
}

extension Snapshot {
    /// Reads a UUID, or the short form of a workout's or a record's. Nil for any other text.
    package func id(typedAs text: String) throws -> UUID? {
        guard text.count == UUID.shortLength, text.allSatisfy(\.isHexDigit) else {
            return UUID(uuidString: text)
        }
        let matches = try (workoutIDs() + recordIDs()).filter { $0.shortText == text.lowercased() }
        guard let id = matches.first else {
            throw HealthError(.notFound, "There is no workout or record with that ID.")
        }
        guard matches.count == 1 else {
            let choices = matches.map(\.text).joined(separator: ", ")
            throw HealthError(.invalid, "More than one ID ends so. Write one of \(choices).")
        }
        return id
    }

    /// - Parameter id: Nil stands for a text that is no UUID.
    package func workout(_ id: UUID?) throws -> Sample {
        guard let id, let sample = try sample(id), sample.workout != nil else {
            throw Self.noSuchWorkout
        }
        return sample
    }

    package func latestWorkout() throws -> Sample { try workout(workoutIDs().last) }

    package func latestWorkoutWithRoute() throws -> Sample {
        try workout(recordedRoutes(withOutlines: false).last?.workout)
    }

    private static var noSuchWorkout: HealthError {
        HealthError(.notFound, "There is no such workout.", remedy: .listWorkouts)
    }
}
