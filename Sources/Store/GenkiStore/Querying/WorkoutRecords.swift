import HealthCore

extension Snapshot {
    /// Every record of the workouts that match: those that are shown, and their duplicates.
    package func workoutRecords(matching filter: SampleFilter) throws -> [Sample] {
        guard let type = try storedType(.workout) else { return [] }
        let states = [SampleRow.State.live, .duplicate].map(\.rawValue)
        let matches: SQL =
            "state IN \(SQL(ids: states)) AND \(try condition(for: filter, on: type))"
        return try rows(of: type, where: matches).compactMap { row in
            try row.isLive || repeatsLiveWorkout(row, of: type)
                ? visibleSample(from: row, of: type) : nil
        }
    }

    /// False for the duplicate of a workout that was deleted, which went with it.
    func repeatsLiveWorkout(_ row: SampleRow, of type: StoredType) throws -> Bool {
        guard row.state == .duplicate, type.sampleType == .workout else { return false }
        return try !rows(of: type, touching: row.start...row.end, where: SampleRow.isLive).isEmpty
    }
}
