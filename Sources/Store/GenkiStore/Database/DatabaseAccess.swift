import Foundation

/// The ways to reach the database. Every public method of the store is a `read` or a `write`.
extension HealthStore {
    /// How long truncating the log waits for readers that are in its way.
    private static let checkpointTimeout: TimeInterval = 0.5

    /// Runs queries that all see the store as it was at one moment.
    package func read<Result: Sendable>(
        _ body: @Sendable (Snapshot) throws -> Result
    ) async throws -> Result {
        let lease = database.readers.claim()
        defer { database.readers.release(lease) }
        return try await lease.connection.run { try self.inSnapshot(on: $0, body) }
    }

    /// The same as `read`, for callers that cannot be `async`.
    package func readAndWait<Result: Sendable>(
        _ body: @Sendable (Snapshot) throws -> Result
    ) throws -> Result {
        let lease = database.readers.claim()
        defer { database.readers.release(lease) }
        return try lease.connection.runAndWait { try self.inSnapshot(on: $0, body) }
    }

    /// Makes changes, all or none, and returns once they are on the disk.
    package func write<Result: Sendable>(
        _ body: @Sendable (Transaction) throws -> Result
    ) async throws -> Result {
        let result = try await database.writer.run { try self.inTransaction(on: $0, body) }
        database.signal.send()
        return result
    }

    /// Gives back the disk space that a large write's log took. A reader may put that off.
    func truncateLog() async {
        try? await database.writer.run { lookups in
            let connection = lookups.connection
            connection.setBusyTimeout(Self.checkpointTimeout)
            defer { connection.setBusyTimeout(self.options.patience) }
            try connection.truncateLog()
        }
    }

    private func inSnapshot<Result>(
        on lookups: LookupTables, _ body: (Snapshot) throws -> Result
    ) throws -> Result {
        try lookups.connection.transaction(.read) {
            try body(Snapshot(lookups, client: clientName, calendar: calendarOverride, now: now))
        }
    }

    private func inTransaction<Result>(
        on lookups: LookupTables, _ body: (Transaction) throws -> Result
    ) throws -> Result {
        do {
            return try lookups.connection.transaction(.write) {
                let transaction = try Transaction(
                    lookups, client: clientName, calendar: calendarOverride, now: now)
                let result = try body(transaction)
                try transaction.updateDerivedTables()
                return result
            }
        } catch {
            // The caches may hold types and series that were just rolled back.
            lookups.clearCaches()
            throw error
        }
    }
}
