/// Health Connect measures two things that only look like HealthKit's. They are types of their own.
extension SampleType {
    /// Heart-rate variability as RMSSD, which is not SDNN. Apple has it too since iOS 27.
    public static let heartRateVariabilityRMSSD = SampleType(
        identifier: "HealthConnect.heartRateVariabilityRMSSD")
    /// Active and resting energy together.
    public static let totalEnergyBurned = SampleType(identifier: "HealthConnect.totalEnergyBurned")
}

extension TypeDefinition {
    static let android = [
        TypeDefinition(
            "HealthConnect.heartRateVariabilityRMSSD", "heartRateVariabilityRMSSD", .quantity,
            unit: "ms"),
        TypeDefinition(
            "HealthConnect.totalEnergyBurned", "totalEnergyBurned", .quantity, unit: "kcal",
            aggregation: .cumulative),
    ]
}
