/// HealthKit's metadata keys that importers write, and that Genki does not act on.
enum HealthKitKey {
    static let foodType = "HKFoodType"
    static let heartRateThreshold = "HKHeartRateEventThreshold"
    static let menstrualCycleStart = "HKMenstrualCycleStart"
    static let protectionUsed = "HKSexualActivityProtectionUsed"
}
