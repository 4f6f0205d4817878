import Foundation
import HealthCore

extension Snapshot {
    /// By the workout. A note stays with its workout when a richer record of that comes to be
    /// shown.
    package func workoutNotes() throws -> [UUID: WorkoutNote] {
        try requireOwner("read notes")
        var byKey: [SampleRow.Key: WorkoutNote] = [:]
        try connection.forEach("SELECT start, tag, name, text FROM workout_note") { row in
            let key = SampleRow.Key(start: row.real(0), tag: row.integer(1))
            byKey[key] = WorkoutNote(name: row.text(2), text: row.text(3))
        }
        guard !byKey.isEmpty, let type = try storedType(.workout) else { return [:] }
        var notes: [UUID: WorkoutNote] = [:]
        for workout in try shownWorkouts(of: type) {
            notes[workout.row.uuid(in: type)] = workout.records.compactMap { byKey[$0.key] }.first
        }
        return notes
    }

    /// Grows with every change to a note, for as long as no workout goes.
    package func editsOfWorkoutNotes() throws -> Int {
        try connection.first("SELECT sum(edits) FROM workout_note") { $0.integer(0) } ?? 0
    }
}

extension Transaction {
    package func setNote(_ note: WorkoutNote, onWorkout id: UUID) throws {
        try requireOwner("write notes")
        try note.validate()
        guard let found = try visibleLiveRow(withID: id), found.type.sampleType == .workout else {
            throw HealthError(.notFound, "There is no such workout.", remedy: .listWorkouts)
        }
        try connection.execute(
            """
            INSERT INTO workout_note VALUES (\(found.type.id), \(found.row.start), \(found.row.tag),
                \(note.name), \(note.text), 1)
            ON CONFLICT DO UPDATE SET name = excluded.name, text = excluded.text, edits = edits + 1
            """)
    }

    func removeNote(on row: SampleRow, of type: StoredType) throws {
        try connection.execute(
            """
            DELETE FROM workout_note
            WHERE type = \(type.id) AND start = \(row.start) AND tag = \(row.tag)
            """)
    }
}
