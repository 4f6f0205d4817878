import GenkiStore

public final class HKHeartbeatSeriesQuery: HKQuery, @unchecked Sendable {
    private let question: HeartbeatQuestion
    private let dataHandler:
        @Sendable (HKHeartbeatSeriesQuery, TimeInterval, Bool, Bool, (any Error)?) -> Void

    @preconcurrency public init(
        heartbeatSeries: HKHeartbeatSeriesSample,
        dataHandler:
            @escaping @Sendable (HKHeartbeatSeriesQuery, TimeInterval, Bool, Bool, (any Error)?) ->
            Void
    ) {
        (question, self.dataHandler) = (HeartbeatQuestion(series: heartbeatSeries), dataHandler)
        super.init(objectType: heartbeatSeries.sampleType, predicate: nil)
    }

    override func run(in app: HealthApp) async {
        do {
            let beats = try await app.answer(to: question)
            for (number, beat) in zip(1..., beats) where !Task.isCancelled {
                await deliver(in: app) {
                    self.dataHandler(
                        self, beat.timeIntervalSinceStart, beat.precededByGap,
                        number == beats.count, nil)
                }
            }
        } catch {
            await deliver(in: app) { self.dataHandler(self, 0, false, true, error) }
        }
    }
}

struct HeartbeatQuestion: Question {
    let series: HKHeartbeatSeriesSample

    var types: [HKObjectType] { [series.sampleType] }

    func answer(in snapshot: Snapshot) throws -> [HKHeartbeatSeriesQueryDescriptor.Heartbeat] {
        // The handler has no way to say "done" without a beat, other than an error.
        guard try SeriesView.heartbeats.isReadable(in: snapshot),
            let beats = try snapshot.sample(series.hostID)?.heartbeats, let first = beats.first
        else { throw HKError(.errorNoData, "The heartbeat series is not there.") }
        return zip([first] + beats, beats).map { previous, beat in
            // An export marks no gaps. One missed beat doubles the wait that a beat's own rate implies.
            let intervals = (beat.offset - previous.offset) * beat.beatsPerMinute / 60
            return .init(timeIntervalSinceStart: beat.offset, precededByGap: intervals > 1.5)
        }
    }
}
