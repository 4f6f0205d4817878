import Foundation
import HealthCore
import Observation

/// What Caffeine's screens show, and what the person can do on them.
@MainActor @Observable
package final class CaffeineModel {
    /// Another device's clock may be this far ahead.
    private static let clockTolerance = Seconds.perMinute

    package private(set) var curve = CaffeineCurve(
        doses: [], settings: CaffeineSettings(), calendar: .utc)
    /// The moment that the figures are for.
    package private(set) var now: Date
    /// Nil until ``compareSleep()`` has run.
    package private(set) var sleep: SleepComparison?

    private let log: any CaffeineLog
    private let clock: @Sendable () -> Date
    @ObservationIgnored private var reads = ReadOrder()

    package init(log: any CaffeineLog, clock: @escaping @Sendable () -> Date) {
        self.log = log
        self.clock = clock
        now = clock()
    }

    package var milligrams: Double { curve.milligrams(at: now) }
    package var cupsToday: Double { curve.cups(at: now) }

    package func refresh() async throws {
        let read = reads.begin()
        let moment = clock()
        let fresh = try await log.read { try $0.curve(around: moment) }
        guard reads.isNewest(read) else { return }
        curve = fresh
        now = moment
    }

    /// Stays current until the task is cancelled.
    package func follow() async throws {
        let updates = log.updates()
        try await refresh()
        for await _ in updates {
            try await refresh()
        }
    }

    @discardableResult
    package func compareSleep() async throws -> SleepComparison {
        let now = clock()
        let comparison = try await log.read { try $0.sleepComparison(now: now) }
        sleep = comparison
        return comparison
    }

    /// A logged drink, however old.
    package func dose(_ id: UUID) async throws -> Dose? {
        try await log.read { try $0.countedDose(id) }
    }

    /// Logs a drink, or with `replacing` edits one.
    @discardableResult
    package func add(_ drink: Drink, at date: Date? = nil, replacing old: UUID? = nil) async throws
        -> Dose?
    {
        try drink.validate()
        let now = clock()
        let date = date ?? now
        guard date <= now + Self.clockTolerance else {
            throw HealthError(
                .invalid, "A drink cannot be logged for a time that is still to come.")
        }
        // Exports keep whole seconds, and a drink must match itself when it comes back in one.
        let dose = Dose(drink, at: date.wholeSecond)
        return try await change { try $0.replace(old, with: dose) }
    }

    package func remove(_ id: UUID) async throws {
        try await change { try $0.replace(id, with: nil) }
    }

    /// Takes back the last add, edit or removal.
    @discardableResult
    package func undo() async throws -> UndoneChange {
        try await change { try $0.undo() }
    }

    package func updateSettings(
        _ update: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws {
        try await log.updateSettings { [now = clock()] settings in
            try update(&settings)
            try settings.validate()
            settings.noteChoices(at: now)
        }
        try await refresh()
    }

    @discardableResult
    private func change<Result: Sendable>(
        _ body: @escaping @Sendable (any CaffeineTransaction) throws -> Result
    ) async throws -> Result {
        let result = try await log.write(body)
        try await refresh()
        return result
    }
}
