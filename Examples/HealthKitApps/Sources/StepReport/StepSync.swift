import HealthKit

/// Keeps HealthKit and a server in step.
actor StepSync {
    private let store = HKHealthStore()
    private let stepType = HKQuantityType(.stepCount)
    private let server: any StepServer
    private var anchor: HKQueryAnchor?

    init(server: any StepServer) { self.server = server }

    /// Uploads every change until the task is cancelled. What a failed upload held is sent again by
    /// the next call.
    func uploadChanges() async throws {
        let fromOthers = NSCompoundPredicate(
            notPredicateWithSubpredicate: HKQuery.predicateForObjects(from: HKSource.default()))
        let changes = HKAnchoredObjectQueryDescriptor(
            predicates: [.quantitySample(type: stepType, predicate: fromOthers)], anchor: anchor)
        for try await change in changes.results(for: store) {
            var added: [UUID: Double] = [:]
            for sample in change.addedSamples {
                added[sample.uuid] = sample.quantity.doubleValue(for: .count())
            }
            try await server.upload(added: added, deleted: change.deletedObjects.map(\.uuid))
            anchor = change.newAnchor
        }
    }

    /// Safe to repeat: HealthKit keeps the highest version of each walk.
    func download() async throws {
        let samples = try await server.walks().map { walk in
            HKQuantitySample(
                type: stepType, quantity: HKQuantity(unit: .count(), doubleValue: walk.steps),
                start: walk.span.start,
                end: walk.span.end,
                metadata: [
                    HKMetadataKeySyncIdentifier: walk.id, HKMetadataKeySyncVersion: walk.version,
                ])
        }
        if !samples.isEmpty { try await store.save(samples) }
    }
}
