import Foundation
import GenkiStore
import Walk

/// Workouts with their notes, their towns and what their routes say.
package struct WorkoutBook: Sendable {
    /// Oldest first.
    package let entries: [WorkoutEntry]

    package init(_ entries: [WorkoutEntry] = []) { self.entries = entries }

    /// - Parameter isRaw: Takes every record of a workout that several apps or files have.
    package init(from snapshot: Snapshot, isRaw: Bool = false) throws {
        let samples =
            try isRaw ? snapshot.workoutRecords(matching: .all) : snapshot.samples(of: .workout)
        let notes = try snapshot.workoutNotes()
        let routes = try snapshot.recordedRoutes(withOutlines: true)
        let digests = Dictionary(uniqueKeysWithValues: routes.map { ($0.workout, $0.digest) })
        let gazetteer = routes.isEmpty ? Gazetteer(geoNames: []) : .installed
        let towns = gazetteer.towns(near: samples.map { digests[$0.id]?.start })
        entries = zip(samples, towns).map { sample, town in
            WorkoutEntry(
                sample, note: notes[sample.id] ?? WorkoutNote(), digest: digests[sample.id],
                town: town)
        }
    }

    /// Those that the person has done, the most frequent first.
    package var activities: [WorkoutActivity] {
        let counts = Dictionary(grouping: entries.map(\.activity), by: \.self).mapValues(\.count)
        let byName = counts.sorted { $0.key.name < $1.key.name }
        return byName.sorted { $0.value > $1.value }.map(\.key)
    }

    /// Newest first.
    package func latestOnFoot(count: Int) -> [WorkoutEntry] {
        Array(entries.reversed().lazy.filter(\.activity.isOnFoot).prefix(count))
    }

    func entry(for sample: Sample) -> WorkoutEntry {
        entries.first { $0.id == sample.id } ?? WorkoutEntry(sample)
    }
}
