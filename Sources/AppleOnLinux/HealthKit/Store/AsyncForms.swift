// Each goes through the form with a handler, as on Apple's systems, so that a subclass's override serves both.
extension HKHealthStore {
    public func requestAuthorization(
        toShare typesToShare: Set<HKSampleType>, read typesToRead: Set<HKObjectType>
    )
        async throws
    {
        _ = try await awaiting {
            requestAuthorization(toShare: typesToShare, read: typesToRead, completion: $0)
        }
    }

    public func statusForAuthorizationRequest(
        toShare typesToShare: Set<HKSampleType>, read typesToRead: Set<HKObjectType>
    )
        async throws -> HKAuthorizationRequestStatus
    {
        try await awaiting {
            getRequestStatusForAuthorization(
                toShare: typesToShare, read: typesToRead, completion: $0)
        }
    }

    public func save(_ object: HKObject) async throws {
        _ = try await awaiting { save(object, withCompletion: $0) }
    }
    public func save(_ objects: [HKObject]) async throws {
        _ = try await awaiting { save(objects, withCompletion: $0) }
    }

    public func addSamples(_ samples: [HKSample], to workout: HKWorkout) async throws {
        _ = try await awaiting { add(samples, to: workout, completion: $0) }
    }

    public func delete(_ object: HKObject) async throws {
        _ = try await awaiting { delete(object, withCompletion: $0) }
    }
    public func delete(_ objects: [HKObject]) async throws {
        _ = try await awaiting { delete(objects, withCompletion: $0) }
    }

    @discardableResult
    public func deleteObjects(of objectType: HKObjectType, predicate: NSPredicate) async throws
        -> Int
    {
        try await awaiting { done in
            deleteObjects(of: objectType, predicate: predicate) { done($1, $2) }
        }
    }

    public func preferredUnits(for quantityTypes: Set<HKQuantityType>) async throws
        -> [HKQuantityType: HKUnit]
    {
        try await awaiting { preferredUnits(for: quantityTypes, completion: $0) }
    }

    public func enableBackgroundDelivery(for type: HKObjectType, frequency: HKUpdateFrequency)
        async throws
    {
        _ = try await awaiting {
            enableBackgroundDelivery(for: type, frequency: frequency, withCompletion: $0)
        }
    }

    public func disableBackgroundDelivery(for type: HKObjectType) async throws {
        _ = try await awaiting { disableBackgroundDelivery(for: type, withCompletion: $0) }
    }

    public func disableAllBackgroundDelivery() async throws {
        _ = try await awaiting { disableAllBackgroundDelivery(completion: $0) }
    }
}
