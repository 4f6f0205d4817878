import HealthCore

/// Health Auto Export's own words for types, units and sleep stages.
enum AutoExportNames {
    /// Most names are HealthKit's in snake case, nutrients without their "dietary".
    static func type(of name: String) -> SampleType? {
        renamed[name] ?? quantities[name.folded] ?? quantities["dietary" + name.folded]
    }

    static func unit(_ text: String, of type: SampleType) -> HealthUnit {
        if type == .bloodGlucose, text.lowercased() == "mmol/l" {
            return UnitOf.millimolesOfGlucosePerLiter.erased
        }
        return HealthUnit(units[text.lowercased()] ?? text)
    }

    static func sleepStage(_ name: String) -> CategoryValue {
        let word = Substring(name.folded)
        let stage = stages.first { $0.words.split(separator: " ").contains(word) }?.stage
        return stage.map { SampleType.sleepAnalysis.categoryValue($0.rawValue) }
            ?? SampleType.sleepAnalysis.categoryValue(named: name)
    }

    private static let quantities = Dictionary(
        uniqueKeysWithValues: SampleType.all.filter { $0.kind == .quantity }.map {
            ($0.name.folded, $0)
        })

    private static let renamed: [String: SampleType] = [
        "active_energy": .activeEnergyBurned, "resting_energy": .basalEnergyBurned,
        "walking_running_distance": .distanceWalkingRunning,
        "cycling_distance": .distanceCycling, "swimming_distance": .distanceSwimming,
        "wheelchair_distance": .distanceWheelchair,
        "wheelchair_push_count": .pushCount, "weight_body_mass": .bodyMass,
        "weight_&_body_mass": .bodyMass,
        "heart_rate_variability": .heartRateVariabilitySDNN,
        "blood_oxygen_saturation": .oxygenSaturation,
        "cardio_recovery": .heartRateRecoveryOneMinute,
        "walking_heart_rate": .walkingHeartRateAverage,
        "dietary_energy": .dietaryEnergyConsumed,
        "total_fat": .dietaryFatTotal, "saturated_fat": .dietaryFatSaturated,
        "monounsaturated_fat": .dietaryFatMonounsaturated,
        "polyunsaturated_fat": .dietaryFatPolyunsaturated, "stair_speed_up": .stairAscentSpeed,
        "stair_speed_down": .stairDescentSpeed,
        "six_minute_walking_test_distance": .sixMinuteWalkTestDistance,
        "swim_stroke_count": .swimmingStrokeCount,
        "number_of_time_fallen": .numberOfTimesFallen,
        "alcohol_consumption": .numberOfAlcoholicBeverages,
        "breathing_disturbances": .appleSleepingBreathingDisturbances,
        "environmental_audio": .environmentalAudioExposure,
        "headphone_audio": .headphoneAudioExposure, "underwater_temperature": .waterTemperature,
    ]

    private static let units = [
        "": "count", "steps": "count", "bpm": "count/min", "spm": "count/min", "rpm": "count/min",
        "lbs": "lb",
        "km/h": "km/hr", "kmph": "km/hr",
        "mph": "mi/hr", "°c": "degC", "°f": "degF", "kj": "kJ", "kcal": "kcal",
    ]

    private static let stages: [(stage: Night.Stage, words: String)] = [
        (
            .inBed,
            "inbed imbett aulit encama enlacama aletto nacama isängen 就寝 就寝中 在床上 卧床 躺在床上 취침 впостели"
        ),
        (
            .awake,
            "awake wach éveil éveillé despierto sveglio veglia acordado wakker vaken 覚醒 清醒 清醒时间 비수면 бодрствование"
        ),
        (
            .asleepCore,
            "core light kern lent léger essentiel esencial ligero principale essencial kärn コア 核心 核心睡眠 코어 базовый"
        ),
        (.asleepDeep, "deep tief profond profundo profondo diep djup 深い 深度 深度睡眠 深層 깊은 глубокий"),
        (.asleepREM, "rem paradoxal レム 快速动眼 快速眼动 快速动眼睡眠 快速動眼 렘 быстрый"),
        (
            .asleepUnspecified,
            "asleep unspecified sleeping schlafend schlaf endormi sommeil dormido addormentato dormindo slaap 睡眠 睡眠中 睡着 수면 сон"
        ),
    ]
}
