import GenkiStore

public let HKPredicateKeyPathUUID = "UUID"
public let HKPredicateKeyPathSource = "source"
public let HKPredicateKeyPathSourceRevision = "sourceRevision"
public let HKPredicateKeyPathDevice = "device"
public let HKPredicateKeyPathMetadata = "metadata"
public let HKPredicateKeyPathCorrelation = "correlation"
public let HKPredicateKeyPathWorkout = "workout"
public let HKPredicateKeyPathStartDate = "startDate"
public let HKPredicateKeyPathEndDate = "endDate"
public let HKPredicateKeyPathQuantity = "quantity"
public let HKPredicateKeyPathCategoryValue = "value"
public let HKPredicateKeyPathWorkoutType = "workoutType"
public let HKPredicateKeyPathWorkoutDuration = "duration"
public let HKPredicateKeyPathWorkoutTotalDistance = "totalDistance"
public let HKPredicateKeyPathWorkoutTotalEnergyBurned = "totalEnergyBurned"
public let HKPredicateKeyPathDateComponents = "dateComponents"

/// A key path such as `startDate`, or `metadata.HKTimeZone` with a key inside a property.
private struct PredicateKeyPath {
    let property: String
    let key: String?

    init(_ text: String) {
        let parts = text.split(separator: ".", maxSplits: 1).map(String.init)
        property = parts.first ?? ""
        key = parts.dropFirst().first
    }
}

extension PredicateCondition {
    /// The comparison of what a key path names with a value.
    /// - Parameter comparison: Nil for an operator that HealthKit lacks.
    init(_ keyPath: String, _ comparison: SampleFilter.Comparison?, _ value: Any) {
        let path = PredicateKeyPath(keyPath)
        if comparison == .notEqual, let isEqual = Self.comparing(path, .equal, value) {
            self = .not(isEqual)
        } else if let comparison, let condition = Self.comparing(path, comparison, value) {
            self = condition
        } else {
            self = .invalid("“\(keyPath)” cannot be compared with \(type(of: value)) in that way.")
        }
    }

    init(_ keyPath: String, in values: some Sequence) {
        let values = Array(values)
        if keyPath == HKPredicateKeyPathUUID, let ids = values as? [UUID] {
            self = .stored(.ids(ids))
        } else {
            self = .any(values.map { Self(keyPath, .equal, $0) })
        }
    }

    init(_ keyPath: String, from lowest: Any, through highest: Any) {
        self = .all([Self(keyPath, .greaterOrEqual, lowest), Self(keyPath, .lessOrEqual, highest)])
    }

    /// Nil for a key path that always has a value.
    init?(lacking keyPath: String) {
        let path = PredicateKeyPath(keyPath)
        if keyPath == HKPredicateKeyPathCorrelation {
            self = .outsideCorrelations
        } else if path.property == HKPredicateKeyPathMetadata, let key = path.key {
            self = .not(.stored(.hasMetadata(key)))
        } else {
            return nil
        }
    }

    /// Nil where the property, the comparison and the value do not go together.
    private static func comparing(
        _ path: PredicateKeyPath, _ comparison: SampleFilter.Comparison, _ value: Any
    ) -> Self? {
        if path.property == HKPredicateKeyPathDateComponents {
            return comparingDay(comparison, value)
        }
        guard let plainValue = MetadataValue(object: value) else {
            guard comparison == .equal, path.key == nil else { return nil }
            return equating(path.property, withObject: value)
        }
        switch (path.property, path.key, plainValue) {
        case (HKPredicateKeyPathMetadata, let key?, _):
            return comparing(metadataKey: key, comparison, plainValue)
        case (HKPredicateKeyPathDevice, let key?, .text(let text)) where comparison == .equal:
            guard let property = HKDevice.property(forKey: key) else { return nil }
            return .stored(.series { $0.device.flatMap(property) == text })
        default:
            return node(comparing: path.property, comparison, plainValue).map(Self.stored)
        }
    }

    private static func node(
        comparing property: String, _ comparison: SampleFilter.Comparison, _ value: MetadataValue
    ) -> SampleFilter.Node? {
        switch (property, value) {
        case (HKPredicateKeyPathStartDate, .date(let date)):
            return .start(comparison, date)
        case (HKPredicateKeyPathEndDate, .date(let date)):
            return .end(comparison, date)
        case (HKPredicateKeyPathQuantity, .quantity(let quantity)):
            return .quantity(comparison, quantity)
        case (HKPredicateKeyPathCategoryValue, .number(let number)),
            (HKPredicateKeyPathWorkoutType, .number(let number)):
            guard let integer = Int(exactly: number) else { return nil }
            return .number(comparison, integer)
        case (HKPredicateKeyPathWorkoutDuration, .number(let seconds)):
            return .workoutFigure("duration", comparison, seconds)
        case (HKPredicateKeyPathWorkoutTotalDistance, .quantity(let quantity)):
            guard let meters = try? quantity.value(in: "m") else { return nil }
            return .workoutFigure("distance", comparison, meters)
        case (HKPredicateKeyPathWorkoutTotalEnergyBurned, .quantity(let quantity)):
            guard let kilocalories = try? quantity.value(in: "kcal") else { return nil }
            return .workoutFigure("energy", comparison, kilocalories)
        default:
            return nil
        }
    }

    private static func comparing(
        metadataKey key: String, _ comparison: SampleFilter.Comparison, _ value: MetadataValue
    ) -> Self {
        guard case .quantity(let quantity) = value else {
            return .stored(.metadata(key, comparison, value))
        }
        // An export's quantities are text in any unit, which SQL cannot compare.
        return .test { object in
            let found = (object as? HKObject)?.metadata?[key] as? HKQuantity
            return comparison.holds(try? found?.stored.value(in: quantity.unit), quantity.value)
        }
    }

    private static func comparingDay(_ comparison: SampleFilter.Comparison, _ value: Any) -> Self {
        guard let components = value as? DateComponents, let day = Day(components) else {
            return .invalid("The date components of an activity summary need a calendar.")
        }
        return .test { comparison.holds(($0 as? HKActivitySummary)?.day, day) }
    }

    private static func equating(_ property: String, withObject object: Any) -> Self? {
        switch (property, object) {
        case (HKPredicateKeyPathUUID, let id as UUID):
            .stored(.ids([id]))
        case (HKPredicateKeyPathWorkout, let workout as HKWorkout):
            .partOf(workout)
        case (HKPredicateKeyPathSource, let source as HKSource):
            .stored(SampleFilter.source(source.name).node)
        case (HKPredicateKeyPathDevice, let device as HKDevice):
            .stored(.series { $0.device == device.stored })
        case (HKPredicateKeyPathSourceRevision, let revision as HKSourceRevision):
            .stored(.series { revision.matches($0.source) })
        default:
            nil
        }
    }
}

extension HKSourceRevision {
    fileprivate func matches(_ stored: Source) -> Bool {
        guard stored.name == source.name else { return false }
        return version == HKSourceRevisionAnyVersion || version == stored.version
    }
}
