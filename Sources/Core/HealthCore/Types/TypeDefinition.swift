/// One row of the catalogue.
final class TypeDefinition: Sendable {
    let identifier: String
    let name: String
    let kind: SampleType.Kind
    let canonicalUnit: String?
    let customaryUnit: String?
    let aggregation: SampleType.Aggregation?
    let valuePrefix: String
    let values: [CategoryValue]

    init(
        _ identifier: String, _ name: String, _ kind: SampleType.Kind, unit: String? = nil,
        customary: String? = nil,
        aggregation: SampleType.Aggregation? = nil, prefix: String = "",
        values: KeyValuePairs<String, Int> = [:]
    ) {
        self.identifier = identifier
        self.name = name
        self.kind = kind
        canonicalUnit = unit
        customaryUnit = customary ?? unit
        self.aggregation = aggregation
        valuePrefix = prefix
        self.values = values.map { CategoryValue(rawValue: $0.value, name: $0.key) }
    }

    static let catalogue = all + android + records

    static let byIdentifier: [String: TypeDefinition] = {
        let definitions = catalogue + eventTotals.values
        var table = Dictionary(uniqueKeysWithValues: definitions.map { ($0.identifier, $0) })
        // HealthKit gained this measure after Genki had it from Android.
        table["HKQuantityTypeIdentifierHeartRateVariabilityRMSSD"] =
            table["HealthConnect.heartRateVariabilityRMSSD"]
        // Apple renamed this constant and kept its old text.
        table["HKCategoryTypeIdentifierEnvironmentalAudioExposureEvent"] =
            table["HKCategoryTypeIdentifierAudioExposureEvent"]
        return table
    }()
}
