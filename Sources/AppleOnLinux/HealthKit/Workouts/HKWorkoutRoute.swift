import HealthCore

/// A view of a workout's route.
public final class HKWorkoutRoute: HKSeriesSample, @unchecked Sendable {
    init(of host: Sample) {
        super.init(
            in: host, count: host.workout?.routePointCount ?? 0,
            metadata: host.workout?.routeMetadata ?? [:])
    }

    public override var sampleType: HKSampleType { HKSeriesType.workoutRoute() }
}
