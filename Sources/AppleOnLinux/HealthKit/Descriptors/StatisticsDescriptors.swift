public struct HKStatisticsQueryDescriptor: HKAsyncQuery, Sendable {
    public var predicate: HKSamplePredicate<HKQuantitySample>
    public var options: HKStatisticsOptions

    public init(predicate: HKSamplePredicate<HKQuantitySample>, options: HKStatisticsOptions) {
        self.predicate = predicate
        self.options = options
    }

    /// Nil where no sample matches.
    public func result(for healthStore: HKHealthStore) async throws -> HKStatistics? {
        do {
            return try await healthStore.app.answer(
                to: StatisticsStoreQuery(calculator: predicate.calculator(options)))
        } catch HKError.errorNoData {
            return nil
        }
    }
}

public struct HKStatisticsCollectionQueryDescriptor: HKAsyncQuery, HKAsyncSequenceQuery, Sendable {
    public struct Result: Sendable {
        public let statisticsCollection: HKStatisticsCollection
        public let updatedStatistics: [HKStatistics]?
    }

    public typealias Results = AsyncThrowingStream<Result, any Error>

    public var predicate: HKSamplePredicate<HKQuantitySample>
    public var options: HKStatisticsOptions
    public var anchorDate: Date
    public var intervalComponents: DateComponents

    public init(
        predicate: HKSamplePredicate<HKQuantitySample>, options: HKStatisticsOptions,
        anchorDate: Date,
        intervalComponents: DateComponents
    ) {
        self.predicate = predicate
        self.options = options
        self.anchorDate = anchorDate
        self.intervalComponents = intervalComponents
    }

    public func result(for healthStore: HKHealthStore) async throws -> HKStatisticsCollection {
        try await healthStore.app.answer(to: storeQuery).collection
    }

    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.answers(to: storeQuery) {
            Result(statisticsCollection: $0.collection, updatedStatistics: $0.changed)
        }
    }

    private var storeQuery: CollectionStoreQuery {
        CollectionStoreQuery(
            calculator: predicate.calculator(options),
            intervals: StatisticsIntervals(anchor: anchorDate, length: intervalComponents))
    }
}
