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
        let lower: SampleFilter.Node? = startDate.map {
            options.contains(.strictStartDate)
                ? .start(.greaterOrEqual, $0) : .end(.greaterOrEqual, $0)
        }
        let upper: SampleFilter.Node? = endDate.map {
            options.contains(.strictEndDate) ? .end(.less, $0) : .start(.less, $0)
        }
        return NSPredicate(.all([lower, upper].compactMap { $0.map(Condition.stored) }))
    }

    public static func predicateForObject(with uuid: UUID) -> NSPredicate {
        predicateForObjects(with: [uuid])
    }
    public static func predicateForObjects(with uuids: Set<UUID>) -> NSPredicate {
        NSPredicate(Condition(HKPredicateKeyPathUUID, in: uuids))
    }
    public static func predicateForObjects(from source: HKSource) -> NSPredicate {
        predicateForObjects(from: [source])
    }
    public static func predicateForObjects(from sources: Set<HKSource>) -> NSPredicate {
        NSPredicate(Condition(HKPredicateKeyPathSource, in: sources))
    }
    public static func predicateForObjects(from devices: Set<HKDevice>) -> NSPredicate {
        NSPredicate(Condition(HKPredicateKeyPathDevice, in: devices))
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
        NSPredicate(Condition(HKPredicateKeyPathSourceRevision, in: sourceRevisions))
    }

    /// An empty set matches the devices that lack the property.
    public static func predicateForObjects(
        withDeviceProperty key: String, allowedValues: Set<String>
    ) -> NSPredicate {
        guard let property = HKDevice.property(forKey: key) else {
            return NSPredicate(.invalid("“\(key)” is no property of a device."))
        }
        let allowed: Set<String?> =
            allowedValues.isEmpty ? [nil] : Set(allowedValues.map(Optional.some))
        return NSPredicate(
            .stored(.series { $0.device.map { allowed.contains(property($0)) } ?? false }))
    }

    public static func predicateForObjects(withMetadataKey key: String) -> NSPredicate {
        NSPredicate(.stored(.hasMetadata(key)))
    }

    public static func predicateForObjects(withMetadataKey key: String, allowedValues: [Any])
        -> NSPredicate
    {
        NSPredicate(Condition("\(HKPredicateKeyPathMetadata).\(key)", in: allowedValues))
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
        NSPredicate(Condition(HKPredicateKeyPathWorkoutType, .equal, workoutActivityType.rawValue))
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
        NSPredicate(Condition(HKPredicateKeyPathDateComponents, .equal, dateComponents))
    }

    public static func predicate(
        forActivitySummariesBetweenStart start: DateComponents, end: DateComponents
    )
        -> NSPredicate
    {
        let key = HKPredicateKeyPathDateComponents
        return NSPredicate(
            .all([Condition(key, .greaterOrEqual, start), Condition(key, .lessOrEqual, end)]))
    }

    private static func predicate(
        _ keyPath: String, _ operatorType: NSComparisonPredicate.Operator, _ value: Any
    )
        -> NSPredicate
    {
        if operatorType == .in, let values = value as? any Sequence {
            return NSPredicate(Condition(keyPath, in: values))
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
        return NSPredicate(Condition(keyPath, comparison, value))
    }
}

public protocol HKCategoryValuePredicateProviding: Hashable, RawRepresentable<Int> {}

extension HKCategoryValuePredicateProviding {
    public static func predicateForSamples(equalTo values: Set<Self>) -> NSPredicate {
        NSPredicate(Condition(HKPredicateKeyPathCategoryValue, in: values.map(\.rawValue)))
    }

    public static func predicateForSamples(
        _ operatorType: NSComparisonPredicate.Operator, value: Self
    ) -> NSPredicate {
        HKQuery.predicateForCategorySamples(with: operatorType, value: value.rawValue)
    }
}
