import GenkiStore

public let HKSampleSortIdentifierStartDate = "startDate"
public let HKSampleSortIdentifierEndDate = "endDate"
public let HKWorkoutSortIdentifierDuration = "duration"
public let HKWorkoutSortIdentifierTotalDistance = "totalDistance"
public let HKWorkoutSortIdentifierTotalEnergyBurned = "totalEnergyBurned"

extension NSSortDescriptor {
    /// Foundation on Linux sorts by key paths only, so this takes HealthKit's keys and no others.
    public convenience init(key: String?, ascending: Bool) {
        switch key {
        case HKSampleSortIdentifierStartDate:
            self.init(keyPath: \HKSample.startDate, ascending: ascending)
        case HKSampleSortIdentifierEndDate:
            self.init(keyPath: \HKSample.endDate, ascending: ascending)
        case HKWorkoutSortIdentifierDuration:
            self.init(keyPath: \HKSample.stored.duration, ascending: ascending)
        case HKWorkoutSortIdentifierTotalDistance:
            self.init(keyPath: \HKSample.meters, ascending: ascending)
        case HKWorkoutSortIdentifierTotalEnergyBurned:
            self.init(keyPath: \HKSample.kilocalories, ascending: ascending)
        default: preconditionFailure("Samples cannot be sorted by “\(key ?? "")”.")
        }
    }
}

extension HKSample {
    fileprivate var meters: Double { (self as? HKWorkout)?.totalDistance?.value(in: "m") ?? 0 }
    fileprivate var kilocalories: Double {
        (self as? HKWorkout)?.totalEnergyBurned?.value(in: "kcal") ?? 0
    }
}

/// The order that a query's sort descriptors ask for.
struct SampleSorting: @unchecked Sendable {
    /// One sort descriptor of either kind.
    private struct Key {
        let path: AnyKeyPath?
        let ascends: Bool
        let compare: (HKSample, HKSample) -> ComparisonResult
    }

    /// The same order as the store knows it, where it does. It can then stop at the limit.
    let storeOrder: SampleOrder?
    private let keys: [Key]

    init(_ descriptors: [NSSortDescriptor]) {
        keys = descriptors.map { descriptor in
            Key(path: descriptor.keyPath, ascends: descriptor.ascending) { left, right in
                descriptor.compare(left, to: right)
            }
        }
        storeOrder = Self.storeOrder(of: HKSample.self, by: keys)
    }

    init<Object: HKSample>(_ descriptors: [SortDescriptor<Object>]) {
        keys = descriptors.map { descriptor in
            Key(path: descriptor.keyPath, ascends: descriptor.order == .forward) { left, right in
                guard let left = left as? Object, let right = right as? Object else {
                    return .orderedSame
                }
                return descriptor.compare(left, right)
            }
        }
        storeOrder = Self.storeOrder(of: Object.self, by: keys)
    }

    func sorted(_ samples: [HKSample]) -> [HKSample] {
        samples.sorted { left, right in
            for key in keys {
                let order = key.compare(left, right)
                if order != .orderedSame { return order == .orderedAscending }
            }
            return false
        }
    }

    private static func storeOrder<Object: HKSample>(of _: Object.Type, by keys: [Key])
        -> SampleOrder?
    {
        guard let key = keys.first else { return .oldestFirst }
        guard keys.count == 1 else { return nil }
        if key.path == \Object.startDate { return key.ascends ? .oldestFirst : .newestFirst }
        if key.path == \Object.endDate { return key.ascends ? .earliestEndFirst : .latestEndFirst }
        return nil
    }
}
