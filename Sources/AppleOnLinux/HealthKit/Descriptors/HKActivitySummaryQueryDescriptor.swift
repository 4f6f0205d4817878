public struct HKActivitySummaryQueryDescriptor: HKAsyncQuery, HKAsyncSequenceQuery,
    @unchecked Sendable
{
    public typealias Results = AsyncThrowingStream<[HKActivitySummary], any Error>

    public var predicate: NSPredicate?

    public init(predicate: NSPredicate?) { self.predicate = predicate }

    public func result(for healthStore: HKHealthStore) async throws -> [HKActivitySummary] {
        try await healthStore.app.answer(to: storeQuery).changed
    }

    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.answers(to: storeQuery) { $0.changed }
    }

    private var storeQuery: ActivitySummaryStoreQuery {
        ActivitySummaryStoreQuery(condition: PredicateCondition(predicate))
    }
}
