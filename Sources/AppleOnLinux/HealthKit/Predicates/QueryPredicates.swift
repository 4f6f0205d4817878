import GenkiStore

public struct HKQueryOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let strictStartDate = HKQueryOptions(rawValue: 1)
    public static let strictEndDate = HKQueryOptions(rawValue: 2)
}

extension HKQuery {
    public static func predicateForSamples(
        withStart startDate: Date?, end endDate: Date?, options: HKQueryOptions = []
    )
        -> NSPredicate
    {
        var bounds: [PredicateCondition] = []
        if let startDate {
            let isStrict = options.contains(.strictStartDate)
            let key = isStrict ? HKPredicateKeyPathStartDate : HKPredicateKeyPathEndDate
            bounds.append(PredicateCondition(key, .greaterOrEqual, startDate))
        }
        if let endDate {
            let isStrict = options.contains(.strictEndDate)
            let key = isStrict ? HKPredicateKeyPathEndDate : HKPredicateKeyPathStartDate
            bounds.append(PredicateCondition(key, .less, endDate))
        }
        return NSPredicate(.all(bounds))
    }

    public static func predicateForObject(with uuid: UUID) -> NSPredicate {
        predicateForObjects(with: [uuid])
    }
    public static func predicateForObjects(with uuids: Set<UUID>) -> NSPredicate {
        NSPredicate(PredicateCondition(HKPredicateKeyPathUUID, in: uuids))
    }
    public static func predicateForObjects(from source: HKSource) -> NSPredicate {
        predicateForObjects(from: [source])
    }
    public static func predicateForObjects(from sources: Set<HKSource>) -> NSPredicate {
        NSPredicate(PredicateCondition(HKPredicateKeyPathSource, in: sources))
    }
    public static func predicateForObjects(from devices: Set<HKDevice>) -> NSPredicate {
        NSPredicate(PredicateCondition(HKPredicateKeyPathDevice, in: devices))
    }
    public static func predicateForObjects(from workout: HKWorkout) -> NSPredicate {
        NSPredicate(.partOf(workout))
    }
    public static func predicateForObjectsWithNoCorrelation() -> NSPredicate {
        NSPredicate(.outsideCorrelations)
    }

    public static func predicateForObjects(from sourceRevisions: Set<HKSourceRevision>)
        -> NSPredicate
    {
        NSPredicate(PredicateCondition(HKPredicateKeyPathSourceRevision, in: sourceRevisions))
    }

    /// An empty set matches the devices that lack the property.
    public static func predicateForObjects(
        withDeviceProperty key: String, allowedValues: Set<String>
    ) -> NSPredicate {
        guard let property = HKDevice.property(forKey: key) else {
            return NSPredicate(.invalid("“\(key)” is no property of a device."))
        }
        let node = SampleFilter.Node.series { series in
            guard let device = series.device else { return false }
            guard let value = property(device) else { return allowedValues.isEmpty }
            return allowedValues.contains(value)
        }
        return NSPredicate(.stored(node))
    }

    public static func predicateForObjects(withMetadataKey key: String) -> NSPredicate {
        NSPredicate(.stored(.hasMetadata(key)))
    }

    public static func predicateForObjects(withMetadataKey key: String, allowedValues: [Any])
        -> NSPredicate
    {
        NSPredicate(PredicateCondition("\(HKPredicateKeyPathMetadata).\(key)", in: allowedValues))
    }

    public static func predicateForObjects(
        withMetadataKey key: String, operatorType: NSComparisonPredicate.Operator, value: Any
    ) -> NSPredicate {
        predicate("\(HKPredicateKeyPathMetadata).\(key)", operatorType, value)
    }

    public static func predicateForQuantitySamples(
        with operatorType: NSComparisonPredicate.Operator, quantity: HKQuantity
    ) -> NSPredicate {
        predicate(HKPredicateKeyPathQuantity, operatorType, quantity)
    }

    public static func predicateForCategorySamples(
        with operatorType: NSComparisonPredicate.Operator, value: Int
    )
        -> NSPredicate
    {
        predicate(HKPredicateKeyPathCategoryValue, operatorType, value)
    }

    public static func predicateForWorkouts(with workoutActivityType: HKWorkoutActivityType)
        -> NSPredicate
    {
        NSPredicate(
            PredicateCondition(HKPredicateKeyPathWorkoutType, .equal, workoutActivityType.rawValue))
    }

    public static func predicateForWorkouts(
        with operatorType: NSComparisonPredicate.Operator, duration: TimeInterval
    )
        -> NSPredicate
    {
        predicate(HKPredicateKeyPathWorkoutDuration, operatorType, duration)
    }

    public static func predicateForWorkouts(
        with operatorType: NSComparisonPredicate.Operator, totalDistance: HKQuantity
    ) -> NSPredicate {
        predicate(HKPredicateKeyPathWorkoutTotalDistance, operatorType, totalDistance)
    }

    public static func predicateForWorkouts(
        with operatorType: NSComparisonPredicate.Operator, totalEnergyBurned: HKQuantity
    ) -> NSPredicate {
        predicate(HKPredicateKeyPathWorkoutTotalEnergyBurned, operatorType, totalEnergyBurned)
    }

    public static func predicateForActivitySummary(with dateComponents: DateComponents)
        -> NSPredicate
    {
        NSPredicate(PredicateCondition(HKPredicateKeyPathDateComponents, .equal, dateComponents))
    }

    public static func predicate(
        forActivitySummariesBetweenStart start: DateComponents, end: DateComponents
    )
        -> NSPredicate
    {
        NSPredicate(PredicateCondition(HKPredicateKeyPathDateComponents, from: start, through: end))
    }

    private static func predicate(
        _ keyPath: String, _ operatorType: NSComparisonPredicate.Operator, _ value: Any
    )
        -> NSPredicate
    {
        if operatorType == .in, let values = value as? any Sequence {
            return NSPredicate(PredicateCondition(keyPath, in: values))
        }
        let comparison: SampleFilter.Comparison? =
            switch operatorType {
            case .equalTo: .equal
            case .notEqualTo: .notEqual
            case .lessThan: .less
            case .lessThanOrEqualTo: .lessOrEqual
            case .greaterThan: .greater
            case .greaterThanOrEqualTo: .greaterOrEqual
            case .in: nil
            }
        return NSPredicate(PredicateCondition(keyPath, comparison, value))
    }
}

public protocol HKCategoryValuePredicateProviding: Hashable, RawRepresentable<Int> {}

extension HKCategoryValuePredicateProviding {
    public static func predicateForSamples(equalTo values: Set<Self>) -> NSPredicate {
        NSPredicate(PredicateCondition(HKPredicateKeyPathCategoryValue, in: values.map(\.rawValue)))
    }

    public static func predicateForSamples(
        _ operatorType: NSComparisonPredicate.Operator, value: Self
    ) -> NSPredicate {
        HKQuery.predicateForCategorySamples(with: operatorType, value: value.rawValue)
    }
}
