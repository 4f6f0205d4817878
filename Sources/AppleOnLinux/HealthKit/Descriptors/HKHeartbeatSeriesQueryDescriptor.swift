public struct HKHeartbeatSeriesQueryDescriptor: HKAsyncSequenceQuery, Sendable {
    public struct Heartbeat: Hashable, Sendable {
        public let timeIntervalSinceStart: TimeInterval
        public let precededByGap: Bool
    }

    public typealias Results = AsyncThrowingStream<Heartbeat, any Error>

    public var sample: HKHeartbeatSeriesSample

    public init(_ sample: HKHeartbeatSeriesSample) { self.sample = sample }

    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.elements(answering: HeartbeatStoreQuery(series: sample))
    }
}
