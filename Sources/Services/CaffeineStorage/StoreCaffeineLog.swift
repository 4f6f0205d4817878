import Caffeine
import Foundation
import GenkiStore

/// Serves Caffeine from the store's `dietaryCaffeine` samples.
package struct StoreCaffeineLog: CaffeineLog {
    private let store: HealthStore

    package init(_ store: HealthStore) { self.store = store }

    package func read<Result: Sendable>(
        _ query: @escaping @Sendable (any CaffeineSnapshot) throws -> Result
    ) async throws -> Result {
        try await store.read { try query(CaffeineView(store: $0)) }
    }

    package func write<Result: Sendable>(
        _ change: @escaping @Sendable (any CaffeineTransaction) throws -> Result
    ) async throws -> Result {
        try await store.write { try change(CaffeineView(store: $0)) }
    }

    package func updates() -> AsyncStream<Void> { store.commitsAndMinutes() }
}

extension CaffeineModel {
    /// A model that has read the store.
    /// - Parameter moment: What the figures are for; nil for the present.
    package static func loaded(from store: HealthStore, at moment: Date? = nil) async throws
        -> CaffeineModel
    {
        let model = CaffeineModel(log: StoreCaffeineLog(store)) { moment ?? store.now }
        try await model.refresh()
        return model
    }
}

extension Snapshot {
    package var caffeine: any CaffeineSnapshot { CaffeineView(store: self) }
}

/// The store's snapshot or transaction, in Caffeine's words.
private struct CaffeineView<Store: Snapshot>: CaffeineSnapshot {
    let store: Store

    func calendar() throws -> HealthCalendar { try store.calendar() }

    func settings() throws -> CaffeineSettings {
        try store.value(of: .caffeine)?.settings ?? CaffeineSettings()
    }

    func sample(_ id: UUID) throws -> Sample? { try store.sample(id) }

    func caffeineSamples(startingIn span: Range<Date>) throws -> [Sample] {
        try store.samples(of: .dietaryCaffeine, matching: .starting(in: span))
    }

    func lastCaffeineDate() throws -> Date? { try store.extent(of: .dietaryCaffeine)?.lastEnd }

    func nights(on days: ClosedRange<Day>) throws -> [Night] { try store.nights(on: days) }
}

extension CaffeineView: CaffeineTransaction where Store == Transaction {
    func setSettings(_ settings: CaffeineSettings) throws {
        try store.requireOwner("change Caffeine's settings")
        try store.set(.caffeine, to: StoredCaffeineSettings(settings))
    }

    func save(_ sample: Sample) throws { try store.save([sample]) }

    func deleteSample(_ id: UUID) throws {
        // Genki's phone app would keep it, and take a changed one for a second drink.
        if let drink = try store.sample(id), drink.source.name == Source.genki.name,
            drink.detail.externalID != nil
        {
            throw HealthError(.invalid, "This drink was logged on your phone. Change it there.")
        }
        try store.delete([id])
    }

    func doseChanges() throws -> [DoseChange] {
        try store.value(of: .doseChanges)?.map(\.change) ?? []
    }

    func setDoseChanges(_ changes: [DoseChange]) throws {
        try store.set(.doseChanges, to: changes.map(StoredChange.init))
    }
}

extension AppSetting<StoredCaffeineSettings> {
    fileprivate static let caffeine = AppSetting("caffeine")
}

extension AppSetting<[StoredChange]> {
    fileprivate static let doseChanges = AppSetting(SettingsAboutSamples.caffeineUndo)
}
