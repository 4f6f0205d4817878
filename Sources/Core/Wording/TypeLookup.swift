import HealthCore

extension SampleType {
    /// Finds the type that a person means: by identifier, Swift name or common word, in any letter case.
    /// - Parameter stored: Types in the store, which may be missing from the catalogue.
    package static func named(_ text: String, orAmong stored: [SampleType] = []) throws
        -> SampleType
    {
        let exact = SampleType(identifier: text)
        if exact.isKnown { return exact }
        let wanted = text.folded
        if let type = commonWords[wanted] { return type }
        let candidates = all + stored
        if let type = candidates.first(where: { $0.name.folded == wanted }) { return type }
        if let type = candidates.first(where: { $0.identifier.folded == wanted }) { return type }
        let names =
            text.hasPrefix("HK")
            ? candidates.map(\.identifier) : candidates.map(\.name) + commonWords.keys
        throw HealthError(.notFound, "There is no type “\(text)”.\(text.suggestion(from: names))")
    }

    /// A name to show to people, such as "Heart rate".
    package var title: String {
        Self.titles[name] ?? String(name.trimmingPrefix("dietary")).spelledOut
    }

    private static let commonWords: [String: SampleType] = [
        "steps": .stepCount, "distance": .distanceWalkingRunning, "weight": .bodyMass,
        "caffeine": .dietaryCaffeine,
        "water": .dietaryWater, "sleep": .sleepAnalysis, "pulse": .heartRate, "hr": .heartRate,
        "hrv": .heartRateVariabilitySDNN, "energy": .activeEnergyBurned,
        "activeenergy": .activeEnergyBurned,
        "calories": .activeEnergyBurned, "restingenergy": .basalEnergyBurned,
        "flights": .flightsClimbed,
        "exercise": .appleExerciseTime, "stand": .appleStandHour, "oxygen": .oxygenSaturation,
        "spo2": .oxygenSaturation, "glucose": .bloodGlucose, "bmi": .bodyMassIndex,
        "bodyfat": .bodyFatPercentage,
        "temperature": .bodyTemperature, "systolic": .bloodPressureSystolic,
        "diastolic": .bloodPressureDiastolic,
        "cycling": .distanceCycling, "workouts": .workout,
    ]

    private static let titles = [
        "stepCount": "Steps", "distanceWalkingRunning": "Walking and running distance",
        "bodyMass": "Weight",
        "activeEnergyBurned": "Active energy", "basalEnergyBurned": "Resting energy",
        "sleepAnalysis": "Sleep",
        "heartRateVariabilitySDNN": "Heart rate variability", "oxygenSaturation": "Blood oxygen",
        "vo2Max": "VO₂ max", "uvExposure": "UV exposure", "appleExerciseTime": "Exercise time",
        "appleStandHour": "Stand hours", "appleStandTime": "Stand time", "workout": "Workouts",
        "dietaryEnergyConsumed": "Dietary energy",
    ]
}
