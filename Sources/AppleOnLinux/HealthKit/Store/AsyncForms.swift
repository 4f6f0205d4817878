// Each goes through the form with a handler, as on Apple's systems, so that a subclass's override
// serves both.
extension HKHealthStore {
    public func requestAuthorization(
        toShare typesToShare: Set<HKSampleType>, read typesToRead: Set<HKObjectType>
    )
        async throws
    {
        try await awaitCompletion {
            requestAuthorization(toShare: typesToShare, read: typesToRead, completion: $0)
        }
    }

    public func statusForAuthorizationRequest(
        toShare typesToShare: Set<HKSampleType>, read typesToRead: Set<HKObjectType>
    )
        async throws -> HKAuthorizationRequestStatus
    {
        try await awaitCompletion {
            getRequestStatusForAuthorization(
                toShare: typesToShare, read: typesToRead, completion: $0)
        }
    }

    public func save(_ object: HKObject) async throws {
        try await awaitCompletion { save(object, withCompletion: $0) }
    }
    public func save(_ objects: [HKObject]) async throws {
        try await awaitCompletion { save(objects, withCompletion: $0) }
    }

    public func addSamples(_ samples: [HKSample], to workout: HKWorkout) async throws {
        try await awaitCompletion { add(samples, to: workout, completion: $0) }
    }

    public func delete(_ object: HKObject) async throws {
        try await awaitCompletion { delete(object, withCompletion: $0) }
    }
    public func delete(_ objects: [HKObject]) async throws {
        try await awaitCompletion { delete(objects, withCompletion: $0) }
    }

    @discardableResult
    public func deleteObjects(of objectType: HKObjectType, predicate: NSPredicate) async throws
        -> Int
    {
        try await awaitCompletion { done in
            deleteObjects(of: objectType, predicate: predicate) { _, count, error in
                done(count, error)
            }
        }
    }

    public func preferredUnits(for quantityTypes: Set<HKQuantityType>) async throws
        -> [HKQuantityType: HKUnit]
    {
        try await awaitCompletion { preferredUnits(for: quantityTypes, completion: $0) }
    }

    public func enableBackgroundDelivery(for type: HKObjectType, frequency: HKUpdateFrequency)
        async throws
    {
        try await awaitCompletion {
            enableBackgroundDelivery(for: type, frequency: frequency, withCompletion: $0)
        }
    }

    public func disableBackgroundDelivery(for type: HKObjectType) async throws {
        try await awaitCompletion { disableBackgroundDelivery(for: type, withCompletion: $0) }
    }

    public func disableAllBackgroundDelivery() async throws {
        try await awaitCompletion { disableAllBackgroundDelivery(completion: $0) }
    }
}
