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

    /// A name wins over an identifier.
    private static let byFoldedName: [String: SampleType] = {
        let named = all.map { ($0.name.folded, $0) } + all.map { ($0.identifier.folded, $0) }
        return Dictionary(named) { first, _ in first }
    }()

    /// Every name and word of the catalogue that a person may type.
    package static var typedNames: [String] { all.map(\.name) + byCommonWord.keys }

    package var commonWords: [String] { Self.byCommonWord.filter { $1 == self }.keys.sorted() }

    /// The type in the catalogue that ``named(_:orAmong:)`` finds, with no time spent on a
    /// suggestion where there is none.
    package init?(typed text: String) {
        self.init(identifier: text)
        guard !isKnown else { return }
        let wanted = text.folded
        guard let type = Self.byCommonWord[wanted] ?? Self.byFoldedName[wanted] else { return nil }
        self = type
    }

    /// Finds the type that a person means: by identifier, Swift name or common word, in any letter
    /// case.
    /// - Parameter stored: Types in the store, which may be missing from the catalogue.
    package static func named(_ text: String, orAmong stored: [SampleType] = []) throws
        -> SampleType
    {
        if let type = SampleType(typed: text) { return type }

        let wanted = text.folded
        if let type = stored.first(where: { $0.name.folded == wanted }) { return type }
        if let type = stored.first(where: { $0.identifier.folded == wanted }) { return type }

        let isIdentifier = text.hasPrefix("HK")
        let names =
            isIdentifier ? (all + stored).map(\.identifier) : typedNames + stored.map(\.name)
        throw HealthError(.notFound, "There is no type “\(text)”.\(text.suggestion(from: names))")
    }
}
