import HealthCore

public class HKSeriesSample: HKSample, @unchecked Sendable {
    public var count: Int { stored.workout?.routePointCount ?? 0 }
}

/// A view of a workout's route. It has the workout's times, source and device.
public final class HKWorkoutRoute: HKSeriesSample, @unchecked Sendable {
    let workoutID: UUID

    init(of workout: Sample) {
        workoutID = workout.id
        super.init(
            Sample(
                id: Self.id(forWorkout: workout.id), type: workout.type, content: workout.content, start: workout.start,
                end: workout.end, source: workout.source, device: workout.device,
                metadata: workout.workout?.routeMetadata ?? [:]))
    }

    public override var sampleType: HKSampleType { HKSeriesType.workoutRoute() }

    /// The workout's UUID with the bits that name its type changed.
    static func id(forWorkout id: UUID) -> UUID {
        var bytes = id.uuid
        bytes.0 ^= 0xFF
        return UUID(uuid: bytes)
    }
}
