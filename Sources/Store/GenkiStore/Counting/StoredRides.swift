import HealthCore
import HealthJSON

/// Health Connect has one distance for all travel. Its workouts tell what of that was not on foot,
/// and they may come in another payload than the distance.
extension Snapshot {
    /// Whether a type's figures change with the workouts.
    func dependsOnRides(_ type: StoredType) throws -> Bool {
        try type.sampleType == .distanceWalkingRunning && lookups.series(of: type).includesRides
    }

    /// A ride that was deleted, or is shown by a better record, was still not a walk.
    func rides(touching time: ClosedRange<Double>, in unit: HealthUnit) throws -> [Ride] {
        guard let type = try storedType(.workout) else { return [] }
        let seriesTable = try lookups.series(of: type)
        // SQLite refuses to search the index of long samples for an empty list.
        guard seriesTable.includesRides else { return [] }
        let series = seriesTable.ids(where: \.delivery.includesRides)
        var rides: [Ride] = []
        for row in try rows(of: type, touching: time, where: "series IN \(series)")
        where row.state.isOfRecordedWorkout && row.duration > 0 && row.duration <= Seconds.perDay {
            let workout = Workout(json: try detailJSON(withID: row.detailID)["workout"])
            guard workout.activity.isRide else { continue }
            let distance = try? workout.distance?.quantity.value(in: unit)
            rides.append(Ride(time: row.start..<row.end, distance: distance))
        }
        return rides
    }
}
