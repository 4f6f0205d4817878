import HealthKit

/// The app's dealings with HealthKit.
actor CaffeineSync {
    struct Changes {
        let added: [Drink]
        let deleted: Set<UUID>
        let anchor: Data

        func merged(into drinks: [Drink]) -> [Drink] {
            let stale = deleted.union(added.map(\.id))
            return (drinks.filter { !stale.contains($0.id) } + added).sorted { $0.date < $1.date }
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
        try await store.save(
            HKQuantitySample(
                type: caffeine,
                quantity: HKQuantity(unit: milligram, doubleValue: drink.milligrams),
                start: drink.date,
                end: drink.date,
                metadata: [
                    HKMetadataKeySyncIdentifier: drink.id.uuidString, HKMetadataKeySyncVersion: 1,
                ]))
    }

    func changes(after archivedAnchor: Data?, since start: Date) async throws -> Changes {
        let anchor = try archivedAnchor.flatMap {
            try NSKeyedUnarchiver.unarchivedObject(ofClass: HKQueryAnchor.self, from: $0)
        }
        let recent = HKQuery.predicateForSamples(
            withStart: start, end: nil, options: .strictStartDate)
        let result = try await HKAnchoredObjectQueryDescriptor(
            predicates: [.quantitySample(type: caffeine, predicate: recent)], anchor: anchor
        )
        .result(for: store)
        let added = result.addedSamples.filter { $0.sourceRevision.source != HKSource.default() }
            .map {
                Drink(
                    id: Self.drinkID($0.uuid, $0.metadata),
                    milligrams: $0.quantity.doubleValue(for: milligram),
                    date: $0.startDate)
            }
        return Changes(
            added: added,
            deleted: Set(result.deletedObjects.map { Self.drinkID($0.uuid, $0.metadata) }),
            anchor: try NSKeyedArchiver.archivedData(
                withRootObject: result.newAnchor, requiringSecureCoding: true))
    }

    private static func drinkID(_ uuid: UUID, _ metadata: [String: Any]?) -> UUID {
        (metadata?[HKMetadataKeySyncIdentifier] as? String).flatMap(UUID.init) ?? uuid
    }
}
