import Foundation
import HealthCore
import Observation

/// What Caffeine needs of a store.
package protocol CaffeineLog: Sendable {
    /// The curve with every dose that matters within a month of a moment.
    func curve(around date: Date) async throws -> CaffeineCurve
    /// The year of doses and nights that ends with the last dose.
    func sleepHistory() async throws -> (curve: CaffeineCurve, nights: [Night])
    /// Removes a dose, adds one, or both, as one step that can be undone.
    /// - Returns: The added dose as it was stored.
    func replace(_ old: UUID?, with new: Dose?) async throws -> Dose?
    /// Takes back the last step; nil where there is none.
    func undo() async throws -> (removed: Dose?, restored: Dose?)?
    func updateSettings(_ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void)
        async throws
    /// Yields when the data may have changed, and as time passes.
    func updates() -> AsyncStream<Void>
}

@MainActor @Observable
package final class CaffeineModel {
    package private(set) var curve = CaffeineCurve(
        doses: [], settings: CaffeineSettings(), calendar: .utc)
    /// The moment that the figures are for.
    package private(set) var now: Date
    package private(set) var sleep: SleepComparison?

    private let log: any CaffeineLog
    private let clock: @Sendable () -> Date
    @ObservationIgnored private var reads = (started: 0, shown: 0)

    package init(log: any CaffeineLog, clock: @escaping @Sendable () -> Date) {
        self.log = log
        self.clock = clock
        now = clock()
    }

    package var milligrams: Double { curve.milligrams(at: now) }
    package var cupsToday: Double { curve.cups(at: now) }

    package func refresh() async throws {
        reads.started += 1
        let (turn, moment) = (reads.started, clock())
        let fresh = try await log.curve(around: moment)
        // A later read may have finished first.
        guard turn > reads.shown else { return }
        (reads.shown, curve, now) = (turn, fresh, moment)
    }

    /// Stays current until the task is cancelled.
    package func follow() async throws {
        let updates = log.updates()
        try await refresh()
        for await _ in updates { try await refresh() }
    }

    package func compareSleep() async throws {
        let (curve, nights) = try await log.sleepHistory()
        sleep = SleepComparison(nights: nights, curve: curve)
    }

    /// Logs a drink, or with `replacing` edits one.
    @discardableResult
    package func add(_ drink: Drink, at date: Date? = nil, replacing old: UUID? = nil) async throws
        -> Dose?
    {
        try drink.validate()
        let now = clock()
        guard date ?? now <= now + 60 else {
            throw HealthError(
                .invalid, "A drink cannot be logged for a time that is still to come.")
        }
        // Exports keep whole seconds, and a drink must match itself when it comes back in one.
        let dose = try await log.replace(old, with: Dose(drink, at: (date ?? now).wholeSecond))
        try await refresh()
        return dose
    }

    package func remove(_ id: UUID) async throws {
        _ = try await log.replace(id, with: nil)
        try await refresh()
    }

    @discardableResult
    package func undo() async throws -> (removed: Dose?, restored: Dose?) {
        guard let step = try await log.undo() else {
            throw HealthError(.notFound, "There is nothing to undo.")
        }
        try await refresh()
        return step
    }

    package func updateSettings(
        _ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws {
        try await log.updateSettings { settings in
            try change(&settings)
            try settings.validate()
        }
        try await refresh()
    }
}
