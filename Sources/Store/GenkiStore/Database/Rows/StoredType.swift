import HealthCore

/// A row of the table `type`: a sample type, as this store numbers it.
struct StoredType {
    let id: Int
    let sampleType: SampleType
    /// The unit of the type's daily tallies; nil for a type that is no quantity.
    let unit: HealthUnit?
    /// These three are kept here, since loops over rows ask for them.
    let aggregation: SampleType.Aggregation
    let kind: SampleType.Kind
    let hash: Int

    init(id: Int, sampleType: SampleType, unit: HealthUnit?) {
        self.id = id
        self.sampleType = sampleType
        self.unit = unit
        aggregation = sampleType.aggregation ?? .discreteArithmetic
        kind = sampleType.kind
        hash = SampleKey.hash(of: sampleType)
    }

    var hasDailyTallies: Bool { unit != nil }
}
