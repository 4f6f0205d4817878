import HealthCore

/// A view of the beats behind a reading of heart-rate variability.
public final class HKHeartbeatSeriesSample: HKSeriesSample, @unchecked Sendable {
    init(of host: Sample) { super.init(in: host, count: host.heartbeats.count, metadata: [:]) }

    public override var sampleType: HKSampleType { HKSeriesType.heartbeat() }
}
