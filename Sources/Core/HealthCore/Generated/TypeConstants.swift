// Written by Tools/generate-catalog from the tables in Catalog/.

extension SampleType {
    /// `HKQuantityTypeIdentifierActiveEnergyBurned`.
    public static let activeEnergyBurned = SampleType(
        identifier: "HKQuantityTypeIdentifierActiveEnergyBurned")
    /// `HKQuantityTypeIdentifierAppleExerciseTime`.
    public static let appleExerciseTime = SampleType(
        identifier: "HKQuantityTypeIdentifierAppleExerciseTime")
    /// `HKQuantityTypeIdentifierAppleMoveTime`.
    public static let appleMoveTime = SampleType(
        identifier: "HKQuantityTypeIdentifierAppleMoveTime")
    /// `HKQuantityTypeIdentifierAppleSleepingBreathingDisturbances`.
    public static let appleSleepingBreathingDisturbances = SampleType(
        identifier: "HKQuantityTypeIdentifierAppleSleepingBreathingDisturbances")
    /// `HKQuantityTypeIdentifierAppleSleepingWristTemperature`.
    public static let appleSleepingWristTemperature = SampleType(
        identifier: "HKQuantityTypeIdentifierAppleSleepingWristTemperature")
    /// `HKQuantityTypeIdentifierAppleStandTime`.
    public static let appleStandTime = SampleType(
        identifier: "HKQuantityTypeIdentifierAppleStandTime")
    /// `HKQuantityTypeIdentifierAppleWalkingSteadiness`.
    public static let appleWalkingSteadiness = SampleType(
        identifier: "HKQuantityTypeIdentifierAppleWalkingSteadiness")
    /// `HKQuantityTypeIdentifierAtrialFibrillationBurden`.
    public static let atrialFibrillationBurden = SampleType(
        identifier: "HKQuantityTypeIdentifierAtrialFibrillationBurden")
    /// `HKQuantityTypeIdentifierBasalBodyTemperature`.
    public static let basalBodyTemperature = SampleType(
        identifier: "HKQuantityTypeIdentifierBasalBodyTemperature")
    /// `HKQuantityTypeIdentifierBasalEnergyBurned`.
    public static let basalEnergyBurned = SampleType(
        identifier: "HKQuantityTypeIdentifierBasalEnergyBurned")
    /// `HKQuantityTypeIdentifierBloodAlcoholContent`.
    public static let bloodAlcoholContent = SampleType(
        identifier: "HKQuantityTypeIdentifierBloodAlcoholContent")
    /// `HKQuantityTypeIdentifierBloodGlucose`.
    public static let bloodGlucose = SampleType(identifier: "HKQuantityTypeIdentifierBloodGlucose")
    /// `HKQuantityTypeIdentifierBloodPressureDiastolic`.
    public static let bloodPressureDiastolic = SampleType(
        identifier: "HKQuantityTypeIdentifierBloodPressureDiastolic")
    /// `HKQuantityTypeIdentifierBloodPressureSystolic`.
    public static let bloodPressureSystolic = SampleType(
        identifier: "HKQuantityTypeIdentifierBloodPressureSystolic")
    /// `HKQuantityTypeIdentifierBodyFatPercentage`.
    public static let bodyFatPercentage = SampleType(
        identifier: "HKQuantityTypeIdentifierBodyFatPercentage")
    /// `HKQuantityTypeIdentifierBodyMass`.
    public static let bodyMass = SampleType(identifier: "HKQuantityTypeIdentifierBodyMass")
    /// `HKQuantityTypeIdentifierBodyMassIndex`.
    public static let bodyMassIndex = SampleType(
        identifier: "HKQuantityTypeIdentifierBodyMassIndex")
    /// `HKQuantityTypeIdentifierBodyTemperature`.
    public static let bodyTemperature = SampleType(
        identifier: "HKQuantityTypeIdentifierBodyTemperature")
    /// `HKQuantityTypeIdentifierCrossCountrySkiingSpeed`.
    public static let crossCountrySkiingSpeed = SampleType(
        identifier: "HKQuantityTypeIdentifierCrossCountrySkiingSpeed")
    /// `HKQuantityTypeIdentifierCyclingCadence`.
    public static let cyclingCadence = SampleType(
        identifier: "HKQuantityTypeIdentifierCyclingCadence")
    /// `HKQuantityTypeIdentifierCyclingFunctionalThresholdPower`.
    public static let cyclingFunctionalThresholdPower = SampleType(
        identifier: "HKQuantityTypeIdentifierCyclingFunctionalThresholdPower")
    /// `HKQuantityTypeIdentifierCyclingPower`.
    public static let cyclingPower = SampleType(identifier: "HKQuantityTypeIdentifierCyclingPower")
    /// `HKQuantityTypeIdentifierCyclingSpeed`.
    public static let cyclingSpeed = SampleType(identifier: "HKQuantityTypeIdentifierCyclingSpeed")
    /// `HKQuantityTypeIdentifierDietaryBiotin`.
    public static let dietaryBiotin = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryBiotin")
    /// `HKQuantityTypeIdentifierDietaryCaffeine`.
    public static let dietaryCaffeine = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryCaffeine")
    /// `HKQuantityTypeIdentifierDietaryCalcium`.
    public static let dietaryCalcium = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryCalcium")
    /// `HKQuantityTypeIdentifierDietaryCarbohydrates`.
    public static let dietaryCarbohydrates = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryCarbohydrates")
    /// `HKQuantityTypeIdentifierDietaryChloride`.
    public static let dietaryChloride = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryChloride")
    /// `HKQuantityTypeIdentifierDietaryCholesterol`.
    public static let dietaryCholesterol = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryCholesterol")
    /// `HKQuantityTypeIdentifierDietaryChromium`.
    public static let dietaryChromium = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryChromium")
    /// `HKQuantityTypeIdentifierDietaryCopper`.
    public static let dietaryCopper = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryCopper")
    /// `HKQuantityTypeIdentifierDietaryEnergyConsumed`.
    public static let dietaryEnergyConsumed = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryEnergyConsumed")
    /// `HKQuantityTypeIdentifierDietaryFatMonounsaturated`.
    public static let dietaryFatMonounsaturated = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryFatMonounsaturated")
    /// `HKQuantityTypeIdentifierDietaryFatPolyunsaturated`.
    public static let dietaryFatPolyunsaturated = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryFatPolyunsaturated")
    /// `HKQuantityTypeIdentifierDietaryFatSaturated`.
    public static let dietaryFatSaturated = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryFatSaturated")
    /// `HKQuantityTypeIdentifierDietaryFatTotal`.
    public static let dietaryFatTotal = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryFatTotal")
    /// `HKQuantityTypeIdentifierDietaryFiber`.
    public static let dietaryFiber = SampleType(identifier: "HKQuantityTypeIdentifierDietaryFiber")
    /// `HKQuantityTypeIdentifierDietaryFolate`.
    public static let dietaryFolate = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryFolate")
    /// `HKQuantityTypeIdentifierDietaryIodine`.
    public static let dietaryIodine = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryIodine")
    /// `HKQuantityTypeIdentifierDietaryIron`.
    public static let dietaryIron = SampleType(identifier: "HKQuantityTypeIdentifierDietaryIron")
    /// `HKQuantityTypeIdentifierDietaryMagnesium`.
    public static let dietaryMagnesium = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryMagnesium")
    /// `HKQuantityTypeIdentifierDietaryManganese`.
    public static let dietaryManganese = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryManganese")
    /// `HKQuantityTypeIdentifierDietaryMolybdenum`.
    public static let dietaryMolybdenum = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryMolybdenum")
    /// `HKQuantityTypeIdentifierDietaryNiacin`.
    public static let dietaryNiacin = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryNiacin")
    /// `HKQuantityTypeIdentifierDietaryPantothenicAcid`.
    public static let dietaryPantothenicAcid = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryPantothenicAcid")
    /// `HKQuantityTypeIdentifierDietaryPhosphorus`.
    public static let dietaryPhosphorus = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryPhosphorus")
    /// `HKQuantityTypeIdentifierDietaryPotassium`.
    public static let dietaryPotassium = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryPotassium")
    /// `HKQuantityTypeIdentifierDietaryProtein`.
    public static let dietaryProtein = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryProtein")
    /// `HKQuantityTypeIdentifierDietaryRiboflavin`.
    public static let dietaryRiboflavin = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryRiboflavin")
    /// `HKQuantityTypeIdentifierDietarySelenium`.
    public static let dietarySelenium = SampleType(
        identifier: "HKQuantityTypeIdentifierDietarySelenium")
    /// `HKQuantityTypeIdentifierDietarySodium`.
    public static let dietarySodium = SampleType(
        identifier: "HKQuantityTypeIdentifierDietarySodium")
    /// `HKQuantityTypeIdentifierDietarySugar`.
    public static let dietarySugar = SampleType(identifier: "HKQuantityTypeIdentifierDietarySugar")
    /// `HKQuantityTypeIdentifierDietaryThiamin`.
    public static let dietaryThiamin = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryThiamin")
    /// `HKQuantityTypeIdentifierDietaryVitaminA`.
    public static let dietaryVitaminA = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminA")
    /// `HKQuantityTypeIdentifierDietaryVitaminB12`.
    public static let dietaryVitaminB12 = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminB12")
    /// `HKQuantityTypeIdentifierDietaryVitaminB6`.
    public static let dietaryVitaminB6 = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminB6")
    /// `HKQuantityTypeIdentifierDietaryVitaminC`.
    public static let dietaryVitaminC = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminC")
    /// `HKQuantityTypeIdentifierDietaryVitaminD`.
    public static let dietaryVitaminD = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminD")
    /// `HKQuantityTypeIdentifierDietaryVitaminE`.
    public static let dietaryVitaminE = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminE")
    /// `HKQuantityTypeIdentifierDietaryVitaminK`.
    public static let dietaryVitaminK = SampleType(
        identifier: "HKQuantityTypeIdentifierDietaryVitaminK")
    /// `HKQuantityTypeIdentifierDietaryWater`.
    public static let dietaryWater = SampleType(identifier: "HKQuantityTypeIdentifierDietaryWater")
    /// `HKQuantityTypeIdentifierDietaryZinc`.
    public static let dietaryZinc = SampleType(identifier: "HKQuantityTypeIdentifierDietaryZinc")
    /// `HKQuantityTypeIdentifierDistanceCrossCountrySkiing`.
    public static let distanceCrossCountrySkiing = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceCrossCountrySkiing")
    /// `HKQuantityTypeIdentifierDistanceCycling`.
    public static let distanceCycling = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceCycling")
    /// `HKQuantityTypeIdentifierDistanceDownhillSnowSports`.
    public static let distanceDownhillSnowSports = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceDownhillSnowSports")
    /// `HKQuantityTypeIdentifierDistancePaddleSports`.
    public static let distancePaddleSports = SampleType(
        identifier: "HKQuantityTypeIdentifierDistancePaddleSports")
    /// `HKQuantityTypeIdentifierDistanceRowing`.
    public static let distanceRowing = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceRowing")
    /// `HKQuantityTypeIdentifierDistanceSkatingSports`.
    public static let distanceSkatingSports = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceSkatingSports")
    /// `HKQuantityTypeIdentifierDistanceSwimming`.
    public static let distanceSwimming = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceSwimming")
    /// `HKQuantityTypeIdentifierDistanceWalkingRunning`.
    public static let distanceWalkingRunning = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceWalkingRunning")
    /// `HKQuantityTypeIdentifierDistanceWheelchair`.
    public static let distanceWheelchair = SampleType(
        identifier: "HKQuantityTypeIdentifierDistanceWheelchair")
    /// `HKQuantityTypeIdentifierElectrodermalActivity`.
    public static let electrodermalActivity = SampleType(
        identifier: "HKQuantityTypeIdentifierElectrodermalActivity")
    /// `HKQuantityTypeIdentifierEnvironmentalAudioExposure`.
    public static let environmentalAudioExposure = SampleType(
        identifier: "HKQuantityTypeIdentifierEnvironmentalAudioExposure")
    /// `HKQuantityTypeIdentifierEnvironmentalSoundReduction`.
    public static let environmentalSoundReduction = SampleType(
        identifier: "HKQuantityTypeIdentifierEnvironmentalSoundReduction")
    /// `HKQuantityTypeIdentifierEstimatedWorkoutEffortScore`.
    public static let estimatedWorkoutEffortScore = SampleType(
        identifier: "HKQuantityTypeIdentifierEstimatedWorkoutEffortScore")
    /// `HKQuantityTypeIdentifierFlightsClimbed`.
    public static let flightsClimbed = SampleType(
        identifier: "HKQuantityTypeIdentifierFlightsClimbed")
    /// `HKQuantityTypeIdentifierForcedExpiratoryVolume1`.
    public static let forcedExpiratoryVolume1 = SampleType(
        identifier: "HKQuantityTypeIdentifierForcedExpiratoryVolume1")
    /// `HKQuantityTypeIdentifierForcedVitalCapacity`.
    public static let forcedVitalCapacity = SampleType(
        identifier: "HKQuantityTypeIdentifierForcedVitalCapacity")
    /// `HKQuantityTypeIdentifierHeadphoneAudioExposure`.
    public static let headphoneAudioExposure = SampleType(
        identifier: "HKQuantityTypeIdentifierHeadphoneAudioExposure")
    /// `HKQuantityTypeIdentifierHeartRate`.
    public static let heartRate = SampleType(identifier: "HKQuantityTypeIdentifierHeartRate")
    /// `HKQuantityTypeIdentifierHeartRateRecoveryOneMinute`.
    public static let heartRateRecoveryOneMinute = SampleType(
        identifier: "HKQuantityTypeIdentifierHeartRateRecoveryOneMinute")
    /// `HKQuantityTypeIdentifierHeartRateVariabilitySDNN`.
    public static let heartRateVariabilitySDNN = SampleType(
        identifier: "HKQuantityTypeIdentifierHeartRateVariabilitySDNN")
    /// `HKQuantityTypeIdentifierHeight`.
    public static let height = SampleType(identifier: "HKQuantityTypeIdentifierHeight")
    /// `HKQuantityTypeIdentifierInhalerUsage`.
    public static let inhalerUsage = SampleType(identifier: "HKQuantityTypeIdentifierInhalerUsage")
    /// `HKQuantityTypeIdentifierInsulinDelivery`.
    public static let insulinDelivery = SampleType(
        identifier: "HKQuantityTypeIdentifierInsulinDelivery")
    /// `HKQuantityTypeIdentifierLeanBodyMass`.
    public static let leanBodyMass = SampleType(identifier: "HKQuantityTypeIdentifierLeanBodyMass")
    /// `HKQuantityTypeIdentifierNikeFuel`.
    public static let nikeFuel = SampleType(identifier: "HKQuantityTypeIdentifierNikeFuel")
    /// `HKQuantityTypeIdentifierNumberOfAlcoholicBeverages`.
    public static let numberOfAlcoholicBeverages = SampleType(
        identifier: "HKQuantityTypeIdentifierNumberOfAlcoholicBeverages")
    /// `HKQuantityTypeIdentifierNumberOfTimesFallen`.
    public static let numberOfTimesFallen = SampleType(
        identifier: "HKQuantityTypeIdentifierNumberOfTimesFallen")
    /// `HKQuantityTypeIdentifierOxygenSaturation`.
    public static let oxygenSaturation = SampleType(
        identifier: "HKQuantityTypeIdentifierOxygenSaturation")
    /// `HKQuantityTypeIdentifierPaddleSportsSpeed`.
    public static let paddleSportsSpeed = SampleType(
        identifier: "HKQuantityTypeIdentifierPaddleSportsSpeed")
    /// `HKQuantityTypeIdentifierPeakExpiratoryFlowRate`.
    public static let peakExpiratoryFlowRate = SampleType(
        identifier: "HKQuantityTypeIdentifierPeakExpiratoryFlowRate")
    /// `HKQuantityTypeIdentifierPeripheralPerfusionIndex`.
    public static let peripheralPerfusionIndex = SampleType(
        identifier: "HKQuantityTypeIdentifierPeripheralPerfusionIndex")
    /// `HKQuantityTypeIdentifierPhysicalEffort`.
    public static let physicalEffort = SampleType(
        identifier: "HKQuantityTypeIdentifierPhysicalEffort")
    /// `HKQuantityTypeIdentifierPushCount`.
    public static let pushCount = SampleType(identifier: "HKQuantityTypeIdentifierPushCount")
    /// `HKQuantityTypeIdentifierRespiratoryRate`.
    public static let respiratoryRate = SampleType(
        identifier: "HKQuantityTypeIdentifierRespiratoryRate")
    /// `HKQuantityTypeIdentifierRestingHeartRate`.
    public static let restingHeartRate = SampleType(
        identifier: "HKQuantityTypeIdentifierRestingHeartRate")
    /// `HKQuantityTypeIdentifierRowingSpeed`.
    public static let rowingSpeed = SampleType(identifier: "HKQuantityTypeIdentifierRowingSpeed")
    /// `HKQuantityTypeIdentifierRunningGroundContactTime`.
    public static let runningGroundContactTime = SampleType(
        identifier: "HKQuantityTypeIdentifierRunningGroundContactTime")
    /// `HKQuantityTypeIdentifierRunningPower`.
    public static let runningPower = SampleType(identifier: "HKQuantityTypeIdentifierRunningPower")
    /// `HKQuantityTypeIdentifierRunningSpeed`.
    public static let runningSpeed = SampleType(identifier: "HKQuantityTypeIdentifierRunningSpeed")
    /// `HKQuantityTypeIdentifierRunningStrideLength`.
    public static let runningStrideLength = SampleType(
        identifier: "HKQuantityTypeIdentifierRunningStrideLength")
    /// `HKQuantityTypeIdentifierRunningVerticalOscillation`.
    public static let runningVerticalOscillation = SampleType(
        identifier: "HKQuantityTypeIdentifierRunningVerticalOscillation")
    /// `HKQuantityTypeIdentifierSixMinuteWalkTestDistance`.
    public static let sixMinuteWalkTestDistance = SampleType(
        identifier: "HKQuantityTypeIdentifierSixMinuteWalkTestDistance")
    /// `HKQuantityTypeIdentifierStairAscentSpeed`.
    public static let stairAscentSpeed = SampleType(
        identifier: "HKQuantityTypeIdentifierStairAscentSpeed")
    /// `HKQuantityTypeIdentifierStairDescentSpeed`.
    public static let stairDescentSpeed = SampleType(
        identifier: "HKQuantityTypeIdentifierStairDescentSpeed")
    /// `HKQuantityTypeIdentifierStepCount`.
    public static let stepCount = SampleType(identifier: "HKQuantityTypeIdentifierStepCount")
    /// `HKQuantityTypeIdentifierSwimmingStrokeCount`.
    public static let swimmingStrokeCount = SampleType(
        identifier: "HKQuantityTypeIdentifierSwimmingStrokeCount")
    /// `HKQuantityTypeIdentifierTimeInDaylight`.
    public static let timeInDaylight = SampleType(
        identifier: "HKQuantityTypeIdentifierTimeInDaylight")
    /// `HKQuantityTypeIdentifierUnderwaterDepth`.
    public static let underwaterDepth = SampleType(
        identifier: "HKQuantityTypeIdentifierUnderwaterDepth")
    /// `HKQuantityTypeIdentifierUVExposure`.
    public static let uvExposure = SampleType(identifier: "HKQuantityTypeIdentifierUVExposure")
    /// `HKQuantityTypeIdentifierVO2Max`.
    public static let vo2Max = SampleType(identifier: "HKQuantityTypeIdentifierVO2Max")
    /// `HKQuantityTypeIdentifierWaistCircumference`.
    public static let waistCircumference = SampleType(
        identifier: "HKQuantityTypeIdentifierWaistCircumference")
    /// `HKQuantityTypeIdentifierWalkingAsymmetryPercentage`.
    public static let walkingAsymmetryPercentage = SampleType(
        identifier: "HKQuantityTypeIdentifierWalkingAsymmetryPercentage")
    /// `HKQuantityTypeIdentifierWalkingDoubleSupportPercentage`.
    public static let walkingDoubleSupportPercentage = SampleType(
        identifier: "HKQuantityTypeIdentifierWalkingDoubleSupportPercentage")
    /// `HKQuantityTypeIdentifierWalkingHeartRateAverage`.
    public static let walkingHeartRateAverage = SampleType(
        identifier: "HKQuantityTypeIdentifierWalkingHeartRateAverage")
    /// `HKQuantityTypeIdentifierWalkingSpeed`.
    public static let walkingSpeed = SampleType(identifier: "HKQuantityTypeIdentifierWalkingSpeed")
    /// `HKQuantityTypeIdentifierWalkingStepLength`.
    public static let walkingStepLength = SampleType(
        identifier: "HKQuantityTypeIdentifierWalkingStepLength")
    /// `HKQuantityTypeIdentifierWaterTemperature`.
    public static let waterTemperature = SampleType(
        identifier: "HKQuantityTypeIdentifierWaterTemperature")
    /// `HKQuantityTypeIdentifierWorkoutEffortScore`.
    public static let workoutEffortScore = SampleType(
        identifier: "HKQuantityTypeIdentifierWorkoutEffortScore")
    /// `HKCategoryTypeIdentifierAbdominalCramps`.
    public static let abdominalCramps = SampleType(
        identifier: "HKCategoryTypeIdentifierAbdominalCramps")
    /// `HKCategoryTypeIdentifierAcne`.
    public static let acne = SampleType(identifier: "HKCategoryTypeIdentifierAcne")
    /// `HKCategoryTypeIdentifierAppetiteChanges`.
    public static let appetiteChanges = SampleType(
        identifier: "HKCategoryTypeIdentifierAppetiteChanges")
    /// `HKCategoryTypeIdentifierAppleStandHour`.
    public static let appleStandHour = SampleType(
        identifier: "HKCategoryTypeIdentifierAppleStandHour")
    /// `HKCategoryTypeIdentifierAppleWalkingSteadinessEvent`.
    public static let appleWalkingSteadinessEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierAppleWalkingSteadinessEvent")
    /// `HKCategoryTypeIdentifierAudioExposureEvent`.
    public static let audioExposureEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierAudioExposureEvent")
    /// `HKCategoryTypeIdentifierBladderIncontinence`.
    public static let bladderIncontinence = SampleType(
        identifier: "HKCategoryTypeIdentifierBladderIncontinence")
    /// `HKCategoryTypeIdentifierBleedingAfterPregnancy`.
    public static let bleedingAfterPregnancy = SampleType(
        identifier: "HKCategoryTypeIdentifierBleedingAfterPregnancy")
    /// `HKCategoryTypeIdentifierBleedingDuringPregnancy`.
    public static let bleedingDuringPregnancy = SampleType(
        identifier: "HKCategoryTypeIdentifierBleedingDuringPregnancy")
    /// `HKCategoryTypeIdentifierBloating`.
    public static let bloating = SampleType(identifier: "HKCategoryTypeIdentifierBloating")
    /// `HKCategoryTypeIdentifierBreastPain`.
    public static let breastPain = SampleType(identifier: "HKCategoryTypeIdentifierBreastPain")
    /// `HKCategoryTypeIdentifierCervicalMucusQuality`.
    public static let cervicalMucusQuality = SampleType(
        identifier: "HKCategoryTypeIdentifierCervicalMucusQuality")
    /// `HKCategoryTypeIdentifierChestTightnessOrPain`.
    public static let chestTightnessOrPain = SampleType(
        identifier: "HKCategoryTypeIdentifierChestTightnessOrPain")
    /// `HKCategoryTypeIdentifierChills`.
    public static let chills = SampleType(identifier: "HKCategoryTypeIdentifierChills")
    /// `HKCategoryTypeIdentifierConstipation`.
    public static let constipation = SampleType(identifier: "HKCategoryTypeIdentifierConstipation")
    /// `HKCategoryTypeIdentifierContraceptive`.
    public static let contraceptive = SampleType(
        identifier: "HKCategoryTypeIdentifierContraceptive")
    /// `HKCategoryTypeIdentifierCoughing`.
    public static let coughing = SampleType(identifier: "HKCategoryTypeIdentifierCoughing")
    /// `HKCategoryTypeIdentifierDiarrhea`.
    public static let diarrhea = SampleType(identifier: "HKCategoryTypeIdentifierDiarrhea")
    /// `HKCategoryTypeIdentifierDizziness`.
    public static let dizziness = SampleType(identifier: "HKCategoryTypeIdentifierDizziness")
    /// `HKCategoryTypeIdentifierDrySkin`.
    public static let drySkin = SampleType(identifier: "HKCategoryTypeIdentifierDrySkin")
    /// `HKCategoryTypeIdentifierAudioExposureEvent`.
    public static let environmentalAudioExposureEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierAudioExposureEvent")
    /// `HKCategoryTypeIdentifierFainting`.
    public static let fainting = SampleType(identifier: "HKCategoryTypeIdentifierFainting")
    /// `HKCategoryTypeIdentifierFatigue`.
    public static let fatigue = SampleType(identifier: "HKCategoryTypeIdentifierFatigue")
    /// `HKCategoryTypeIdentifierFever`.
    public static let fever = SampleType(identifier: "HKCategoryTypeIdentifierFever")
    /// `HKCategoryTypeIdentifierGeneralizedBodyAche`.
    public static let generalizedBodyAche = SampleType(
        identifier: "HKCategoryTypeIdentifierGeneralizedBodyAche")
    /// `HKCategoryTypeIdentifierHairLoss`.
    public static let hairLoss = SampleType(identifier: "HKCategoryTypeIdentifierHairLoss")
    /// `HKCategoryTypeIdentifierHandwashingEvent`.
    public static let handwashingEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierHandwashingEvent")
    /// `HKCategoryTypeIdentifierHeadache`.
    public static let headache = SampleType(identifier: "HKCategoryTypeIdentifierHeadache")
    /// `HKCategoryTypeIdentifierHeadphoneAudioExposureEvent`.
    public static let headphoneAudioExposureEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierHeadphoneAudioExposureEvent")
    /// `HKCategoryTypeIdentifierHeartburn`.
    public static let heartburn = SampleType(identifier: "HKCategoryTypeIdentifierHeartburn")
    /// `HKCategoryTypeIdentifierHighHeartRateEvent`.
    public static let highHeartRateEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierHighHeartRateEvent")
    /// `HKCategoryTypeIdentifierHotFlashes`.
    public static let hotFlashes = SampleType(identifier: "HKCategoryTypeIdentifierHotFlashes")
    /// `HKCategoryTypeIdentifierHypertensionEvent`.
    public static let hypertensionEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierHypertensionEvent")
    /// `HKCategoryTypeIdentifierInfrequentMenstrualCycles`.
    public static let infrequentMenstrualCycles = SampleType(
        identifier: "HKCategoryTypeIdentifierInfrequentMenstrualCycles")
    /// `HKCategoryTypeIdentifierIntermenstrualBleeding`.
    public static let intermenstrualBleeding = SampleType(
        identifier: "HKCategoryTypeIdentifierIntermenstrualBleeding")
    /// `HKCategoryTypeIdentifierIrregularHeartRhythmEvent`.
    public static let irregularHeartRhythmEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierIrregularHeartRhythmEvent")
    /// `HKCategoryTypeIdentifierIrregularMenstrualCycles`.
    public static let irregularMenstrualCycles = SampleType(
        identifier: "HKCategoryTypeIdentifierIrregularMenstrualCycles")
    /// `HKCategoryTypeIdentifierLactation`.
    public static let lactation = SampleType(identifier: "HKCategoryTypeIdentifierLactation")
    /// `HKCategoryTypeIdentifierLossOfSmell`.
    public static let lossOfSmell = SampleType(identifier: "HKCategoryTypeIdentifierLossOfSmell")
    /// `HKCategoryTypeIdentifierLossOfTaste`.
    public static let lossOfTaste = SampleType(identifier: "HKCategoryTypeIdentifierLossOfTaste")
    /// `HKCategoryTypeIdentifierLowCardioFitnessEvent`.
    public static let lowCardioFitnessEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierLowCardioFitnessEvent")
    /// `HKCategoryTypeIdentifierLowerBackPain`.
    public static let lowerBackPain = SampleType(
        identifier: "HKCategoryTypeIdentifierLowerBackPain")
    /// `HKCategoryTypeIdentifierLowHeartRateEvent`.
    public static let lowHeartRateEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierLowHeartRateEvent")
    /// `HKCategoryTypeIdentifierMemoryLapse`.
    public static let memoryLapse = SampleType(identifier: "HKCategoryTypeIdentifierMemoryLapse")
    /// `HKCategoryTypeIdentifierMenstrualFlow`.
    public static let menstrualFlow = SampleType(
        identifier: "HKCategoryTypeIdentifierMenstrualFlow")
    /// `HKCategoryTypeIdentifierMindfulSession`.
    public static let mindfulSession = SampleType(
        identifier: "HKCategoryTypeIdentifierMindfulSession")
    /// `HKCategoryTypeIdentifierMoodChanges`.
    public static let moodChanges = SampleType(identifier: "HKCategoryTypeIdentifierMoodChanges")
    /// `HKCategoryTypeIdentifierNausea`.
    public static let nausea = SampleType(identifier: "HKCategoryTypeIdentifierNausea")
    /// `HKCategoryTypeIdentifierNightSweats`.
    public static let nightSweats = SampleType(identifier: "HKCategoryTypeIdentifierNightSweats")
    /// `HKCategoryTypeIdentifierOvulationTestResult`.
    public static let ovulationTestResult = SampleType(
        identifier: "HKCategoryTypeIdentifierOvulationTestResult")
    /// `HKCategoryTypeIdentifierPelvicPain`.
    public static let pelvicPain = SampleType(identifier: "HKCategoryTypeIdentifierPelvicPain")
    /// `HKCategoryTypeIdentifierPersistentIntermenstrualBleeding`.
    public static let persistentIntermenstrualBleeding = SampleType(
        identifier: "HKCategoryTypeIdentifierPersistentIntermenstrualBleeding")
    /// `HKCategoryTypeIdentifierPregnancy`.
    public static let pregnancy = SampleType(identifier: "HKCategoryTypeIdentifierPregnancy")
    /// `HKCategoryTypeIdentifierPregnancyTestResult`.
    public static let pregnancyTestResult = SampleType(
        identifier: "HKCategoryTypeIdentifierPregnancyTestResult")
    /// `HKCategoryTypeIdentifierProgesteroneTestResult`.
    public static let progesteroneTestResult = SampleType(
        identifier: "HKCategoryTypeIdentifierProgesteroneTestResult")
    /// `HKCategoryTypeIdentifierProlongedMenstrualPeriods`.
    public static let prolongedMenstrualPeriods = SampleType(
        identifier: "HKCategoryTypeIdentifierProlongedMenstrualPeriods")
    /// `HKCategoryTypeIdentifierRapidPoundingOrFlutteringHeartbeat`.
    public static let rapidPoundingOrFlutteringHeartbeat = SampleType(
        identifier: "HKCategoryTypeIdentifierRapidPoundingOrFlutteringHeartbeat")
    /// `HKCategoryTypeIdentifierRunnyNose`.
    public static let runnyNose = SampleType(identifier: "HKCategoryTypeIdentifierRunnyNose")
    /// `HKCategoryTypeIdentifierSexualActivity`.
    public static let sexualActivity = SampleType(
        identifier: "HKCategoryTypeIdentifierSexualActivity")
    /// `HKCategoryTypeIdentifierShortnessOfBreath`.
    public static let shortnessOfBreath = SampleType(
        identifier: "HKCategoryTypeIdentifierShortnessOfBreath")
    /// `HKCategoryTypeIdentifierSinusCongestion`.
    public static let sinusCongestion = SampleType(
        identifier: "HKCategoryTypeIdentifierSinusCongestion")
    /// `HKCategoryTypeIdentifierSkippedHeartbeat`.
    public static let skippedHeartbeat = SampleType(
        identifier: "HKCategoryTypeIdentifierSkippedHeartbeat")
    /// `HKCategoryTypeIdentifierSleepAnalysis`.
    public static let sleepAnalysis = SampleType(
        identifier: "HKCategoryTypeIdentifierSleepAnalysis")
    /// `HKCategoryTypeIdentifierSleepApneaEvent`.
    public static let sleepApneaEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierSleepApneaEvent")
    /// `HKCategoryTypeIdentifierSleepChanges`.
    public static let sleepChanges = SampleType(identifier: "HKCategoryTypeIdentifierSleepChanges")
    /// `HKCategoryTypeIdentifierSoreThroat`.
    public static let soreThroat = SampleType(identifier: "HKCategoryTypeIdentifierSoreThroat")
    /// `HKCategoryTypeIdentifierToothbrushingEvent`.
    public static let toothbrushingEvent = SampleType(
        identifier: "HKCategoryTypeIdentifierToothbrushingEvent")
    /// `HKCategoryTypeIdentifierVaginalDryness`.
    public static let vaginalDryness = SampleType(
        identifier: "HKCategoryTypeIdentifierVaginalDryness")
    /// `HKCategoryTypeIdentifierVomiting`.
    public static let vomiting = SampleType(identifier: "HKCategoryTypeIdentifierVomiting")
    /// `HKCategoryTypeIdentifierWheezing`.
    public static let wheezing = SampleType(identifier: "HKCategoryTypeIdentifierWheezing")
    /// `HKCorrelationTypeIdentifierBloodPressure`.
    public static let bloodPressure = SampleType(
        identifier: "HKCorrelationTypeIdentifierBloodPressure")
    /// `HKCorrelationTypeIdentifierFood`.
    public static let food = SampleType(identifier: "HKCorrelationTypeIdentifierFood")
}

extension CategoryType where Value == CategoryValues.AppetiteChanges {
    /// `HKCategoryTypeIdentifierAppetiteChanges`.
    public static var appetiteChanges: Self { Self(SampleType.appetiteChanges) }
}

extension CategoryType where Value == CategoryValues.AppleStandHour {
    /// `HKCategoryTypeIdentifierAppleStandHour`.
    public static var appleStandHour: Self { Self(SampleType.appleStandHour) }
}

extension CategoryType where Value == CategoryValues.AppleWalkingSteadinessEvent {
    /// `HKCategoryTypeIdentifierAppleWalkingSteadinessEvent`.
    public static var appleWalkingSteadinessEvent: Self {
        Self(SampleType.appleWalkingSteadinessEvent)
    }
}

extension CategoryType where Value == CategoryValues.AudioExposureEvent {
    /// `HKCategoryTypeIdentifierAudioExposureEvent`.
    public static var audioExposureEvent: Self { Self(SampleType.audioExposureEvent) }
}

extension CategoryType where Value == CategoryValues.CervicalMucusQuality {
    /// `HKCategoryTypeIdentifierCervicalMucusQuality`.
    public static var cervicalMucusQuality: Self { Self(SampleType.cervicalMucusQuality) }
}

extension CategoryType where Value == CategoryValues.Contraceptive {
    /// `HKCategoryTypeIdentifierContraceptive`.
    public static var contraceptive: Self { Self(SampleType.contraceptive) }
}

extension CategoryType where Value == CategoryValues.EnvironmentalAudioExposureEvent {
    /// `HKCategoryTypeIdentifierAudioExposureEvent`.
    public static var environmentalAudioExposureEvent: Self {
        Self(SampleType.environmentalAudioExposureEvent)
    }
}

extension CategoryType where Value == CategoryValues.HeadphoneAudioExposureEvent {
    /// `HKCategoryTypeIdentifierHeadphoneAudioExposureEvent`.
    public static var headphoneAudioExposureEvent: Self {
        Self(SampleType.headphoneAudioExposureEvent)
    }
}

extension CategoryType where Value == CategoryValues.LowCardioFitnessEvent {
    /// `HKCategoryTypeIdentifierLowCardioFitnessEvent`.
    public static var lowCardioFitnessEvent: Self { Self(SampleType.lowCardioFitnessEvent) }
}

extension CategoryType where Value == CategoryValues.MenstrualFlow {
    /// `HKCategoryTypeIdentifierMenstrualFlow`.
    public static var menstrualFlow: Self { Self(SampleType.menstrualFlow) }
}

extension CategoryType where Value == CategoryValues.Occurrence {
    /// `HKCategoryTypeIdentifierHandwashingEvent`.
    public static var handwashingEvent: Self { Self(SampleType.handwashingEvent) }
    /// `HKCategoryTypeIdentifierHighHeartRateEvent`.
    public static var highHeartRateEvent: Self { Self(SampleType.highHeartRateEvent) }
    /// `HKCategoryTypeIdentifierHypertensionEvent`.
    public static var hypertensionEvent: Self { Self(SampleType.hypertensionEvent) }
    /// `HKCategoryTypeIdentifierInfrequentMenstrualCycles`.
    public static var infrequentMenstrualCycles: Self { Self(SampleType.infrequentMenstrualCycles) }
    /// `HKCategoryTypeIdentifierIntermenstrualBleeding`.
    public static var intermenstrualBleeding: Self { Self(SampleType.intermenstrualBleeding) }
    /// `HKCategoryTypeIdentifierIrregularHeartRhythmEvent`.
    public static var irregularHeartRhythmEvent: Self { Self(SampleType.irregularHeartRhythmEvent) }
    /// `HKCategoryTypeIdentifierIrregularMenstrualCycles`.
    public static var irregularMenstrualCycles: Self { Self(SampleType.irregularMenstrualCycles) }
    /// `HKCategoryTypeIdentifierLactation`.
    public static var lactation: Self { Self(SampleType.lactation) }
    /// `HKCategoryTypeIdentifierLowHeartRateEvent`.
    public static var lowHeartRateEvent: Self { Self(SampleType.lowHeartRateEvent) }
    /// `HKCategoryTypeIdentifierMindfulSession`.
    public static var mindfulSession: Self { Self(SampleType.mindfulSession) }
    /// `HKCategoryTypeIdentifierPersistentIntermenstrualBleeding`.
    public static var persistentIntermenstrualBleeding: Self {
        Self(SampleType.persistentIntermenstrualBleeding)
    }
    /// `HKCategoryTypeIdentifierPregnancy`.
    public static var pregnancy: Self { Self(SampleType.pregnancy) }
    /// `HKCategoryTypeIdentifierProlongedMenstrualPeriods`.
    public static var prolongedMenstrualPeriods: Self { Self(SampleType.prolongedMenstrualPeriods) }
    /// `HKCategoryTypeIdentifierSexualActivity`.
    public static var sexualActivity: Self { Self(SampleType.sexualActivity) }
    /// `HKCategoryTypeIdentifierSleepApneaEvent`.
    public static var sleepApneaEvent: Self { Self(SampleType.sleepApneaEvent) }
    /// `HKCategoryTypeIdentifierToothbrushingEvent`.
    public static var toothbrushingEvent: Self { Self(SampleType.toothbrushingEvent) }
}

extension CategoryType where Value == CategoryValues.OvulationTestResult {
    /// `HKCategoryTypeIdentifierOvulationTestResult`.
    public static var ovulationTestResult: Self { Self(SampleType.ovulationTestResult) }
}

extension CategoryType where Value == CategoryValues.PregnancyTestResult {
    /// `HKCategoryTypeIdentifierPregnancyTestResult`.
    public static var pregnancyTestResult: Self { Self(SampleType.pregnancyTestResult) }
}

extension CategoryType where Value == CategoryValues.Presence {
    /// `HKCategoryTypeIdentifierMoodChanges`.
    public static var moodChanges: Self { Self(SampleType.moodChanges) }
    /// `HKCategoryTypeIdentifierSleepChanges`.
    public static var sleepChanges: Self { Self(SampleType.sleepChanges) }
}

extension CategoryType where Value == CategoryValues.ProgesteroneTestResult {
    /// `HKCategoryTypeIdentifierProgesteroneTestResult`.
    public static var progesteroneTestResult: Self { Self(SampleType.progesteroneTestResult) }
}

extension CategoryType where Value == CategoryValues.Severity {
    /// `HKCategoryTypeIdentifierAbdominalCramps`.
    public static var abdominalCramps: Self { Self(SampleType.abdominalCramps) }
    /// `HKCategoryTypeIdentifierAcne`.
    public static var acne: Self { Self(SampleType.acne) }
    /// `HKCategoryTypeIdentifierBladderIncontinence`.
    public static var bladderIncontinence: Self { Self(SampleType.bladderIncontinence) }
    /// `HKCategoryTypeIdentifierBloating`.
    public static var bloating: Self { Self(SampleType.bloating) }
    /// `HKCategoryTypeIdentifierBreastPain`.
    public static var breastPain: Self { Self(SampleType.breastPain) }
    /// `HKCategoryTypeIdentifierChestTightnessOrPain`.
    public static var chestTightnessOrPain: Self { Self(SampleType.chestTightnessOrPain) }
    /// `HKCategoryTypeIdentifierChills`.
    public static var chills: Self { Self(SampleType.chills) }
    /// `HKCategoryTypeIdentifierConstipation`.
    public static var constipation: Self { Self(SampleType.constipation) }
    /// `HKCategoryTypeIdentifierCoughing`.
    public static var coughing: Self { Self(SampleType.coughing) }
    /// `HKCategoryTypeIdentifierDiarrhea`.
    public static var diarrhea: Self { Self(SampleType.diarrhea) }
    /// `HKCategoryTypeIdentifierDizziness`.
    public static var dizziness: Self { Self(SampleType.dizziness) }
    /// `HKCategoryTypeIdentifierDrySkin`.
    public static var drySkin: Self { Self(SampleType.drySkin) }
    /// `HKCategoryTypeIdentifierFainting`.
    public static var fainting: Self { Self(SampleType.fainting) }
    /// `HKCategoryTypeIdentifierFatigue`.
    public static var fatigue: Self { Self(SampleType.fatigue) }
    /// `HKCategoryTypeIdentifierFever`.
    public static var fever: Self { Self(SampleType.fever) }
    /// `HKCategoryTypeIdentifierGeneralizedBodyAche`.
    public static var generalizedBodyAche: Self { Self(SampleType.generalizedBodyAche) }
    /// `HKCategoryTypeIdentifierHairLoss`.
    public static var hairLoss: Self { Self(SampleType.hairLoss) }
    /// `HKCategoryTypeIdentifierHeadache`.
    public static var headache: Self { Self(SampleType.headache) }
    /// `HKCategoryTypeIdentifierHeartburn`.
    public static var heartburn: Self { Self(SampleType.heartburn) }
    /// `HKCategoryTypeIdentifierHotFlashes`.
    public static var hotFlashes: Self { Self(SampleType.hotFlashes) }
    /// `HKCategoryTypeIdentifierLossOfSmell`.
    public static var lossOfSmell: Self { Self(SampleType.lossOfSmell) }
    /// `HKCategoryTypeIdentifierLossOfTaste`.
    public static var lossOfTaste: Self { Self(SampleType.lossOfTaste) }
    /// `HKCategoryTypeIdentifierLowerBackPain`.
    public static var lowerBackPain: Self { Self(SampleType.lowerBackPain) }
    /// `HKCategoryTypeIdentifierMemoryLapse`.
    public static var memoryLapse: Self { Self(SampleType.memoryLapse) }
    /// `HKCategoryTypeIdentifierNausea`.
    public static var nausea: Self { Self(SampleType.nausea) }
    /// `HKCategoryTypeIdentifierNightSweats`.
    public static var nightSweats: Self { Self(SampleType.nightSweats) }
    /// `HKCategoryTypeIdentifierPelvicPain`.
    public static var pelvicPain: Self { Self(SampleType.pelvicPain) }
    /// `HKCategoryTypeIdentifierRapidPoundingOrFlutteringHeartbeat`.
    public static var rapidPoundingOrFlutteringHeartbeat: Self {
        Self(SampleType.rapidPoundingOrFlutteringHeartbeat)
    }
    /// `HKCategoryTypeIdentifierRunnyNose`.
    public static var runnyNose: Self { Self(SampleType.runnyNose) }
    /// `HKCategoryTypeIdentifierShortnessOfBreath`.
    public static var shortnessOfBreath: Self { Self(SampleType.shortnessOfBreath) }
    /// `HKCategoryTypeIdentifierSinusCongestion`.
    public static var sinusCongestion: Self { Self(SampleType.sinusCongestion) }
    /// `HKCategoryTypeIdentifierSkippedHeartbeat`.
    public static var skippedHeartbeat: Self { Self(SampleType.skippedHeartbeat) }
    /// `HKCategoryTypeIdentifierSoreThroat`.
    public static var soreThroat: Self { Self(SampleType.soreThroat) }
    /// `HKCategoryTypeIdentifierVaginalDryness`.
    public static var vaginalDryness: Self { Self(SampleType.vaginalDryness) }
    /// `HKCategoryTypeIdentifierVomiting`.
    public static var vomiting: Self { Self(SampleType.vomiting) }
    /// `HKCategoryTypeIdentifierWheezing`.
    public static var wheezing: Self { Self(SampleType.wheezing) }
}

extension CategoryType where Value == CategoryValues.SleepAnalysis {
    /// `HKCategoryTypeIdentifierSleepAnalysis`.
    public static var sleepAnalysis: Self { Self(SampleType.sleepAnalysis) }
}

extension CategoryType where Value == CategoryValues.VaginalBleeding {
    /// `HKCategoryTypeIdentifierBleedingAfterPregnancy`.
    public static var bleedingAfterPregnancy: Self { Self(SampleType.bleedingAfterPregnancy) }
    /// `HKCategoryTypeIdentifierBleedingDuringPregnancy`.
    public static var bleedingDuringPregnancy: Self { Self(SampleType.bleedingDuringPregnancy) }
}

extension CumulativeType where Measure == Measures.Count {
    /// `HKQuantityTypeIdentifierFlightsClimbed`.
    public static var flightsClimbed: Self { Self(SampleType.flightsClimbed) }
    /// `HKQuantityTypeIdentifierInhalerUsage`.
    public static var inhalerUsage: Self { Self(SampleType.inhalerUsage) }
    /// `HKQuantityTypeIdentifierNikeFuel`.
    public static var nikeFuel: Self { Self(SampleType.nikeFuel) }
    /// `HKQuantityTypeIdentifierNumberOfAlcoholicBeverages`.
    public static var numberOfAlcoholicBeverages: Self {
        Self(SampleType.numberOfAlcoholicBeverages)
    }
    /// `HKQuantityTypeIdentifierNumberOfTimesFallen`.
    public static var numberOfTimesFallen: Self { Self(SampleType.numberOfTimesFallen) }
    /// `HKQuantityTypeIdentifierPushCount`.
    public static var pushCount: Self { Self(SampleType.pushCount) }
    /// `HKQuantityTypeIdentifierStepCount`.
    public static var stepCount: Self { Self(SampleType.stepCount) }
    /// `HKQuantityTypeIdentifierSwimmingStrokeCount`.
    public static var swimmingStrokeCount: Self { Self(SampleType.swimmingStrokeCount) }
}

extension CumulativeType where Measure == Measures.Dose {
    /// `HKQuantityTypeIdentifierInsulinDelivery`.
    public static var insulinDelivery: Self { Self(SampleType.insulinDelivery) }
}

extension CumulativeType where Measure == Measures.Energy {
    /// `HKQuantityTypeIdentifierActiveEnergyBurned`.
    public static var activeEnergyBurned: Self { Self(SampleType.activeEnergyBurned) }
    /// `HKQuantityTypeIdentifierBasalEnergyBurned`.
    public static var basalEnergyBurned: Self { Self(SampleType.basalEnergyBurned) }
    /// `HKQuantityTypeIdentifierDietaryEnergyConsumed`.
    public static var dietaryEnergyConsumed: Self { Self(SampleType.dietaryEnergyConsumed) }
}

extension CumulativeType where Measure == Measures.Length {
    /// `HKQuantityTypeIdentifierDistanceCrossCountrySkiing`.
    public static var distanceCrossCountrySkiing: Self {
        Self(SampleType.distanceCrossCountrySkiing)
    }
    /// `HKQuantityTypeIdentifierDistanceCycling`.
    public static var distanceCycling: Self { Self(SampleType.distanceCycling) }
    /// `HKQuantityTypeIdentifierDistanceDownhillSnowSports`.
    public static var distanceDownhillSnowSports: Self {
        Self(SampleType.distanceDownhillSnowSports)
    }
    /// `HKQuantityTypeIdentifierDistancePaddleSports`.
    public static var distancePaddleSports: Self { Self(SampleType.distancePaddleSports) }
    /// `HKQuantityTypeIdentifierDistanceRowing`.
    public static var distanceRowing: Self { Self(SampleType.distanceRowing) }
    /// `HKQuantityTypeIdentifierDistanceSkatingSports`.
    public static var distanceSkatingSports: Self { Self(SampleType.distanceSkatingSports) }
    /// `HKQuantityTypeIdentifierDistanceSwimming`.
    public static var distanceSwimming: Self { Self(SampleType.distanceSwimming) }
    /// `HKQuantityTypeIdentifierDistanceWalkingRunning`.
    public static var distanceWalkingRunning: Self { Self(SampleType.distanceWalkingRunning) }
    /// `HKQuantityTypeIdentifierDistanceWheelchair`.
    public static var distanceWheelchair: Self { Self(SampleType.distanceWheelchair) }
}

extension CumulativeType where Measure == Measures.Mass {
    /// `HKQuantityTypeIdentifierDietaryBiotin`.
    public static var dietaryBiotin: Self { Self(SampleType.dietaryBiotin) }
    /// `HKQuantityTypeIdentifierDietaryCaffeine`.
    public static var dietaryCaffeine: Self { Self(SampleType.dietaryCaffeine) }
    /// `HKQuantityTypeIdentifierDietaryCalcium`.
    public static var dietaryCalcium: Self { Self(SampleType.dietaryCalcium) }
    /// `HKQuantityTypeIdentifierDietaryCarbohydrates`.
    public static var dietaryCarbohydrates: Self { Self(SampleType.dietaryCarbohydrates) }
    /// `HKQuantityTypeIdentifierDietaryChloride`.
    public static var dietaryChloride: Self { Self(SampleType.dietaryChloride) }
    /// `HKQuantityTypeIdentifierDietaryCholesterol`.
    public static var dietaryCholesterol: Self { Self(SampleType.dietaryCholesterol) }
    /// `HKQuantityTypeIdentifierDietaryChromium`.
    public static var dietaryChromium: Self { Self(SampleType.dietaryChromium) }
    /// `HKQuantityTypeIdentifierDietaryCopper`.
    public static var dietaryCopper: Self { Self(SampleType.dietaryCopper) }
    /// `HKQuantityTypeIdentifierDietaryFatMonounsaturated`.
    public static var dietaryFatMonounsaturated: Self { Self(SampleType.dietaryFatMonounsaturated) }
    /// `HKQuantityTypeIdentifierDietaryFatPolyunsaturated`.
    public static var dietaryFatPolyunsaturated: Self { Self(SampleType.dietaryFatPolyunsaturated) }
    /// `HKQuantityTypeIdentifierDietaryFatSaturated`.
    public static var dietaryFatSaturated: Self { Self(SampleType.dietaryFatSaturated) }
    /// `HKQuantityTypeIdentifierDietaryFatTotal`.
    public static var dietaryFatTotal: Self { Self(SampleType.dietaryFatTotal) }
    /// `HKQuantityTypeIdentifierDietaryFiber`.
    public static var dietaryFiber: Self { Self(SampleType.dietaryFiber) }
    /// `HKQuantityTypeIdentifierDietaryFolate`.
    public static var dietaryFolate: Self { Self(SampleType.dietaryFolate) }
    /// `HKQuantityTypeIdentifierDietaryIodine`.
    public static var dietaryIodine: Self { Self(SampleType.dietaryIodine) }
    /// `HKQuantityTypeIdentifierDietaryIron`.
    public static var dietaryIron: Self { Self(SampleType.dietaryIron) }
    /// `HKQuantityTypeIdentifierDietaryMagnesium`.
    public static var dietaryMagnesium: Self { Self(SampleType.dietaryMagnesium) }
    /// `HKQuantityTypeIdentifierDietaryManganese`.
    public static var dietaryManganese: Self { Self(SampleType.dietaryManganese) }
    /// `HKQuantityTypeIdentifierDietaryMolybdenum`.
    public static var dietaryMolybdenum: Self { Self(SampleType.dietaryMolybdenum) }
    /// `HKQuantityTypeIdentifierDietaryNiacin`.
    public static var dietaryNiacin: Self { Self(SampleType.dietaryNiacin) }
    /// `HKQuantityTypeIdentifierDietaryPantothenicAcid`.
    public static var dietaryPantothenicAcid: Self { Self(SampleType.dietaryPantothenicAcid) }
    /// `HKQuantityTypeIdentifierDietaryPhosphorus`.
    public static var dietaryPhosphorus: Self { Self(SampleType.dietaryPhosphorus) }
    /// `HKQuantityTypeIdentifierDietaryPotassium`.
    public static var dietaryPotassium: Self { Self(SampleType.dietaryPotassium) }
    /// `HKQuantityTypeIdentifierDietaryProtein`.
    public static var dietaryProtein: Self { Self(SampleType.dietaryProtein) }
    /// `HKQuantityTypeIdentifierDietaryRiboflavin`.
    public static var dietaryRiboflavin: Self { Self(SampleType.dietaryRiboflavin) }
    /// `HKQuantityTypeIdentifierDietarySelenium`.
    public static var dietarySelenium: Self { Self(SampleType.dietarySelenium) }
    /// `HKQuantityTypeIdentifierDietarySodium`.
    public static var dietarySodium: Self { Self(SampleType.dietarySodium) }
    /// `HKQuantityTypeIdentifierDietarySugar`.
    public static var dietarySugar: Self { Self(SampleType.dietarySugar) }
    /// `HKQuantityTypeIdentifierDietaryThiamin`.
    public static var dietaryThiamin: Self { Self(SampleType.dietaryThiamin) }
    /// `HKQuantityTypeIdentifierDietaryVitaminA`.
    public static var dietaryVitaminA: Self { Self(SampleType.dietaryVitaminA) }
    /// `HKQuantityTypeIdentifierDietaryVitaminB12`.
    public static var dietaryVitaminB12: Self { Self(SampleType.dietaryVitaminB12) }
    /// `HKQuantityTypeIdentifierDietaryVitaminB6`.
    public static var dietaryVitaminB6: Self { Self(SampleType.dietaryVitaminB6) }
    /// `HKQuantityTypeIdentifierDietaryVitaminC`.
    public static var dietaryVitaminC: Self { Self(SampleType.dietaryVitaminC) }
    /// `HKQuantityTypeIdentifierDietaryVitaminD`.
    public static var dietaryVitaminD: Self { Self(SampleType.dietaryVitaminD) }
    /// `HKQuantityTypeIdentifierDietaryVitaminE`.
    public static var dietaryVitaminE: Self { Self(SampleType.dietaryVitaminE) }
    /// `HKQuantityTypeIdentifierDietaryVitaminK`.
    public static var dietaryVitaminK: Self { Self(SampleType.dietaryVitaminK) }
    /// `HKQuantityTypeIdentifierDietaryZinc`.
    public static var dietaryZinc: Self { Self(SampleType.dietaryZinc) }
}

extension CumulativeType where Measure == Measures.Time {
    /// `HKQuantityTypeIdentifierAppleExerciseTime`.
    public static var appleExerciseTime: Self { Self(SampleType.appleExerciseTime) }
    /// `HKQuantityTypeIdentifierAppleMoveTime`.
    public static var appleMoveTime: Self { Self(SampleType.appleMoveTime) }
    /// `HKQuantityTypeIdentifierAppleStandTime`.
    public static var appleStandTime: Self { Self(SampleType.appleStandTime) }
    /// `HKQuantityTypeIdentifierTimeInDaylight`.
    public static var timeInDaylight: Self { Self(SampleType.timeInDaylight) }
}

extension CumulativeType where Measure == Measures.Volume {
    /// `HKQuantityTypeIdentifierDietaryWater`.
    public static var dietaryWater: Self { Self(SampleType.dietaryWater) }
}

extension DiscreteType where Measure == Measures.Concentration {
    /// `HKQuantityTypeIdentifierBloodGlucose`.
    public static var bloodGlucose: Self { Self(SampleType.bloodGlucose) }
}

extension DiscreteType where Measure == Measures.Conductance {
    /// `HKQuantityTypeIdentifierElectrodermalActivity`.
    public static var electrodermalActivity: Self { Self(SampleType.electrodermalActivity) }
}

extension DiscreteType where Measure == Measures.Count {
    /// `HKQuantityTypeIdentifierAppleSleepingBreathingDisturbances`.
    public static var appleSleepingBreathingDisturbances: Self {
        Self(SampleType.appleSleepingBreathingDisturbances)
    }
    /// `HKQuantityTypeIdentifierBodyMassIndex`.
    public static var bodyMassIndex: Self { Self(SampleType.bodyMassIndex) }
    /// `HKQuantityTypeIdentifierUVExposure`.
    public static var uvExposure: Self { Self(SampleType.uvExposure) }
}

extension DiscreteType where Measure == Measures.EffortScore {
    /// `HKQuantityTypeIdentifierEstimatedWorkoutEffortScore`.
    public static var estimatedWorkoutEffortScore: Self {
        Self(SampleType.estimatedWorkoutEffortScore)
    }
    /// `HKQuantityTypeIdentifierWorkoutEffortScore`.
    public static var workoutEffortScore: Self { Self(SampleType.workoutEffortScore) }
}

extension DiscreteType where Measure == Measures.Flow {
    /// `HKQuantityTypeIdentifierPeakExpiratoryFlowRate`.
    public static var peakExpiratoryFlowRate: Self { Self(SampleType.peakExpiratoryFlowRate) }
}

extension DiscreteType where Measure == Measures.Fraction {
    /// `HKQuantityTypeIdentifierAppleWalkingSteadiness`.
    public static var appleWalkingSteadiness: Self { Self(SampleType.appleWalkingSteadiness) }
    /// `HKQuantityTypeIdentifierAtrialFibrillationBurden`.
    public static var atrialFibrillationBurden: Self { Self(SampleType.atrialFibrillationBurden) }
    /// `HKQuantityTypeIdentifierBloodAlcoholContent`.
    public static var bloodAlcoholContent: Self { Self(SampleType.bloodAlcoholContent) }
    /// `HKQuantityTypeIdentifierBodyFatPercentage`.
    public static var bodyFatPercentage: Self { Self(SampleType.bodyFatPercentage) }
    /// `HKQuantityTypeIdentifierOxygenSaturation`.
    public static var oxygenSaturation: Self { Self(SampleType.oxygenSaturation) }
    /// `HKQuantityTypeIdentifierPeripheralPerfusionIndex`.
    public static var peripheralPerfusionIndex: Self { Self(SampleType.peripheralPerfusionIndex) }
    /// `HKQuantityTypeIdentifierWalkingAsymmetryPercentage`.
    public static var walkingAsymmetryPercentage: Self {
        Self(SampleType.walkingAsymmetryPercentage)
    }
    /// `HKQuantityTypeIdentifierWalkingDoubleSupportPercentage`.
    public static var walkingDoubleSupportPercentage: Self {
        Self(SampleType.walkingDoubleSupportPercentage)
    }
}

extension DiscreteType where Measure == Measures.Frequency {
    /// `HKQuantityTypeIdentifierCyclingCadence`.
    public static var cyclingCadence: Self { Self(SampleType.cyclingCadence) }
    /// `HKQuantityTypeIdentifierHeartRate`.
    public static var heartRate: Self { Self(SampleType.heartRate) }
    /// `HKQuantityTypeIdentifierHeartRateRecoveryOneMinute`.
    public static var heartRateRecoveryOneMinute: Self {
        Self(SampleType.heartRateRecoveryOneMinute)
    }
    /// `HKQuantityTypeIdentifierRespiratoryRate`.
    public static var respiratoryRate: Self { Self(SampleType.respiratoryRate) }
    /// `HKQuantityTypeIdentifierRestingHeartRate`.
    public static var restingHeartRate: Self { Self(SampleType.restingHeartRate) }
    /// `HKQuantityTypeIdentifierWalkingHeartRateAverage`.
    public static var walkingHeartRateAverage: Self { Self(SampleType.walkingHeartRateAverage) }
}

extension DiscreteType where Measure == Measures.Intensity {
    /// `HKQuantityTypeIdentifierPhysicalEffort`.
    public static var physicalEffort: Self { Self(SampleType.physicalEffort) }
}

extension DiscreteType where Measure == Measures.Length {
    /// `HKQuantityTypeIdentifierHeight`.
    public static var height: Self { Self(SampleType.height) }
    /// `HKQuantityTypeIdentifierRunningStrideLength`.
    public static var runningStrideLength: Self { Self(SampleType.runningStrideLength) }
    /// `HKQuantityTypeIdentifierRunningVerticalOscillation`.
    public static var runningVerticalOscillation: Self {
        Self(SampleType.runningVerticalOscillation)
    }
    /// `HKQuantityTypeIdentifierSixMinuteWalkTestDistance`.
    public static var sixMinuteWalkTestDistance: Self { Self(SampleType.sixMinuteWalkTestDistance) }
    /// `HKQuantityTypeIdentifierUnderwaterDepth`.
    public static var underwaterDepth: Self { Self(SampleType.underwaterDepth) }
    /// `HKQuantityTypeIdentifierWaistCircumference`.
    public static var waistCircumference: Self { Self(SampleType.waistCircumference) }
    /// `HKQuantityTypeIdentifierWalkingStepLength`.
    public static var walkingStepLength: Self { Self(SampleType.walkingStepLength) }
}

extension DiscreteType where Measure == Measures.Mass {
    /// `HKQuantityTypeIdentifierBodyMass`.
    public static var bodyMass: Self { Self(SampleType.bodyMass) }
    /// `HKQuantityTypeIdentifierLeanBodyMass`.
    public static var leanBodyMass: Self { Self(SampleType.leanBodyMass) }
}

extension DiscreteType where Measure == Measures.OxygenUptake {
    /// `HKQuantityTypeIdentifierVO2Max`.
    public static var vo2Max: Self { Self(SampleType.vo2Max) }
}

extension DiscreteType where Measure == Measures.Power {
    /// `HKQuantityTypeIdentifierCyclingFunctionalThresholdPower`.
    public static var cyclingFunctionalThresholdPower: Self {
        Self(SampleType.cyclingFunctionalThresholdPower)
    }
    /// `HKQuantityTypeIdentifierCyclingPower`.
    public static var cyclingPower: Self { Self(SampleType.cyclingPower) }
    /// `HKQuantityTypeIdentifierRunningPower`.
    public static var runningPower: Self { Self(SampleType.runningPower) }
}

extension DiscreteType where Measure == Measures.Pressure {
    /// `HKQuantityTypeIdentifierBloodPressureDiastolic`.
    public static var bloodPressureDiastolic: Self { Self(SampleType.bloodPressureDiastolic) }
    /// `HKQuantityTypeIdentifierBloodPressureSystolic`.
    public static var bloodPressureSystolic: Self { Self(SampleType.bloodPressureSystolic) }
}

extension DiscreteType where Measure == Measures.SoundLevel {
    /// `HKQuantityTypeIdentifierEnvironmentalAudioExposure`.
    public static var environmentalAudioExposure: Self {
        Self(SampleType.environmentalAudioExposure)
    }
    /// `HKQuantityTypeIdentifierEnvironmentalSoundReduction`.
    public static var environmentalSoundReduction: Self {
        Self(SampleType.environmentalSoundReduction)
    }
    /// `HKQuantityTypeIdentifierHeadphoneAudioExposure`.
    public static var headphoneAudioExposure: Self { Self(SampleType.headphoneAudioExposure) }
}

extension DiscreteType where Measure == Measures.Speed {
    /// `HKQuantityTypeIdentifierCrossCountrySkiingSpeed`.
    public static var crossCountrySkiingSpeed: Self { Self(SampleType.crossCountrySkiingSpeed) }
    /// `HKQuantityTypeIdentifierCyclingSpeed`.
    public static var cyclingSpeed: Self { Self(SampleType.cyclingSpeed) }
    /// `HKQuantityTypeIdentifierPaddleSportsSpeed`.
    public static var paddleSportsSpeed: Self { Self(SampleType.paddleSportsSpeed) }
    /// `HKQuantityTypeIdentifierRowingSpeed`.
    public static var rowingSpeed: Self { Self(SampleType.rowingSpeed) }
    /// `HKQuantityTypeIdentifierRunningSpeed`.
    public static var runningSpeed: Self { Self(SampleType.runningSpeed) }
    /// `HKQuantityTypeIdentifierStairAscentSpeed`.
    public static var stairAscentSpeed: Self { Self(SampleType.stairAscentSpeed) }
    /// `HKQuantityTypeIdentifierStairDescentSpeed`.
    public static var stairDescentSpeed: Self { Self(SampleType.stairDescentSpeed) }
    /// `HKQuantityTypeIdentifierWalkingSpeed`.
    public static var walkingSpeed: Self { Self(SampleType.walkingSpeed) }
}

extension DiscreteType where Measure == Measures.Temperature {
    /// `HKQuantityTypeIdentifierAppleSleepingWristTemperature`.
    public static var appleSleepingWristTemperature: Self {
        Self(SampleType.appleSleepingWristTemperature)
    }
    /// `HKQuantityTypeIdentifierBasalBodyTemperature`.
    public static var basalBodyTemperature: Self { Self(SampleType.basalBodyTemperature) }
    /// `HKQuantityTypeIdentifierBodyTemperature`.
    public static var bodyTemperature: Self { Self(SampleType.bodyTemperature) }
    /// `HKQuantityTypeIdentifierWaterTemperature`.
    public static var waterTemperature: Self { Self(SampleType.waterTemperature) }
}

extension DiscreteType where Measure == Measures.Time {
    /// `HKQuantityTypeIdentifierHeartRateVariabilitySDNN`.
    public static var heartRateVariabilitySDNN: Self { Self(SampleType.heartRateVariabilitySDNN) }
    /// `HKQuantityTypeIdentifierRunningGroundContactTime`.
    public static var runningGroundContactTime: Self { Self(SampleType.runningGroundContactTime) }
}

extension DiscreteType where Measure == Measures.Volume {
    /// `HKQuantityTypeIdentifierForcedExpiratoryVolume1`.
    public static var forcedExpiratoryVolume1: Self { Self(SampleType.forcedExpiratoryVolume1) }
    /// `HKQuantityTypeIdentifierForcedVitalCapacity`.
    public static var forcedVitalCapacity: Self { Self(SampleType.forcedVitalCapacity) }
}
