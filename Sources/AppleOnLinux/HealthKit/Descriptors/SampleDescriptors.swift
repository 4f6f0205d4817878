public struct HKSampleQueryDescriptor<Sample: HKSample>: HKAsyncQuery, Sendable {
    public var predicates: [HKSamplePredicate<Sample>]
    public var sortDescriptors: [SortDescriptor<Sample>]
    public var limit: Int?

    public init(
        predicates: [HKSamplePredicate<Sample>], sortDescriptors: [SortDescriptor<Sample>],
        limit: Int? = nil
    ) {
        self.predicates = predicates
        self.sortDescriptors = sortDescriptors
        self.limit = limit
    }

    public func result(for healthStore: HKHealthStore) async throws -> [Sample] {
        let storeQuery = SampleStoreQuery(
            selections: predicates.map(\.selection), sorting: SampleSorting(sortDescriptors),
            limit: limit ?? HKObjectQueryNoLimit)
        return try await healthStore.app.answer(to: storeQuery).compactMap { $0 as? Sample }
    }
}

public struct HKAnchoredObjectQueryDescriptor<Sample: HKSample>: HKAsyncQuery, HKAsyncSequenceQuery,
    Sendable
{
    public struct Result: Sendable {
        public let addedSamples: [Sample]
        public let deletedObjects: [HKDeletedObject]
        public let newAnchor: HKQueryAnchor

        init(_ answer: AnchoredStoreQuery.Answer) {
            addedSamples = answer.added.compactMap { $0 as? Sample }
            deletedObjects = answer.deleted
            newAnchor = answer.anchor
        }
    }

    public typealias Results = AsyncThrowingStream<Result, any Error>

    public var predicates: [HKSamplePredicate<Sample>]
    public var anchor: HKQueryAnchor?
    public var limit: Int?

    public init(predicates: [HKSamplePredicate<Sample>], anchor: HKQueryAnchor?, limit: Int? = nil)
    {
        self.predicates = predicates
        self.anchor = anchor
        self.limit = limit
    }

    public func result(for healthStore: HKHealthStore) async throws -> Result {
        Result(try await healthStore.app.answer(to: storeQuery))
    }
    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.answers(to: storeQuery) { Result($0) }
    }

    private var storeQuery: AnchoredStoreQuery {
        AnchoredStoreQuery(
            selections: predicates.map(\.selection), anchor: anchor,
            limit: limit ?? HKObjectQueryNoLimit)
    }
}

public struct HKSourceQueryDescriptor<Sample: HKSample>: HKAsyncQuery, Sendable {
    public var predicate: HKSamplePredicate<Sample>

    public init(predicate: HKSamplePredicate<Sample>) { self.predicate = predicate }

    public func result(for healthStore: HKHealthStore) async throws -> [HKSource] {
        try await healthStore.app.answer(to: SourceStoreQuery(selection: predicate.selection))
    }
}
