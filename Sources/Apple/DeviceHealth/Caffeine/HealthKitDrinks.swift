import Caffeine
import Foundation
import HealthCore
import HealthKit

/// Drinks in Health.
///
/// Health chooses a sample's UUID itself, so Genki's own UUID for a drink is its sync identifier.
package struct HealthKitDrinks: Sendable {
    private static let type = HKQuantityType(.dietaryCaffeine)
    private static let milligram = HKUnit.gramUnit(with: .milli)

    private let health: HKHealthStore
    private let ownSource = HKSource.default()

    package init(_ health: HKHealthStore) { self.health = health }

    var maySave: Bool { health.maySave(Self.type) }

    /// Those of every app.
    package func samples(since start: Date) async throws -> [Sample] {
        let recent = HKQuery.predicateForSamples(withStart: start, end: nil)
        return try await health.samples(.quantitySample(type: Self.type, predicate: recent)).map {
            let ownID = ownID(of: $0)
            let amount = Amount($0.quantity.doubleValue(for: Self.milligram), .milligram)
            return Sample(
                id: ownID ?? $0.uuid, type: .dietaryCaffeine, content: .quantity(amount.quantity),
                start: $0.startDate, end: $0.endDate,
                source: ownID == nil ? Source($0.sourceRevision) : .genki,
                metadata: Metadata(healthKit: $0.metadata))
        }
    }

    /// Nil for what another app saved. The phone's app and the Watch's have one name.
    package func ownID(of sample: HKSample) -> UUID? {
        guard sample.sourceRevision.source.name == ownSource.name,
            let identifier = sample.metadata?[HKMetadataKeySyncIdentifier] as? String
        else { return nil }
        return UUID(uuidString: identifier)
    }

    func save(_ doses: [Dose]) async throws {
        guard !doses.isEmpty else { return }
        let samples = doses.map { dose in
            HKQuantitySample(
                type: Self.type,
                quantity: HKQuantity(unit: Self.milligram, doubleValue: dose.drink.milligrams),
                start: dose.date, end: dose.date,
                metadata: Sample(dose).metadata.forHealthKit(identifier: dose.id.text))
        }
        try await health.save(samples)
    }

    /// - Returns: Those that Health did not let this device delete.
    func delete(_ ids: Set<UUID>) async throws -> Set<UUID> {
        guard !ids.isEmpty else { return [] }
        let named = HKQuery.predicateForObjects(
            withMetadataKey: HKMetadataKeySyncIdentifier, allowedValues: ids.map(\.text))
        let wanted = HKSamplePredicate.quantitySample(type: Self.type, predicate: named)
        // One at a time, since Health may take the phone's app and the Watch's for two.
        for sample in try await health.samples(wanted) where ownID(of: sample) != nil {
            // Apple does not say which error that is, so what is left tells.
            try? await health.delete(sample)
        }
        return Set(try await health.samples(wanted).compactMap(ownID))
    }
}
