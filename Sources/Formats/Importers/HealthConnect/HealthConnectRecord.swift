import HealthCore

/// The kinds of record that Health Connect Webhook sends, and its words for them.
enum HealthConnectRecord {
    struct Measure {
        let type: SampleType
        /// The member of an entry that holds the number.
        let valueKey: String
        let unit: HealthUnit

        fileprivate init(_ type: SampleType, _ valueKey: String, _ unit: HealthUnit) {
            self.type = type
            self.valueKey = valueKey
            self.unit = unit
        }
    }

    /// A record whose member `valueKey` is one of Health Connect's numbers.
    struct Observation {
        let type: SampleType
        /// Nil for a record that only says that something happened.
        let valueKey: String?
        /// The name of HealthKit's value for each number.
        let values: [Int: String]
    }

    /// One number, or for a meal several, of which each may be missing.
    case measures([Measure])
    case observation(Observation)
    case sexualActivity
    case bloodPressure
    case sleep
    case exercise

    /// - Parameter key: The payload's name for an array of records.
    init?(key: String) {
        switch key {
        case "blood_pressure": self = .bloodPressure
        case "sleep": self = .sleep
        case "exercise": self = .exercise
        case "sexual_activity": self = .sexualActivity
        case "nutrition": self = .measures(Self.nutrients)
        default:
            if let measure = Self.measures[key] {
                self = .measures([measure])
            } else if let observation = Self.observations[key] {
                self = .observation(observation)
            } else {
                return nil
            }
        }
    }

    /// A stage may be a number, `DEEP` or `STAGE_TYPE_DEEP`.
    static func everydayWord(forStage name: String) -> String {
        let word = String(name.folded.trimmingPrefix("stagetype"))
        return stages[word] ?? word
    }

    private static let measures: [String: Measure] = [
        "steps": Measure(.stepCount, "count", "count"),
        "distance": Measure(.distanceWalkingRunning, "meters", "m"),
        "active_calories": Measure(.activeEnergyBurned, "calories", "kcal"),
        "total_calories": Measure(.totalEnergyBurned, "calories", "kcal"),
        "hydration": Measure(.dietaryWater, "liters", "L"),
        "heart_rate": Measure(.heartRate, "bpm", "count/min"),
        "resting_heart_rate": Measure(.restingHeartRate, "bpm", "count/min"),
        "weight": Measure(.bodyMass, "kilograms", "kg"),
        "height": Measure(.height, "meters", "m"),
        "oxygen_saturation": Measure(.oxygenSaturation, "percentage", "%"),
        "heart_rate_variability": Measure(.heartRateVariabilityRMSSD, "rmssd_millis", "ms"),
        "blood_glucose": Measure(
            .bloodGlucose, "mmol_per_liter", UnitOf.millimolesOfGlucosePerLiter.erased),
        "body_temperature": Measure(.bodyTemperature, "celsius", "degC"),
        "basal_body_temperature": Measure(.basalBodyTemperature, "celsius", "degC"),
        "respiratory_rate": Measure(.respiratoryRate, "rate", "count/min"),
        "body_fat": Measure(.bodyFatPercentage, "percentage", "%"),
        "lean_body_mass": Measure(.leanBodyMass, "kilograms", "kg"),
        "vo2_max": Measure(.vo2Max, "ml_per_kg_per_min", "ml/(kg*min)"),
    ]

    private static let nutrients = [
        Measure(.dietaryEnergyConsumed, "calories", "kcal"),
        Measure(.dietaryProtein, "protein_grams", "g"),
        Measure(.dietaryCarbohydrates, "carbs_grams", "g"),
        Measure(.dietaryFatTotal, "fat_grams", "g"),
        Measure(.dietarySugar, "sugar_grams", "g"),
        Measure(.dietarySodium, "sodium_grams", "g"),
        Measure(.dietaryFiber, "dietary_fiber_grams", "g"),
    ]

    private static let observations = [
        "menstruation_flow": Observation(
            type: .menstrualFlow, valueKey: "flow",
            values: [0: "unspecified", 1: "light", 2: "medium", 3: "heavy"]),
        "menstruation_period": Observation(
            type: .menstrualFlow, valueKey: nil, values: [0: "unspecified"]),
        "intermenstrual_bleeding": Observation(
            type: .intermenstrualBleeding, valueKey: nil, values: [0: "notApplicable"]),
        "ovulation_test": Observation(
            type: .ovulationTestResult, valueKey: "result",
            values: [0: "indeterminate", 1: "positive", 2: "estrogenSurge", 3: "negative"]),
        "cervical_mucus": Observation(
            type: .cervicalMucusQuality, valueKey: "appearance",
            values: [1: "dry", 2: "sticky", 3: "creamy", 4: "watery", 5: "eggWhite"]),
    ]

    private static let stages = [
        "0": "asleep", "1": "awake", "2": "asleep", "3": "awake", "4": "core", "5": "deep",
        "6": "rem", "7": "awake", "unknown": "asleep", "outofbed": "awake", "awakeinbed": "awake",
    ]
}
