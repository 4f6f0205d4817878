import HealthCore

extension SampleType {
    private static let byCommonWord: [String: SampleType] = [
        "steps": .stepCount, "distance": .distanceWalkingRunning, "cycling": .distanceCycling,
        "flights": .flightsClimbed, "exercise": .appleExerciseTime, "stand": .appleStandHour,
        "workouts": .workout, "sleep": .sleepAnalysis,

        "energy": .activeEnergyBurned, "activeenergy": .activeEnergyBurned,
        "calories": .activeEnergyBurned, "restingenergy": .basalEnergyBurned,
        "caffeine": .dietaryCaffeine, "water": .dietaryWater,

        "pulse": .heartRate, "hr": .heartRate, "hrv": .heartRateVariabilitySDNN,
        "rhr": .restingHeartRate, "bp": .bloodPressure, "pressure": .bloodPressure,
        "systolic": .bloodPressureSystolic, "diastolic": .bloodPressureDiastolic,
        "oxygen": .oxygenSaturation, "spo2": .oxygenSaturation, "glucose": .bloodGlucose,

        "weight": .bodyMass, "bmi": .bodyMassIndex, "bodyfat": .bodyFatPercentage,
        "temperature": .bodyTemperature,
        "ecg": .electrocardiogram, "mood": .stateOfMind, "doses": .medicationDose,
    ]

    /// Every name and word of the catalogue that a person may type.
    package static var typedNames: [String] { all.map(\.name) + byCommonWord.keys }

    package var commonWords: [String] { Self.byCommonWord.filter { $1 == self }.keys.sorted() }

    /// Finds the type that a person means: by identifier, Swift name or common word, in any letter
    /// case.
    /// - Parameter stored: Types in the store, which may be missing from the catalogue.
    package static func named(_ text: String, orAmong stored: [SampleType] = []) throws
        -> SampleType
    {
        let exact = SampleType(identifier: text)
        if exact.isKnown { return exact }

        let wanted = text.folded
        let candidates = all + stored
        if let type = byCommonWord[wanted] { return type }
        if let type = candidates.first(where: { $0.name.folded == wanted }) { return type }
        if let type = candidates.first(where: { $0.identifier.folded == wanted }) { return type }

        let isIdentifier = text.hasPrefix("HK")
        let names = isIdentifier ? candidates.map(\.identifier) : typedNames + stored.map(\.name)
        throw HealthError(.notFound, "There is no type “\(text)”.\(text.suggestion(from: names))")
    }
}
