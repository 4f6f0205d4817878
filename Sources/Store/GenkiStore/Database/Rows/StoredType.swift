import HealthCore

/// A row of the table `type`: a sample type, as this store numbers it.
struct StoredType {
    let id: Int
    let sampleType: SampleType
    /// The unit of the type's daily tallies; nil for a type that is no quantity.
    let unit: HealthUnit?

    var hasDailyTallies: Bool { unit != nil }
    var aggregation: SampleType.Aggregation { sampleType.aggregation ?? .discreteArithmetic }
}
