public enum HKBloodGlucoseMealTime: Int, Sendable {
    case preprandial = 1
    case postprandial
}

public enum HKBodyTemperatureSensorLocation: Int, Sendable {
    case other, armpit, body, ear, finger, gastroIntestinal, mouth, rectum, toe, earDrum,
        temporalArtery, forehead
}

public enum HKHeartRateMotionContext: Int, Sendable {
    case notSet, sedentary, active
}

public enum HKHeartRateSensorLocation: Int, Sendable {
    case other, chest, wrist, finger, hand, earLobe, foot
}

public enum HKInsulinDeliveryReason: Int, Sendable {
    case basal = 1
    case bolus
}

public enum HKSwimmingStrokeStyle: Int, Sendable {
    case unknown, mixed, freestyle, backstroke, breaststroke, butterfly, kickboard
}

public enum HKVO2MaxTestType: Int, Sendable {
    case maxExercise = 1
    case predictionSubMaxExercise, predictionNonExercise, predictionStepTest
}

public enum HKWeatherCondition: Int, Sendable {
    case none, clear, fair, partlyCloudy, mostlyCloudy, cloudy, foggy, haze, windy, blustery, smoky,
        dust, snow, hail
    case sleet, freezingDrizzle, freezingRain, mixedRainAndHail, mixedRainAndSnow,
        mixedRainAndSleet, mixedSnowAndSleet
    case drizzle, scatteredShowers, showers, thunderstorms, tropicalStorm, hurricane, tornado
}

public enum HKWorkoutSwimmingLocationType: Int, Sendable {
    case unknown, pool, openWater
}
