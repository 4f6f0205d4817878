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
        guard let found = try visibleLiveRow(withID: workout),
            try maySeeRoute(of: found.row, in: found.type)
        else { return [] }
        let row = try duplicateLendingRoute(to: found.row, of: found.type) ?? found.row
        guard let encoded = try encodedRoute(of: row) else { return [] }
        return RouteCoding.decode(encoded, keepingEvery: step)
    }

    /// A workout with no route of its own borrows that of a file which recorded the same workout.
    /// - Returns: Nil where it has its own, or there is none to borrow.
    func duplicateLendingRoute(to row: SampleRow, of type: StoredType) throws -> SampleRow? {
        // Exports alone make no duplicates, and most stores have nothing else.
        let allAreExported = try lookups.series(of: type).all.allSatisfy {
            $0.series.origin == .export
        }
        guard !allAreExported, try !hasRoute(row) else { return nil }
        let isDuplicate: SQL = "state = \(SampleRow.State.duplicate.rawValue)"
        let duplicates = try rows(of: type, touching: row.start...row.end, where: isDuplicate)
        return try duplicates.first { duplicate in
            try duplicate.isMostlyWithin(row) && hasRoute(duplicate) && maySee(duplicate, of: type)
        }
    }
}
