import Synchronization

/// Says which of the store's new samples a live builder takes.
public final class HKLiveWorkoutDataSource: NSObject, @unchecked Sendable {
    private let enabled: Mutex<[HKQuantityType: Selection]>

    public init(
        healthStore: HKHealthStore, workoutConfiguration configuration: HKWorkoutConfiguration?
    ) {
        let types =
            configuration.map { Self.defaults(for: $0.activityType) }?.map { HKQuantityType($0) }
            ?? []
        enabled = Mutex(Dictionary(uniqueKeysWithValues: types.map { ($0, Selection($0, nil)) }))
    }

    public var typesToCollect: Set<HKQuantityType> { enabled.withLock { Set($0.keys) } }
    var selections: [Selection] { enabled.withLock { Array($0.values) } }

    public func enableCollection(for quantityType: HKQuantityType, predicate: NSPredicate?) {
        let selection = Selection(quantityType, predicate)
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
