import HealthCore

/// The database that Android's Health Connect exports.
extension Maker {
    static let healthConnect = Maker(
        name: "Health Connect",
        files: [
            FileKind(matches: isHealthConnect) { file, download in
                try HealthConnectDatabase.read(file, into: download)
            }
        ],
        distancesIncludeRides: true)

    @Sendable private static func isHealthConnect(_ clues: FileClues) -> Bool {
        guard let head = clues.databaseHead else { return false }
        return head.firstRange(of: "_record_table".utf8) != nil
            || clues.fileName.contains("health_connect")
    }
}

/// Its columns, units and numbers. A table's name is given less its `_record_table`.
enum HealthConnectTables {
    /// What adds up over a time. Energy is in small calories, and masses are in grams.
    static let amounts: KeyValuePairs<String, Column> = [
        "steps": Column("count", .stepCount),
        "wheelchair_pushes": Column("count", .pushCount),
        "distance": Column("distance", .distanceWalkingRunning, "m"),
        "floors_climbed": Column("floors", .flightsClimbed),
        "active_calories_burned": Column("energy", .activeEnergyBurned, over: 1000),
        "total_calories_burned": Column("energy", .totalEnergyBurned, over: 1000),
    ]

    /// The same, where records that overlap are not one thing counted twice.
    static let intakes: KeyValuePairs<String, Column> = [
        "hydration": Column("volume", .dietaryWater, "L"),
        "nutrition": Column("energy", .dietaryEnergyConsumed, over: 1000),
        "nutrition": Column("caffeine", .dietaryCaffeine, "g"),
        "nutrition": Column("protein", .dietaryProtein, "g"),
        "nutrition": Column("total_carbohydrate", .dietaryCarbohydrates, "g"),
        "nutrition": Column("total_fat", .dietaryFatTotal, "g"),
    ]

    static let readings: KeyValuePairs<String, Column> = [
        "weight": Column("weight", .bodyMass, "kg", over: 1000),
        "lean_body_mass": Column("mass", .leanBodyMass, "kg", over: 1000),
        "height": Column("height", .height, "m"),
        "body_fat": Column("percentage", .bodyFatPercentage),
        "oxygen_saturation": Column("percentage", .oxygenSaturation),
        "resting_heart_rate": Column("beats_per_minute", .restingHeartRate),
        "respiratory_rate": Column("rate", .respiratoryRate),
        "heart_rate_variability_rmssd": Column(
            "heart_rate_variability_millis", .heartRateVariabilityRMSSD),
        "blood_glucose": Column("level", .bloodGlucose, UnitOf.millimolesOfGlucosePerLiter.erased),
        "body_temperature": Column("temperature", .bodyTemperature, "degC"),
        "basal_body_temperature": Column("temperature", .basalBodyTemperature, "degC"),
        "vo2_max": Column("vo2_milliliters_per_minute_kilogram", .vo2Max),
    ]

    static let stages: [Int: Night.Stage] = [
        0: .asleepUnspecified, 1: .awake, 2: .asleepUnspecified, 3: .awake, 4: .asleepCore,
        5: .asleepDeep, 6: .asleepREM, 7: .awake,
    ]

    /// By the platform's numbers, which are not those of the library that the webhook uses.
    static let exercises = [
        "other_workout", "badminton", "baseball", "basketball", "biking", "biking_stationary",
        "boot_camp", "boxing", "calisthenics", "cricket", "dancing", "exercise_class", "fencing",
        "football_american", "football_australian", "frisbee_disc", "golf", "guided_breathing",
        "gymnastics", "handball", "high_intensity_interval_training", "hiking", "ice_hockey",
        "ice_skating", "martial_arts", "paddling", "paragliding", "pilates", "racquetball",
        "rock_climbing", "roller_hockey", "rowing", "rugby", "running", "running_treadmill",
        "sailing", "scuba_diving", "skating", "skiing", "snowboarding", "snowshoeing", "soccer",
        "softball", "squash", "stair_climbing", "strength_training", "stretching", "surfing",
        "swimming_open_water", "swimming_pool", "table_tennis", "tennis", "volleyball", "walking",
        "water_polo", "weightlifting", "wheelchair", "yoga", "other_workout",
        "stair_climbing_machine", "elliptical", "rowing_machine",
    ]

    static let recordedByHand = 3
    static let categoryOfActivity = 1
    static let categoryOfSleep = 5
}
