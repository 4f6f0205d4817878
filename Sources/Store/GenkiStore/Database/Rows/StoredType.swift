import HealthCore

/// A row of the table `type`: a sample type, as this store numbers it.
struct StoredType {
    let id: Int
    let sampleType: SampleType
    /// The unit of the type's daily tallies; nil for a type that is no quantity.
    let unit: HealthUnit?
    /// Kept here, since loops over rows ask for it.
    let aggregation: SampleType.Aggregation

    init(id: Int, sampleType: SampleType, unit: HealthUnit?) {
        self.id = id
        self.sampleType = sampleType
        self.unit = unit
        aggregation = sampleType.aggregation ?? .discreteArithmetic
    }

    var hasDailyTallies: Bool { unit != nil }
}
