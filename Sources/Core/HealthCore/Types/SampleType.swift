/// A kind of health data, known by Apple's identifier.
///
/// ```swift
/// let steps = SampleType.stepCount
/// let fromNextYear = SampleType(identifier: "HKQuantityTypeIdentifierSomethingNew")
/// ```
///
/// ``CumulativeType``, ``DiscreteType`` and ``CategoryType`` are its compile-time twins.
public struct SampleType: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// What a sample of the type holds.
    @nonexhaustive
    public enum Kind: String, Sendable {
        /// A number with a unit.
        case quantity
        /// One of a list of values.
        case category
        /// Samples that belong together.
        case correlation
        /// A workout.
        case workout
        /// An ECG, an audiogram, a state of mind, a dose or a provider's record.
        case record
    }

    /// How the samples of a quantity type combine over time.
    @nonexhaustive
    public enum Aggregation: String, Sendable {
        /// They add up, as steps do.
        case cumulative
        /// Their plain mean is their average.
        case discreteArithmetic
        /// Their average is weighted by length; a sample shorter than a second weighs one second.
        case discreteTemporallyWeighted
        /// They are decibels: the sound energy is averaged, weighted by length.
        case discreteEquivalentContinuousLevel
    }

    /// Apple's identifier, such as `HKQuantityTypeIdentifierStepCount`.
    public let identifier: String
    private let definition: TypeDefinition?

    /// The type with an identifier, whether or not Genki has seen it before.
    public init(identifier: String) {
        definition = TypeDefinition.byIdentifier[identifier] ?? .ofAutoExportMetric(identifier)
        self.identifier = definition?.identifier ?? identifier
    }

    /// Every type in Genki's catalogue.
    public static let all: [SampleType] = TypeDefinition.catalogue.map {
        SampleType(identifier: $0.identifier)
    }

    /// Workouts of every activity.
    public static let workout = SampleType(identifier: "HKWorkoutTypeIdentifier")

    /// Whether the type is in Genki's catalogue.
    public var isKnown: Bool { definition != nil }

    /// What a sample of the type holds. For an unknown type, the identifier's prefix tells.
    public var kind: Kind {
        if let definition { return definition.kind }
        if identifier.hasPrefix("HKCategory") { return .category }
        return identifier.hasPrefix("HKCorrelation") ? .correlation : .quantity
    }

    /// The Swift name, such as `stepCount`.
    public var name: String {
        if let definition { return definition.name }
        let family =
            identifier.firstRange(of: "TypeIdentifier") ?? identifier.firstRange(of: "HKDataType")
        guard let family else { return identifier }
        return String(identifier[family.upperBound...]).lowercasingFirst
    }

    /// HealthKit's own unit for the type, where it is a known quantity.
    public var canonicalUnit: HealthUnit? { definition?.canonicalUnit.map { HealthUnit($0) } }

    /// The metric unit that people usually read the type in: `count/min` where the canonical one is
    /// `count/s`.
    public var customaryUnit: HealthUnit? { definition?.customaryUnit.map { HealthUnit($0) } }

    /// How a quantity type's samples combine. An unknown one is averaged, since a sum could be
    /// nonsense.
    public var aggregation: Aggregation? {
        kind == .quantity ? definition?.aggregation ?? .discreteArithmetic : nil
    }

    /// The values of a known category type.
    public var categoryValues: [CategoryValue] { definition?.values ?? [] }

    /// The identifier.
    public var description: String { identifier }

    /// Compares identifiers.
    public static func == (left: SampleType, right: SampleType) -> Bool {
        left.identifier == right.identifier
    }

    /// Orders by identifier.
    public static func < (left: SampleType, right: SampleType) -> Bool {
        left.identifier < right.identifier
    }

    /// Hashes the identifier.
    public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }

    /// Whether its samples are what an import counts: not workouts, and not correlations, which
    /// repeat others.
    package var isQuantityOrCategory: Bool { kind == .quantity || kind == .category }

    /// Whether an app's samples of no length stand for its total of the day, as Garmin Connect
    /// writes them.
    package var hasDailyAppTotals: Bool {
        let families = ["StepCount", "Distance", "EnergyBurned", "FlightsClimbed"]
        return aggregation == .cumulative && families.contains(where: identifier.contains)
    }

    /// Whether a unit converts to the type's own. A type that has none takes any.
    func isMeasurable(in unit: HealthUnit) -> Bool {
        // Nearly every sample has the customary unit, and comparing it saves parsing the other.
        if unit.symbol == definition?.customaryUnit { return true }
        guard let canonicalUnit else { return true }
        return unit.isConvertible(to: canonicalUnit)
    }

    /// What an export writes before a value's name, such as `HKCategoryValueSleepAnalysis`.
    package var categoryValuePrefix: String { definition?.valuePrefix ?? "" }
}
