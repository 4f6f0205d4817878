import Synchronization

/// Says which of the store's new samples a live builder takes.
public final class HKLiveWorkoutDataSource: NSObject, @unchecked Sendable {
    private let enabled: Mutex<[HKQuantityType: SampleSelection]>

    public init(
        healthStore: HKHealthStore, workoutConfiguration configuration: HKWorkoutConfiguration?
    ) {
        var selections: [HKQuantityType: SampleSelection] = [:]
        if let configuration {
            for identifier in Self.defaults(for: configuration.activityType) {
                let type = HKQuantityType(identifier)
                selections[type] = SampleSelection(type, nil)
            }
        }
        enabled = Mutex(selections)
    }

    public var typesToCollect: Set<HKQuantityType> { enabled.withLock { Set($0.keys) } }
    var selections: [SampleSelection] { enabled.withLock { Array($0.values) } }

    public func enableCollection(for quantityType: HKQuantityType, predicate: NSPredicate?) {
        let selection = SampleSelection(quantityType, predicate)
        enabled.withLock { $0[quantityType] = selection }
    }

    public func disableCollection(for quantityType: HKQuantityType) {
        enabled.withLock { $0[quantityType] = nil }
    }

    /// Apple names these types, but gives the whole set only for an outdoor run.
    private static func defaults(for activity: HKWorkoutActivityType) -> [HKQuantityTypeIdentifier]
    {
        let distance: [HKQuantityTypeIdentifier] =
            switch activity {
            case .walking, .running, .hiking: [.distanceWalkingRunning]
            case .cycling: [.distanceCycling]
            case .swimming: [.distanceSwimming]
            case .wheelchairWalkPace, .wheelchairRunPace: [.distanceWheelchair]
            default: []
            }
        return [.heartRate, .activeEnergyBurned, .basalEnergyBurned] + distance
    }
}
