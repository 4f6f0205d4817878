import Foundation
import HealthCore

/// What Caffeine needs of a store. It holds no rules, so that any store can serve.
package protocol CaffeineLog: Sendable {
    func read<Result: Sendable>(
        _ query: @escaping @Sendable (any CaffeineSnapshot) throws -> Result
    ) async throws -> Result
    /// Stores all of a change or none of it.
    func write<Result: Sendable>(
        _ change: @escaping @Sendable (any CaffeineTransaction) throws -> Result
    ) async throws -> Result
    /// Changes the settings alone, which a locked phone can do too.
    /// - Returns: The settings as they then are.
    @discardableResult
    func updateSettings(_ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void)
        async throws -> CaffeineSettings
    /// Yields when the data may have changed, and as time passes.
    func updates() -> AsyncStream<Void>
}

extension CaffeineLog {
    @discardableResult
    package func updateSettings(
        _ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws -> CaffeineSettings {
        try await write { transaction in
            let before = try transaction.settings()
            var settings = before
            try change(&settings)
            if settings != before { try transaction.setSettings(settings) }
            return settings
        }
    }
}

/// A store as it is at one moment.
package protocol CaffeineSnapshot {
    func calendar() throws -> HealthCalendar
    func settings() throws -> CaffeineSettings
    func sample(_ id: UUID) throws -> Sample?
    /// The `dietaryCaffeine` samples of every source.
    func caffeineSamples(startingIn span: Range<Date>) throws -> [Sample]
    /// When the last of them ends.
    func lastCaffeineDate() throws -> Date?
    func nights(on days: ClosedRange<Day>) throws -> [Night]
}

/// A snapshot that can be changed.
package protocol CaffeineTransaction: CaffeineSnapshot {
    func setSettings(_ settings: CaffeineSettings) throws
    func save(_ sample: Sample) throws
    func deleteSample(_ id: UUID) throws
    /// The changes that can be undone, oldest first.
    func doseChanges() throws -> [DoseChange]
    func setDoseChanges(_ changes: [DoseChange]) throws
}
