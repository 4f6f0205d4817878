import HealthKit

/// The app's dealings with HealthKit.
actor CaffeineSync {
    struct Changes {
        let added: [Drink]
        let deleted: Set<UUID>
        let anchor: Data

        func merged(into drinks: [Drink]) -> [Drink] {
            let stale = deleted.union(added.map(\.id))
            let kept = drinks.filter { !stale.contains($0.id) }
            return (kept + added).sorted { $0.date < $1.date }
        }
    }

    private let store = HKHealthStore()
    private let caffeine = HKQuantityType(.dietaryCaffeine)
    private let milligram = HKUnit.gramUnit(with: .milli)

    func requestAccess() async throws {
        try await store.requestAuthorization(toShare: [caffeine], read: [caffeine])
    }

    /// Does nothing where the person does not share caffeine: the app works without.
    func share(_ drink: Drink) async throws {
        guard store.authorizationStatus(for: caffeine) == .sharingAuthorized else { return }
        let quantity = HKQuantity(unit: milligram, doubleValue: drink.milligrams)
        let sample = HKQuantitySample(
            type: caffeine, quantity: quantity, start: drink.date, end: drink.date,
            metadata: [
                HKMetadataKeySyncIdentifier: drink.id.uuidString, HKMetadataKeySyncVersion: 1,
            ])
        try await store.save(sample)
    }

    func changes(after archivedAnchor: Data?, since start: Date) async throws -> Changes {
        let anchor = try archivedAnchor.flatMap {
            try NSKeyedUnarchiver.unarchivedObject(ofClass: HKQueryAnchor.self, from: $0)
        }
        let recent = HKQuery.predicateForSamples(
            withStart: start, end: nil, options: .strictStartDate)
        let query = HKAnchoredObjectQueryDescriptor(
            predicates: [.quantitySample(type: caffeine, predicate: recent)], anchor: anchor)
        let result = try await query.result(for: store)

        let fromOthers = result.addedSamples.filter { $0.sourceRevision.source != .default() }
        let deleted = result.deletedObjects.map { Self.drinkID($0.uuid, metadata: $0.metadata) }
        let newAnchor = try NSKeyedArchiver.archivedData(
            withRootObject: result.newAnchor, requiringSecureCoding: true)
        return Changes(added: fromOthers.map(drink), deleted: Set(deleted), anchor: newAnchor)
    }

    private func drink(of sample: HKQuantitySample) -> Drink {
        Drink(
            id: Self.drinkID(sample.uuid, metadata: sample.metadata),
            milligrams: sample.quantity.doubleValue(for: milligram), date: sample.startDate)
    }

    /// A drink that this app shared has its own id as its sync identifier.
    private static func drinkID(_ uuid: UUID, metadata: [String: Any]?) -> UUID {
        guard let identifier = metadata?[HKMetadataKeySyncIdentifier] as? String else {
            return uuid
        }
        return UUID(uuidString: identifier) ?? uuid
    }
}
