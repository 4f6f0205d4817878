import Foundation
import HealthCore

/// What Walk needs of a store.
package protocol WalkLog: Sendable {
    var now: Date { get }

    func record() async throws -> WalkRecord
    /// Runs a change on a fresh record. Stores its settings, its rewards, and its new ledger
    /// entries and workouts, all in one transaction.
    func update<Result: Sendable>(_ change: @escaping @Sendable (inout WalkRecord) throws -> Result)
        async throws -> Result
    /// Like `update`, for a change that needs no days and no routes. A locked phone has neither.
    @discardableResult
    func updateOwnState<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    )
        async throws -> Result
    /// Saves a workout with its samples.
    func save(_ workout: Sample) async throws
    /// Yields when the data may have changed, and as time passes.
    func updates() -> AsyncStream<Void>
}

extension WalkLog {
    @discardableResult
    package func updateOwnState<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    )
        async throws -> Result
    {
        try await update(change)
    }
}
