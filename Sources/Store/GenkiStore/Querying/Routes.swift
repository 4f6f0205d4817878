import Foundation
import HealthCore
import ImportSupport

extension HealthStore {
    /// A workout's route; empty where it has none.
    public func route(of workout: UUID) async throws -> [RoutePoint] {
        try await read { try $0.route(of: workout) }
    }

    /// A workout's route now, and again whenever it changes.
    public func liveRoute(of workout: UUID) -> Live<[RoutePoint]> {
        live { try $0.route(of: workout) }
    }
}

extension Snapshot {
    /// - Parameter step: Keeps one point in so many, for an overview.
    package func route(of workout: UUID, keepingEvery step: Int = 1) throws -> [RoutePoint] {
        guard let found = try row(withID: workout),
            try found.row.isLive || repeatsLiveWorkout(found.row, of: found.type),
            try maySee(found.row, of: found.type), try maySeeRoute(of: found.row, in: found.type)
        else { return [] }
        let row = try duplicateLendingRoute(to: found.row, of: found.type) ?? found.row
        guard let encoded = try encodedRoute(of: row) else { return [] }
        let points = RouteCoding.decode(encoded, keepingEvery: step)
        // A program gets back what it saved. A store of format 1 has files' routes as they came.
        return try series(of: row, in: found.type).origin == .saved
            ? points : points.inOrderOfTime()
    }

    /// A workout with no route of its own borrows that of a file which recorded the same workout.
    /// - Returns: Nil where it has its own, or there is none to borrow.
    func duplicateLendingRoute(to row: SampleRow, of type: StoredType) throws -> SampleRow? {
        guard row.isLive, try !hasRoute(row) else { return nil }
        let isDuplicate: SQL = "state = \(SampleRow.State.duplicate.rawValue)"
        let duplicates = try rows(of: type, touching: row.start...row.end, where: isDuplicate)
        return try duplicates.first { duplicate in
            try duplicate.isMostlyWithin(row) && hasRoute(duplicate) && maySee(duplicate, of: type)
        }
    }
}
