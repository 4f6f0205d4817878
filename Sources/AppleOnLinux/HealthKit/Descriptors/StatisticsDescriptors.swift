public struct HKStatisticsQueryDescriptor: HKAsyncQuery, Sendable {
    public var predicate: HKSamplePredicate<HKQuantitySample>
    public var options: HKStatisticsOptions

    public init(predicate: HKSamplePredicate<HKQuantitySample>, options: HKStatisticsOptions) {
        (self.predicate, self.options) = (predicate, options)
    }

    /// Nil where no sample matches.
    public func result(for healthStore: HKHealthStore) async throws -> HKStatistics? {
        do {
            return try await healthStore.app.answer(
                to: StatisticsQuestion(calculation: predicate.calculation(options)))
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
        (self.predicate, self.options) = (predicate, options)
        (self.anchorDate, self.intervalComponents) = (anchorDate, intervalComponents)
    }

    public func result(for healthStore: HKHealthStore) async throws -> HKStatisticsCollection {
        try await healthStore.app.answer(to: question).collection
    }

    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.answers(to: question) {
            Result(statisticsCollection: $0.collection, updatedStatistics: $0.changed)
        }
    }

    private var question: CollectionQuestion {
        CollectionQuestion(
            calculation: predicate.calculation(options),
            intervals: Intervals(anchor: anchorDate, length: intervalComponents))
    }
}
