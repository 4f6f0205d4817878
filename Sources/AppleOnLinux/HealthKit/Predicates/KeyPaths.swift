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

extension Condition {
    /// The comparison of what a key path names with a value. Nil stands for an operator that HealthKit lacks.
    init(_ keyPath: String, _ comparison: SampleFilter.Comparison?, _ value: Any) {
        let parts = keyPath.split(separator: ".", maxSplits: 1).map(String.init)
        let condition = comparison.flatMap { comparison in
            comparison == .notEqual
                ? Self.comparing(parts, .equal, value).map(Condition.not)
                : Self.comparing(parts, comparison, value)
        }
        self =
            condition
            ?? .invalid("“\(keyPath)” cannot be compared with \(type(of: value)) in that way.")
    }

    init(_ keyPath: String, in values: some Sequence) {
        let values = Array(values)
        if keyPath == HKPredicateKeyPathUUID, let ids = values as? [UUID] {
            self = .stored(.ids(ids))
        } else {
            self = .any(values.map { Condition(keyPath, .equal, $0) })
        }
    }

    /// Nil for a key path that always has a value.
    init?(lacking keyPath: String) {
        let metadata = HKPredicateKeyPathMetadata + "."
        if keyPath == HKPredicateKeyPathCorrelation {
            self = .outsideCorrelations
        } else if keyPath.hasPrefix(metadata) {
            self = .not(.stored(.hasMetadata(String(keyPath.dropFirst(metadata.count)))))
        } else {
            return nil
        }
    }

    private static func comparing(
        _ path: [String], _ comparison: SampleFilter.Comparison, _ value: Any
    ) -> Condition? {
        switch (path.first, MetadataValue(object: value)) {
        case (HKPredicateKeyPathStartDate, .date(let date)):
            return .stored(.start(comparison, date))
        case (HKPredicateKeyPathEndDate, .date(let date)): return .stored(.end(comparison, date))
        case (HKPredicateKeyPathQuantity, .quantity(let quantity)):
            return .stored(.quantity(comparison, quantity))
        case (HKPredicateKeyPathCategoryValue, .number(let number)),
            (HKPredicateKeyPathWorkoutType, .number(let number)):
            return Int(exactly: number).map { .stored(.number(comparison, $0)) }
        case (HKPredicateKeyPathWorkoutDuration, .number(let seconds)):
            return .stored(.workoutFigure("duration", comparison, seconds))
        case (HKPredicateKeyPathWorkoutTotalDistance, .quantity(let quantity)):
            return (try? quantity.value(in: "m")).map {
                .stored(.workoutFigure("distance", comparison, $0))
            }
        case (HKPredicateKeyPathWorkoutTotalEnergyBurned, .quantity(let quantity)):
            return (try? quantity.value(in: "kcal")).map {
                .stored(.workoutFigure("energy", comparison, $0))
            }
        case (HKPredicateKeyPathMetadata, .quantity(let quantity)) where path.count == 2:
            // An export's quantities are text in any unit, which SQL cannot compare.
            return .test { object in
                let found = (object as? HKObject)?.metadata?[path[1]] as? HKQuantity
                return comparison.holds(try? found?.stored.value(in: quantity.unit), quantity.value)
            }
        case (HKPredicateKeyPathMetadata, let value?) where path.count == 2:
            return .stored(.metadata(path[1], comparison, value))
        case (HKPredicateKeyPathDevice, .text(let text))
        where path.count == 2 && comparison == .equal:
            return HKDevice.property(forKey: path[1]).map { property in
                .stored(.series { $0.device.flatMap(property) == text })
            }
        case (HKPredicateKeyPathDateComponents, _):
            guard let day = (value as? DateComponents).flatMap({ Day($0) }) else {
                return .invalid("The date components of an activity summary need a calendar.")
            }
            return .test { comparison.holds(($0 as? HKActivitySummary)?.day, day) }
        default: return comparison == .equal && path.count == 1 ? equating(path[0], value) : nil
        }
    }

    private static func equating(_ key: String, _ value: Any) -> Condition? {
        switch (key, value) {
        case (HKPredicateKeyPathUUID, let id as UUID): .stored(.ids([id]))
        case (HKPredicateKeyPathWorkout, let workout as HKWorkout): .partOf(workout)
        case (HKPredicateKeyPathSource, let source as HKSource):
            .stored(SampleFilter.source(source.name).node)
        case (HKPredicateKeyPathDevice, let device as HKDevice):
            .stored(.series { $0.device == device.stored })
        case (HKPredicateKeyPathSourceRevision, let revision as HKSourceRevision):
            .stored(
                .series {
                    $0.source.name == revision.source.name
                        && [$0.source.version, HKSourceRevisionAnyVersion].contains(
                            revision.version)
                })
        default: nil
        }
    }
}
