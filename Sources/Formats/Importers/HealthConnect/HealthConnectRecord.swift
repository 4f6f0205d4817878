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

    case measure(Measure)
    case bloodPressure
    case sleep
    case exercise

    /// - Parameter key: The payload's name for an array of records.
    init?(key: String) {
        switch key {
        case "blood_pressure": self = .bloodPressure
        case "sleep": self = .sleep
        case "exercise": self = .exercise
        default:
            guard let measure = Self.measures[key] else { return nil }
            self = .measure(measure)
        }
    }

    static func activity(ofExercise name: String) -> WorkoutActivity? {
        exercises[name] ?? WorkoutActivity(everydayName: name)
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
        "respiratory_rate": Measure(.respiratoryRate, "rate", "count/min"),
        "body_fat": Measure(.bodyFatPercentage, "percentage", "%"),
        "lean_body_mass": Measure(.leanBodyMass, "kilograms", "kg"),
        "vo2_max": Measure(.vo2Max, "ml_per_kg_per_min", "ml/(kg*min)"),
    ]

    /// Health Connect's numbers, which the app may send in place of names.
    private static let exercises: [String: WorkoutActivity] = [
        "0": .other, "8": .cycling, "9": .cycling, "37": .hiking, "56": .running, "57": .running,
        "70": .traditionalStrengthTraining, "73": .swimming, "74": .swimming, "79": .walking,
        "83": .yoga,
    ]

    private static let stages = [
        "0": "asleep", "1": "awake", "2": "asleep", "3": "awake", "4": "core", "5": "deep",
        "6": "rem", "7": "awake", "unknown": "asleep", "outofbed": "awake", "awakeinbed": "awake",
    ]
}
