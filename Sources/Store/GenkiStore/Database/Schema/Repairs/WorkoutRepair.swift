import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Names the workouts whose words were unknown, marks multisport sessions, and measures GPX routes
/// that had repeats again.
struct WorkoutRepair {
    let transaction: Transaction

    func run() throws {
        guard let type = try transaction.storedType(.workout) else { return }
        let rows = try transaction.rows(of: type)
        let rowsByBatch = Dictionary(grouping: rows, by: \.firstBatch)
        for row in rows {
            let series = try transaction.series(of: row, in: type)
            switch series.origin {
            case .phone: try name(row, of: type, in: series)
            case .gpx: try measure(row, of: type)
            case .fit: try mark(row, of: type, importedWith: rowsByBatch[row.firstBatch] ?? [])
            default: break
            }
        }
    }

    /// An unknown activity was kept under the app's own name for it.
    private func name(_ row: SampleRow, of type: StoredType, in series: Series) throws {
        guard let label = series.label else { return }
        let exercise = String(label.trimmingPrefix("exercise "))
        let activity =
            exercise == label
            ? WorkoutActivity(everydayName: label) : WorkoutActivity(healthConnect: exercise)
        let sample = try transaction.sample(from: row, of: type)
        guard let activity, var workout = sample.workout else { return }
        workout.activity = activity
        var named = series
        named.label = nil
        try transaction.repair(row, of: type) { row in
            row.value = Double(activity.rawValue)
            row.seriesID = try transaction.lookups.register(named, of: type).id
            row.detailID = try transaction.insertDetail(
                json: sample.detail.json(workout: workout)?.text ?? "{}",
                route: transaction.encodedRoute(of: row))
        }
    }

    /// Several workouts in the import of a single FIT file are its sessions.
    private func mark(_ row: SampleRow, of type: StoredType, importedWith all: [SampleRow]) throws {
        let isSingleFile: SQL =
            "SELECT 1 FROM import WHERE batch = \(row.firstBatch) AND format = 'FIT'"
        guard all.count > 1, try transaction.connection.exists(isSingleFile) else { return }
        var metadata = try transaction.metadata(of: row)
        metadata[MetadataKey.multisport] = .multisport(startingAt: Date(seconds: all[0].start))
        try transaction.repair(row, of: type) { row in
            row.metadataID = try transaction.metadataID(for: metadata)
        }
    }

    private func measure(_ row: SampleRow, of type: StoredType) throws {
        let stored = RouteCoding.decode(try transaction.encodedRoute(of: row) ?? [])
        let route = stored.inOrderOfTime()
        var sample = try transaction.sample(from: row, of: type)
        guard route != stored, var workout = sample.workout else { return }
        let meters = RouteAnalysis(route).whole.distance
        workout.distance = Amount(meters, .meter)
        workout.routePointCount = route.count

        for member in try transaction.memberRows(of: row) {
            try transaction.repair(member.row, of: member.type) { $0.value = meters }
        }
        sample.detail.members = sample.detail.members.map {
            SampleReference(type: $0.type, start: $0.start, value: meters)
        }
        try transaction.repair(row, of: type) { row in
            row.detailID = try transaction.insertDetail(
                json: sample.detail.json(workout: workout)?.text ?? "{}",
                route: RouteCoding.encode(route))
        }
    }
}
