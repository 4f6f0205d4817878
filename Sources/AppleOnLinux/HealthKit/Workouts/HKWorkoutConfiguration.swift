public enum HKWorkoutSessionLocationType: Int, Sendable {
    case unknown = 1
    case indoor, outdoor
}

public final class HKWorkoutConfiguration: NSObject, @unchecked Sendable {
    public var activityType = HKWorkoutActivityType.other
    public var locationType = HKWorkoutSessionLocationType.unknown
    public var swimmingLocationType = HKWorkoutSwimmingLocationType.unknown
    public var lapLength: HKQuantity?

    func duplicate() -> HKWorkoutConfiguration {
        let copy = HKWorkoutConfiguration()
        copy.activityType = activityType
        copy.locationType = locationType
        copy.swimmingLocationType = swimmingLocationType
        copy.lapLength = lapLength
        return copy
    }

    /// What a workout keeps of the configuration, besides its activity.
    var metadata: [String: Any] {
        var metadata: [String: Any] = [:]
        if locationType != .unknown {
            metadata[HKMetadataKeyIndoorWorkout] = locationType == .indoor
        }
        if swimmingLocationType != .unknown {
            metadata[HKMetadataKeySwimmingLocationType] = swimmingLocationType.rawValue
        }
        metadata[HKMetadataKeyLapLength] = lapLength
        return metadata
    }
}
