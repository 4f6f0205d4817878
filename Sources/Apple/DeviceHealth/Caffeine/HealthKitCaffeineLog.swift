import Caffeine
import Foundation
import HealthCore
import HealthKit

/// Serves Caffeine from HealthKit's `dietaryCaffeine` samples.
///
/// A change goes to the file first and from there to Health, so it is whole or not at all, and
/// holds also where Health is refused.
package struct HealthKitCaffeineLog: CaffeineLog {
    /// Longer than a drink matters under the longest half-life.
    private static let daysRead = 61.0

    private let drinks: HealthKitDrinks
    private let surroundings: Surroundings
    private let changes: Broadcast
    private let state: StateFile<CaffeineState>

    package init(_ health: HKHealthStore, in surroundings: Surroundings, telling changes: Broadcast)
    {
        self.surroundings = surroundings
        self.changes = changes
        drinks = HealthKitDrinks(health)
        state = StateFile(
            surroundings.stateFolder.appending(path: "caffeine.json"), initial: CaffeineState(),
            telling: changes)
    }

    package func read<Result: Sendable>(
        _ query: @escaping @Sendable (any CaffeineSnapshot) throws -> Result
    ) async throws -> Result {
        // In this order, so that a drink which moves to Health meanwhile is in one of the two.
        let state = try state.read()
        let inHealth = try await recentSamples()
        return try query(CaffeineView(state, inHealth: inHealth, calendar: surroundings.calendar))
    }

    package func write<Result: Sendable>(
        _ change: @escaping @Sendable (any CaffeineTransaction) throws -> Result
    ) async throws -> Result {
        let inHealth = try await recentSamples()
        return try state.update { state in
            let view = CaffeineView(state, inHealth: inHealth, calendar: surroundings.calendar)
            let result = try change(view)
            state = view.state
            return result
        }
    }

    package func updateSettings(
        _ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws -> CaffeineSettings {
        try state.update { state in
            var settings = state.settings.settings
            try change(&settings)
            state.settings = StoredCaffeineSettings(settings)
            return settings
        }
    }

    /// Of the file only. A `HealthObserver` tells of Health, since it must hear back.
    package func updates() -> AsyncStream<Void> { changes.stream() }

    /// The drinks that are on this device alone.
    package func unsavedDrinks() throws -> [StoredDose] { try state.read().unsaved }

    /// Tells Health of the changes that wait in the file, where the person allows that.
    package func saveToHealth() async throws {
        let waiting = try state.read()
        guard !waiting.unsaved.isEmpty || !waiting.undeleted.isEmpty, drinks.maySave else { return }
        try await drinks.save(waiting.unsaved.compactMap(\.dose))
        let refused = try await drinks.delete(waiting.undeleted)
        try state.update { state in
            state.unsaved.removeAll(where: waiting.unsaved.contains)
            state.undeleted.subtract(waiting.undeleted.subtracting(refused))
        }
        guard refused.isEmpty else {
            throw HealthError(
                .notAuthorized,
                "Health keeps a drink that your other device logged. Remove it there too.")
        }
    }

    private func recentSamples() async throws -> [Sample] {
        try await drinks.samples(since: surroundings.now() - Self.daysRead * Seconds.perDay)
    }
}

// MARK: - Drinks that were logged on the server

extension HealthKitCaffeineLog {
    package func drinksFromServer() throws -> Set<UUID> {
        Set(try state.read().fromServer.map(\.uuid))
    }

    /// Adds those that are new in the server's list, and removes those that have gone from it.
    /// - Parameter completeSince: From when on a missing drink was removed. Nil where the server
    ///   may have lost some, which the phone then keeps and sends as its own.
    package func adopt(serversDrinks listed: [StoredDose], completeSince: Date?) async throws {
        guard try state.read().fromServer != listed else { return }
        let inHealth = try await recentSamples()
        try state.update { state in
            let known = Set(state.fromServer.map(\.uuid))
            let stillListed = Set(listed.map(\.uuid))
            for gone in state.fromServer.compactMap(\.dose) where !stillListed.contains(gone.id) {
                if let completeSince, gone.date >= completeSince { state.remove(gone.id) }
            }
            let own = state.applied(to: inHealth).filter { $0.source == .genki }.compactMap(
                Dose.init)
            for new in listed.compactMap(\.dose) where !known.contains(new.id) {
                // The server may have one of this phone's drinks from an export.
                let isHere = own.contains { $0.isSameDrinking(as: new) }
                if !isHere { state.unsaved.append(StoredDose(new)) }
            }
            state.fromServer = listed
        }
    }
}

extension Dose {
    fileprivate func isSameDrinking(as other: Dose) -> Bool {
        let roundingMilligrams = 0.01
        return date == other.date
            && abs(drink.milligrams - other.drink.milligrams) < roundingMilligrams
    }
}
