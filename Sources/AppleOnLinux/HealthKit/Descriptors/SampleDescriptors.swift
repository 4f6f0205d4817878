public struct HKSampleQueryDescriptor<Sample: HKSample>: HKAsyncQuery, Sendable {
    public var predicates: [HKSamplePredicate<Sample>]
    public var sortDescriptors: [SortDescriptor<Sample>]
    public var limit: Int?

    public init(
        predicates: [HKSamplePredicate<Sample>], sortDescriptors: [SortDescriptor<Sample>],
        limit: Int? = nil
    ) {
        (self.predicates, self.sortDescriptors, self.limit) = (predicates, sortDescriptors, limit)
    }

    public func result(for healthStore: HKHealthStore) async throws -> [Sample] {
        let question = SampleQuestion(
            selections: predicates.map(\.selection), sorting: Sorting(sortDescriptors),
            limit: limit ?? HKObjectQueryNoLimit)
        return try await healthStore.app.answer(to: question).compactMap { $0 as? Sample }
    }
}

public struct HKAnchoredObjectQueryDescriptor<Sample: HKSample>: HKAsyncQuery, HKAsyncSequenceQuery,
    Sendable
{
    public struct Result: Sendable {
        public let addedSamples: [Sample]
        public let deletedObjects: [HKDeletedObject]
        public let newAnchor: HKQueryAnchor

        init(_ answer: ChangeQuestion.Answer) {
            (addedSamples, deletedObjects, newAnchor) = (
                answer.added.compactMap { $0 as? Sample }, answer.deleted, answer.anchor
            )
        }
    }

    public typealias Results = AsyncThrowingStream<Result, any Error>

    public var predicates: [HKSamplePredicate<Sample>]
    public var anchor: HKQueryAnchor?
    public var limit: Int?

    public init(predicates: [HKSamplePredicate<Sample>], anchor: HKQueryAnchor?, limit: Int? = nil)
    {
        (self.predicates, self.anchor, self.limit) = (predicates, anchor, limit)
    }

    public func result(for healthStore: HKHealthStore) async throws -> Result {
        Result(try await healthStore.app.answer(to: question))
    }
    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.answers(to: question) { Result($0) }
    }

    private var question: ChangeQuestion {
        ChangeQuestion(
            selections: predicates.map(\.selection), anchor: anchor,
            limit: limit ?? HKObjectQueryNoLimit)
    }
}

public struct HKSourceQueryDescriptor<Sample: HKSample>: HKAsyncQuery, Sendable {
    public var predicate: HKSamplePredicate<Sample>

    public init(predicate: HKSamplePredicate<Sample>) { self.predicate = predicate }

    public func result(for healthStore: HKHealthStore) async throws -> [HKSource] {
        try await healthStore.app.answer(to: SourceQuestion(selection: predicate.selection))
    }
}
