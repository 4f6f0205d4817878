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
struct Sorting: @unchecked Sendable {
    /// The same order as the store knows it, where it does. It can then stop at the limit.
    let stored: SampleOrder?
    private let comparisons: [(HKSample, HKSample) -> ComparisonResult]

    init(_ descriptors: [NSSortDescriptor]) {
        comparisons = descriptors.map { descriptor in { descriptor.compare($0, to: $1) } }
        stored = Self.order(of: HKSample.self, by: descriptors.map { ($0.keyPath, $0.ascending) })
    }

    init<Object: HKSample>(_ descriptors: [SortDescriptor<Object>]) {
        comparisons = descriptors.map { descriptor in
            { left, right in
                guard let left = left as? Object, let right = right as? Object else {
                    return .orderedSame
                }
                return descriptor.compare(left, right)
            }
        }
        stored = Self.order(
            of: Object.self, by: descriptors.map { ($0.keyPath, $0.order == .forward) })
    }

    func sorted(_ samples: [HKSample]) -> [HKSample] {
        samples.sorted { left, right in
            comparisons.lazy.map { $0(left, right) }.first { $0 != .orderedSame }
                == .orderedAscending
        }
    }

    private static func order<Object: HKSample>(
        of _: Object.Type, by keys: [(path: AnyKeyPath?, ascends: Bool)]
    )
        -> SampleOrder?
    {
        guard let key = keys.first else { return .oldestFirst }
        guard keys.count == 1 else { return nil }
        if key.path == \Object.startDate { return key.ascends ? .oldestFirst : .newestFirst }
        if key.path == \Object.endDate { return key.ascends ? .earliestEndFirst : .latestEndFirst }
        return nil
    }
}
