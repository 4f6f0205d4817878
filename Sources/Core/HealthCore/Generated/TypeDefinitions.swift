// Written by Tools/generate-catalog from the tables in Catalog/.

extension TypeDefinition {
    static let all: [TypeDefinition] = [
        TypeDefinition(
            "HKQuantityTypeIdentifierActiveEnergyBurned", "activeEnergyBurned", .quantity,
            unit: "kcal", customary: "kcal", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierAppleExerciseTime", "appleExerciseTime", .quantity,
            unit: "min", customary: "min", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierAppleMoveTime", "appleMoveTime", .quantity, unit: "min",
            customary: "min", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierAppleSleepingBreathingDisturbances",
            "appleSleepingBreathingDisturbances", .quantity, unit: "count", customary: "count",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierAppleSleepingWristTemperature",
            "appleSleepingWristTemperature", .quantity, unit: "degC", customary: "degC",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierAppleStandTime", "appleStandTime", .quantity, unit: "min",
            customary: "min", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierAppleWalkingSteadiness", "appleWalkingSteadiness", .quantity,
            unit: "%", customary: "%", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierAtrialFibrillationBurden", "atrialFibrillationBurden",
            .quantity, unit: "%", customary: "%", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierBasalBodyTemperature", "basalBodyTemperature", .quantity,
            unit: "degC", customary: "degC", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBasalEnergyBurned", "basalEnergyBurned", .quantity,
            unit: "kcal", customary: "kcal", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierBloodAlcoholContent", "bloodAlcoholContent", .quantity,
            unit: "%", customary: "%", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBloodGlucose", "bloodGlucose", .quantity, unit: "mg/dL",
            customary: "mg/dL", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBloodPressureDiastolic", "bloodPressureDiastolic", .quantity,
            unit: "mmHg", customary: "mmHg", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBloodPressureSystolic", "bloodPressureSystolic", .quantity,
            unit: "mmHg", customary: "mmHg", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBodyFatPercentage", "bodyFatPercentage", .quantity, unit: "%",
            customary: "%", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBodyMass", "bodyMass", .quantity, unit: "kg", customary: "kg",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBodyMassIndex", "bodyMassIndex", .quantity, unit: "count",
            customary: "count", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierBodyTemperature", "bodyTemperature", .quantity, unit: "degC",
            customary: "degC", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierCrossCountrySkiingSpeed", "crossCountrySkiingSpeed", .quantity,
            unit: "m/s", customary: "m/s", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierCyclingCadence", "cyclingCadence", .quantity,
            unit: "count/min", customary: "count/min", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierCyclingFunctionalThresholdPower",
            "cyclingFunctionalThresholdPower", .quantity, unit: "W", customary: "W",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierCyclingPower", "cyclingPower", .quantity, unit: "W",
            customary: "W", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierCyclingSpeed", "cyclingSpeed", .quantity, unit: "m/s",
            customary: "km/hr", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryBiotin", "dietaryBiotin", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryCaffeine", "dietaryCaffeine", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryCalcium", "dietaryCalcium", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryCarbohydrates", "dietaryCarbohydrates", .quantity,
            unit: "g", customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryChloride", "dietaryChloride", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryCholesterol", "dietaryCholesterol", .quantity,
            unit: "g", customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryChromium", "dietaryChromium", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryCopper", "dietaryCopper", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryEnergyConsumed", "dietaryEnergyConsumed", .quantity,
            unit: "kcal", customary: "kcal", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryFatMonounsaturated", "dietaryFatMonounsaturated",
            .quantity, unit: "g", customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryFatPolyunsaturated", "dietaryFatPolyunsaturated",
            .quantity, unit: "g", customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryFatSaturated", "dietaryFatSaturated", .quantity,
            unit: "g", customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryFatTotal", "dietaryFatTotal", .quantity, unit: "g",
            customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryFiber", "dietaryFiber", .quantity, unit: "g",
            customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryFolate", "dietaryFolate", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryIodine", "dietaryIodine", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryIron", "dietaryIron", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryMagnesium", "dietaryMagnesium", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryManganese", "dietaryManganese", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryMolybdenum", "dietaryMolybdenum", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryNiacin", "dietaryNiacin", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryPantothenicAcid", "dietaryPantothenicAcid", .quantity,
            unit: "g", customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryPhosphorus", "dietaryPhosphorus", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryPotassium", "dietaryPotassium", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryProtein", "dietaryProtein", .quantity, unit: "g",
            customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryRiboflavin", "dietaryRiboflavin", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietarySelenium", "dietarySelenium", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietarySodium", "dietarySodium", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietarySugar", "dietarySugar", .quantity, unit: "g",
            customary: "g", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryThiamin", "dietaryThiamin", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminA", "dietaryVitaminA", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminB12", "dietaryVitaminB12", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminB6", "dietaryVitaminB6", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminC", "dietaryVitaminC", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminD", "dietaryVitaminD", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminE", "dietaryVitaminE", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryVitaminK", "dietaryVitaminK", .quantity, unit: "g",
            customary: "mcg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryWater", "dietaryWater", .quantity, unit: "mL",
            customary: "mL", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDietaryZinc", "dietaryZinc", .quantity, unit: "g",
            customary: "mg", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceCrossCountrySkiing", "distanceCrossCountrySkiing",
            .quantity, unit: "m", customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceCycling", "distanceCycling", .quantity, unit: "m",
            customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceDownhillSnowSports", "distanceDownhillSnowSports",
            .quantity, unit: "m", customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistancePaddleSports", "distancePaddleSports", .quantity,
            unit: "m", customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceRowing", "distanceRowing", .quantity, unit: "m",
            customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceSkatingSports", "distanceSkatingSports", .quantity,
            unit: "m", customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceSwimming", "distanceSwimming", .quantity, unit: "m",
            customary: "m", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceWalkingRunning", "distanceWalkingRunning", .quantity,
            unit: "m", customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierDistanceWheelchair", "distanceWheelchair", .quantity,
            unit: "m", customary: "km", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierElectrodermalActivity", "electrodermalActivity", .quantity,
            unit: "S", customary: "mcS", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierEnvironmentalAudioExposure", "environmentalAudioExposure",
            .quantity, unit: "dBASPL", customary: "dBASPL",
            aggregation: .discreteEquivalentContinuousLevel),
        TypeDefinition(
            "HKQuantityTypeIdentifierEnvironmentalSoundReduction", "environmentalSoundReduction",
            .quantity, unit: "dBASPL", customary: "dBASPL",
            aggregation: .discreteEquivalentContinuousLevel),
        TypeDefinition(
            "HKQuantityTypeIdentifierEstimatedWorkoutEffortScore", "estimatedWorkoutEffortScore",
            .quantity, unit: "appleEffortScore", customary: "appleEffortScore",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierFlightsClimbed", "flightsClimbed", .quantity, unit: "count",
            customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierForcedExpiratoryVolume1", "forcedExpiratoryVolume1", .quantity,
            unit: "L", customary: "L", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierForcedVitalCapacity", "forcedVitalCapacity", .quantity,
            unit: "L", customary: "L", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierHeadphoneAudioExposure", "headphoneAudioExposure", .quantity,
            unit: "dBASPL", customary: "dBASPL", aggregation: .discreteEquivalentContinuousLevel),
        TypeDefinition(
            "HKQuantityTypeIdentifierHeartRate", "heartRate", .quantity, unit: "count/s",
            customary: "count/min", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierHeartRateRecoveryOneMinute", "heartRateRecoveryOneMinute",
            .quantity, unit: "count/min", customary: "count/min", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierHeartRateVariabilitySDNN", "heartRateVariabilitySDNN",
            .quantity, unit: "ms", customary: "ms", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierHeight", "height", .quantity, unit: "m", customary: "cm",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierInhalerUsage", "inhalerUsage", .quantity, unit: "count",
            customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierInsulinDelivery", "insulinDelivery", .quantity, unit: "IU",
            customary: "IU", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierLeanBodyMass", "leanBodyMass", .quantity, unit: "kg",
            customary: "kg", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierNikeFuel", "nikeFuel", .quantity, unit: "count",
            customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierNumberOfAlcoholicBeverages", "numberOfAlcoholicBeverages",
            .quantity, unit: "count", customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierNumberOfTimesFallen", "numberOfTimesFallen", .quantity,
            unit: "count", customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierOxygenSaturation", "oxygenSaturation", .quantity, unit: "%",
            customary: "%", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierPaddleSportsSpeed", "paddleSportsSpeed", .quantity,
            unit: "m/s", customary: "m/s", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierPeakExpiratoryFlowRate", "peakExpiratoryFlowRate", .quantity,
            unit: "L/min", customary: "L/min", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierPeripheralPerfusionIndex", "peripheralPerfusionIndex",
            .quantity, unit: "%", customary: "%", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierPhysicalEffort", "physicalEffort", .quantity,
            unit: "kcal/(kg*hr)", customary: "kcal/(kg*hr)", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierPushCount", "pushCount", .quantity, unit: "count",
            customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierRespiratoryRate", "respiratoryRate", .quantity,
            unit: "count/s", customary: "count/min", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierRestingHeartRate", "restingHeartRate", .quantity,
            unit: "count/min", customary: "count/min", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierRowingSpeed", "rowingSpeed", .quantity, unit: "m/s",
            customary: "m/s", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierRunningGroundContactTime", "runningGroundContactTime",
            .quantity, unit: "ms", customary: "ms", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierRunningPower", "runningPower", .quantity, unit: "W",
            customary: "W", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierRunningSpeed", "runningSpeed", .quantity, unit: "m/s",
            customary: "km/hr", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierRunningStrideLength", "runningStrideLength", .quantity,
            unit: "m", customary: "m", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierRunningVerticalOscillation", "runningVerticalOscillation",
            .quantity, unit: "cm", customary: "cm", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierSixMinuteWalkTestDistance", "sixMinuteWalkTestDistance",
            .quantity, unit: "m", customary: "m", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierStairAscentSpeed", "stairAscentSpeed", .quantity, unit: "m/s",
            customary: "m/s", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierStairDescentSpeed", "stairDescentSpeed", .quantity,
            unit: "m/s", customary: "m/s", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierStepCount", "stepCount", .quantity, unit: "count",
            customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierSwimmingStrokeCount", "swimmingStrokeCount", .quantity,
            unit: "count", customary: "count", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierTimeInDaylight", "timeInDaylight", .quantity, unit: "min",
            customary: "min", aggregation: .cumulative),
        TypeDefinition(
            "HKQuantityTypeIdentifierUnderwaterDepth", "underwaterDepth", .quantity, unit: "m",
            customary: "m", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierUVExposure", "uvExposure", .quantity, unit: "count",
            customary: "count", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierVO2Max", "vo2Max", .quantity, unit: "ml/(kg*min)",
            customary: "ml/(kg*min)", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWaistCircumference", "waistCircumference", .quantity,
            unit: "m", customary: "cm", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWalkingAsymmetryPercentage", "walkingAsymmetryPercentage",
            .quantity, unit: "%", customary: "%", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWalkingDoubleSupportPercentage",
            "walkingDoubleSupportPercentage", .quantity, unit: "%", customary: "%",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWalkingHeartRateAverage", "walkingHeartRateAverage", .quantity,
            unit: "count/min", customary: "count/min", aggregation: .discreteTemporallyWeighted),
        TypeDefinition(
            "HKQuantityTypeIdentifierWalkingSpeed", "walkingSpeed", .quantity, unit: "m/s",
            customary: "km/hr", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWalkingStepLength", "walkingStepLength", .quantity, unit: "m",
            customary: "cm", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWaterTemperature", "waterTemperature", .quantity, unit: "degC",
            customary: "degC", aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKQuantityTypeIdentifierWorkoutEffortScore", "workoutEffortScore", .quantity,
            unit: "appleEffortScore", customary: "appleEffortScore",
            aggregation: .discreteArithmetic),
        TypeDefinition(
            "HKCategoryTypeIdentifierAbdominalCramps", "abdominalCramps", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierAcne", "acne", .category, prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierAppetiteChanges", "appetiteChanges", .category,
            prefix: "HKCategoryValueAppetiteChanges",
            values: ["unspecified": 0, "noChange": 1, "decreased": 2, "increased": 3]),
        TypeDefinition(
            "HKCategoryTypeIdentifierAppleStandHour", "appleStandHour", .category,
            prefix: "HKCategoryValueAppleStandHour", values: ["stood": 0, "idle": 1]),
        TypeDefinition(
            "HKCategoryTypeIdentifierAppleWalkingSteadinessEvent", "appleWalkingSteadinessEvent",
            .category, prefix: "HKCategoryValueAppleWalkingSteadinessEvent",
            values: ["initialLow": 1, "initialVeryLow": 2, "repeatLow": 3, "repeatVeryLow": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierBladderIncontinence", "bladderIncontinence", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierBleedingAfterPregnancy", "bleedingAfterPregnancy", .category,
            prefix: "HKCategoryValueVaginalBleeding",
            values: ["unspecified": 1, "light": 2, "medium": 3, "heavy": 4, "none": 5]),
        TypeDefinition(
            "HKCategoryTypeIdentifierBleedingDuringPregnancy", "bleedingDuringPregnancy", .category,
            prefix: "HKCategoryValueVaginalBleeding",
            values: ["unspecified": 1, "light": 2, "medium": 3, "heavy": 4, "none": 5]),
        TypeDefinition(
            "HKCategoryTypeIdentifierBloating", "bloating", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierBreastPain", "breastPain", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierCervicalMucusQuality", "cervicalMucusQuality", .category,
            prefix: "HKCategoryValueCervicalMucusQuality",
            values: ["dry": 1, "sticky": 2, "creamy": 3, "watery": 4, "eggWhite": 5]),
        TypeDefinition(
            "HKCategoryTypeIdentifierChestTightnessOrPain", "chestTightnessOrPain", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierChills", "chills", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierConstipation", "constipation", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierContraceptive", "contraceptive", .category,
            prefix: "HKCategoryValueContraceptive",
            values: [
                "unspecified": 1, "implant": 2, "injection": 3, "intrauterineDevice": 4,
                "intravaginalRing": 5, "oral": 6, "patch": 7,
            ]),
        TypeDefinition(
            "HKCategoryTypeIdentifierCoughing", "coughing", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierDiarrhea", "diarrhea", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierDizziness", "dizziness", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierDrySkin", "drySkin", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierAudioExposureEvent", "environmentalAudioExposureEvent",
            .category, prefix: "HKCategoryValueEnvironmentalAudioExposureEvent",
            values: ["momentaryLimit": 1]),
        TypeDefinition(
            "HKCategoryTypeIdentifierFainting", "fainting", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierFatigue", "fatigue", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierFever", "fever", .category, prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierGeneralizedBodyAche", "generalizedBodyAche", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHairLoss", "hairLoss", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHandwashingEvent", "handwashingEvent", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHeadache", "headache", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHeadphoneAudioExposureEvent", "headphoneAudioExposureEvent",
            .category, prefix: "HKCategoryValueHeadphoneAudioExposureEvent",
            values: ["sevenDayLimit": 1]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHeartburn", "heartburn", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHighHeartRateEvent", "highHeartRateEvent", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHotFlashes", "hotFlashes", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierHypertensionEvent", "hypertensionEvent", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierInfrequentMenstrualCycles", "infrequentMenstrualCycles",
            .category, prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierIntermenstrualBleeding", "intermenstrualBleeding", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierIrregularHeartRhythmEvent", "irregularHeartRhythmEvent",
            .category, prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierIrregularMenstrualCycles", "irregularMenstrualCycles",
            .category, prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierLactation", "lactation", .category, prefix: "HKCategoryValue",
            values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierLossOfSmell", "lossOfSmell", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierLossOfTaste", "lossOfTaste", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierLowCardioFitnessEvent", "lowCardioFitnessEvent", .category,
            prefix: "HKCategoryValueLowCardioFitnessEvent", values: ["lowFitness": 1]),
        TypeDefinition(
            "HKCategoryTypeIdentifierLowerBackPain", "lowerBackPain", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierLowHeartRateEvent", "lowHeartRateEvent", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierMemoryLapse", "memoryLapse", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierMenstrualFlow", "menstrualFlow", .category,
            prefix: "HKCategoryValueMenstrualFlow",
            values: ["unspecified": 1, "light": 2, "medium": 3, "heavy": 4, "none": 5]),
        TypeDefinition(
            "HKCategoryTypeIdentifierMindfulSession", "mindfulSession", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierMoodChanges", "moodChanges", .category,
            prefix: "HKCategoryValuePresence", values: ["present": 0, "notPresent": 1]),
        TypeDefinition(
            "HKCategoryTypeIdentifierNausea", "nausea", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierNightSweats", "nightSweats", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierOvulationTestResult", "ovulationTestResult", .category,
            prefix: "HKCategoryValueOvulationTestResult",
            values: [
                "negative": 1, "luteinizingHormoneSurge": 2, "positive": 2, "indeterminate": 3,
                "estrogenSurge": 4,
            ]),
        TypeDefinition(
            "HKCategoryTypeIdentifierPelvicPain", "pelvicPain", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierPersistentIntermenstrualBleeding",
            "persistentIntermenstrualBleeding", .category, prefix: "HKCategoryValue",
            values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierPregnancy", "pregnancy", .category, prefix: "HKCategoryValue",
            values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierPregnancyTestResult", "pregnancyTestResult", .category,
            prefix: "HKCategoryValuePregnancyTestResult",
            values: ["negative": 1, "positive": 2, "indeterminate": 3]),
        TypeDefinition(
            "HKCategoryTypeIdentifierProgesteroneTestResult", "progesteroneTestResult", .category,
            prefix: "HKCategoryValueProgesteroneTestResult",
            values: ["negative": 1, "positive": 2, "indeterminate": 3]),
        TypeDefinition(
            "HKCategoryTypeIdentifierProlongedMenstrualPeriods", "prolongedMenstrualPeriods",
            .category, prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierRapidPoundingOrFlutteringHeartbeat",
            "rapidPoundingOrFlutteringHeartbeat", .category, prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierRunnyNose", "runnyNose", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSexualActivity", "sexualActivity", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierShortnessOfBreath", "shortnessOfBreath", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSinusCongestion", "sinusCongestion", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSkippedHeartbeat", "skippedHeartbeat", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSleepAnalysis", "sleepAnalysis", .category,
            prefix: "HKCategoryValueSleepAnalysis",
            values: [
                "inBed": 0, "asleepUnspecified": 1, "asleep": 1, "awake": 2, "asleepCore": 3,
                "asleepDeep": 4, "asleepREM": 5,
            ]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSleepApneaEvent", "sleepApneaEvent", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSleepChanges", "sleepChanges", .category,
            prefix: "HKCategoryValuePresence", values: ["present": 0, "notPresent": 1]),
        TypeDefinition(
            "HKCategoryTypeIdentifierSoreThroat", "soreThroat", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierToothbrushingEvent", "toothbrushingEvent", .category,
            prefix: "HKCategoryValue", values: ["notApplicable": 0]),
        TypeDefinition(
            "HKCategoryTypeIdentifierVaginalDryness", "vaginalDryness", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierVomiting", "vomiting", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition(
            "HKCategoryTypeIdentifierWheezing", "wheezing", .category,
            prefix: "HKCategoryValueSeverity",
            values: ["unspecified": 0, "notPresent": 1, "mild": 2, "moderate": 3, "severe": 4]),
        TypeDefinition("HKCorrelationTypeIdentifierBloodPressure", "bloodPressure", .correlation),
        TypeDefinition("HKCorrelationTypeIdentifierFood", "food", .correlation),
        TypeDefinition("HKWorkoutTypeIdentifier", "workout", .workout),
        TypeDefinition("HKDataTypeSleepDurationGoal", "sleepDurationGoal", .quantity, unit: "hr"),
    ]
}
