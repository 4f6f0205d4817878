import HealthCore

/// Health Auto Export's own names for types.
enum AutoExportNames {
    /// Most names are HealthKit's in snake case, nutrients without their "dietary".
    static func type(ofMetric name: String) -> SampleType? {
        renamed[name] ?? quantities[name.folded] ?? quantities["dietary" + name.folded]
    }

    /// By folded name.
    private static let quantities: [String: SampleType] = {
        let types = SampleType.all.filter { $0.kind == .quantity }
        return Dictionary(uniqueKeysWithValues: types.map { ($0.name.folded, $0) })
    }()

    private static let renamed: [String: SampleType] = [
        "active_energy": .activeEnergyBurned,
        "resting_energy": .basalEnergyBurned,
        "walking_running_distance": .distanceWalkingRunning,
        "cycling_distance": .distanceCycling,
        "swimming_distance": .distanceSwimming,
        "wheelchair_distance": .distanceWheelchair,
        "wheelchair_push_count": .pushCount,
        "weight_body_mass": .bodyMass,
        "weight_&_body_mass": .bodyMass,
        "heart_rate_variability": .heartRateVariabilitySDNN,
        "blood_oxygen_saturation": .oxygenSaturation,
        "cardio_recovery": .heartRateRecoveryOneMinute,
        "walking_heart_rate": .walkingHeartRateAverage,
        "dietary_energy": .dietaryEnergyConsumed,
        "total_fat": .dietaryFatTotal,
        "saturated_fat": .dietaryFatSaturated,
        "monounsaturated_fat": .dietaryFatMonounsaturated,
        "polyunsaturated_fat": .dietaryFatPolyunsaturated,
        "stair_speed_up": .stairAscentSpeed,
        "stair_speed_down": .stairDescentSpeed,
        "six_minute_walking_test_distance": .sixMinuteWalkTestDistance,
        "swim_stroke_count": .swimmingStrokeCount,
        "number_of_time_fallen": .numberOfTimesFallen,
        "alcohol_consumption": .numberOfAlcoholicBeverages,
        "breathing_disturbances": .appleSleepingBreathingDisturbances,
        "environmental_audio": .environmentalAudioExposure,
        "headphone_audio": .headphoneAudioExposure,
        "underwater_temperature": .waterTemperature,
    ]
}
