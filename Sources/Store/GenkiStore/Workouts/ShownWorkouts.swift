import Foundation
import HealthCore

/// A workout's live row, and the other records of it, which lend it a route or a note.
struct ShownWorkout {
    /// The live one is first.
    fileprivate(set) var records: [SampleRow]

    var row: SampleRow { records[0] }
}

extension Snapshot {
    /// Oldest first.
    package func workoutIDs() throws -> [UUID] {
        guard let type = try storedType(.workout) else { return [] }
        return try shownWorkouts(of: type).map { $0.row.uuid(in: type) }
    }

    /// Every workout that the reader may see, oldest first.
    func shownWorkouts(of type: StoredType) throws -> [ShownWorkout] {
        let states = SQL(ids: [SampleRow.State.live, .duplicate].map(\.rawValue))
        let rows = try rows(of: type, where: "state IN \(states) AND \(visibility(of: type))")
        var workouts = rows.filter(\.isLive).map { ShownWorkout(records: [$0]) }
        for duplicate in rows where !duplicate.isLive {
            let earliest = duplicate.start - WorkoutRecord.longestWorkout
            let first = workouts.partitioningIndex(where: { $0.row.start >= earliest })
            let end = workouts.partitioningIndex(where: { $0.row.start > duplicate.end })
            for index in first..<end where duplicate.isMostlyWithin(workouts[index].row) {
                workouts[index].records.append(duplicate)
            }
        }
        return workouts
    }
}
