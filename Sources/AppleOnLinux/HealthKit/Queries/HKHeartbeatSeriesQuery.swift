import GenkiStore

public final class HKHeartbeatSeriesQuery: HKQuery, @unchecked Sendable {
    private let storeQuery: HeartbeatStoreQuery
    private let dataHandler:
        @Sendable (HKHeartbeatSeriesQuery, TimeInterval, Bool, Bool, (any Error)?) -> Void

    @preconcurrency public init(
        heartbeatSeries: HKHeartbeatSeriesSample,
        dataHandler:
            @escaping @Sendable (HKHeartbeatSeriesQuery, TimeInterval, Bool, Bool, (any Error)?) ->
            Void
    ) {
        storeQuery = HeartbeatStoreQuery(series: heartbeatSeries)
        self.dataHandler = dataHandler
        super.init(objectType: heartbeatSeries.sampleType, predicate: nil)
    }

    override func run(in app: HealthApp) async {
        do {
            let beats = try await app.answer(to: storeQuery)
            for (index, beat) in beats.enumerated() where !Task.isCancelled {
                let isDone = index == beats.count - 1
                await deliver(in: app) {
                    self.dataHandler(
                        self, beat.timeIntervalSinceStart, beat.precededByGap, isDone, nil)
                }
            }
        } catch {
            await deliver(in: app) { self.dataHandler(self, 0, false, true, error) }
        }
    }
}

struct HeartbeatStoreQuery: StoreQuery {
    /// An export marks no gaps. One missed beat doubles the wait that a beat's own rate implies, so
    /// a wait of more intervals than this is taken for one.
    private static let intervalsInGap = 1.5

    let series: HKHeartbeatSeriesSample

    var types: [HKObjectType] { [series.sampleType] }

    func answer(in snapshot: Snapshot) throws -> [HKHeartbeatSeriesQueryDescriptor.Heartbeat] {
        // The handler has no way to say "done" without a beat, other than an error.
        guard try EmbeddedSeries.heartbeats.isReadable(in: snapshot),
            let beats = try snapshot.sample(series.hostID)?.heartbeats, let first = beats.first
        else { throw HKError(.errorNoData, "The heartbeat series is not there.") }
        return zip([first] + beats, beats).map { previous, beat in
            let ownInterval = Seconds.perMinute / beat.beatsPerMinute
            let intervals = (beat.offset - previous.offset) / ownInterval
            return HKHeartbeatSeriesQueryDescriptor.Heartbeat(
                timeIntervalSinceStart: beat.offset, precededByGap: intervals > Self.intervalsInGap)
        }
    }
}
