import HealthCore

extension String {
    /// "smallCoffee" as "Small coffee". Runs of capitals, as in "asleepREM", stay.
    package var spelledOut: String {
        let letters = Array(self)
        var words = ""
        for (index, letter) in letters.enumerated() {
            let followsLower = index > 0 && letters[index - 1].isLowercase
            let precedesLower = index + 1 < letters.count && letters[index + 1].isLowercase
            guard index > 0, letter.isUppercase, followsLower || precedesLower else {
                words.append(letter)
                continue
            }
            words += " "
            words += precedesLower ? letter.lowercased() : String(letter)
        }
        return words.uppercasingFirst
    }
}

extension SampleType {
    /// For the types whose Swift names do not read well.
    private static let titles = [
        "activeEnergyBurned": "Active energy",
        "appleExerciseTime": "Exercise time",
        "appleStandHour": "Stand hours",
        "appleStandTime": "Stand time",
        "basalEnergyBurned": "Resting energy",
        "bodyMass": "Weight",
        "dietaryEnergyConsumed": "Dietary energy",
        "distanceWalkingRunning": "Walking and running distance",
        "heartRateVariabilitySDNN": "Heart rate variability",
        "oxygenSaturation": "Blood oxygen",
        "sleepAnalysis": "Sleep",
        "stepCount": "Steps",
        "uvExposure": "UV exposure",
        "vo2Max": "VO₂ max",
        "workout": "Workouts",
        "electrocardiogram": "Electrocardiograms",
        "audiogram": "Audiograms",
        "medicationDose": "Medication doses",
        "labResultRecord": "Lab results",
        "vitalSignRecord": "Vital signs",
        "medicationRecord": "Medications",
        "conditionRecord": "Conditions",
        "allergyRecord": "Allergies",
        "immunizationRecord": "Immunizations",
        "procedureRecord": "Procedures",
        "clinicalNoteRecord": "Clinical notes",
        "coverageRecord": "Insurance",
        "observationRecord": "Other observations",
        "HealthAutoExport.apple_stand_hour": "Stand hours in all",
        "HealthAutoExport.handwashing": "Handwashing time",
        "HealthAutoExport.mindful_minutes": "Mindful minutes",
        "HealthAutoExport.toothbrushing": "Toothbrushing time",
    ]

    /// A name to show to people, such as "Heart rate".
    package var title: String {
        Self.titles[name] ?? String(name.trimmingPrefix("dietary")).spelledOut
    }
}

extension Sample {
    /// The content in a few words, such as "628 m" or "Asleep deep".
    package var valueText: String {
        switch content {
        case .quantity(let quantity):
            return quantity.unit.text(quantity.value)
        case .category(let value) where value.name == "notApplicable":
            // Such a sample, as of mindfulness, says only how long it lasted.
            return duration.hoursAndMinutes
        case .category(let value):
            return value.name.spelledOut
        case .correlation:
            let systolicFirst = members.sorted { $0.type > $1.type }
            return systolicFirst.map(\.valueText).joined(separator: " / ")
        case .workout(let workout):
            return workout.activity.name.spelledOut
        case .record(let record):
            return record.summary
        }
    }

    /// The quantity in a unit; nil for another kind of sample, or a unit that it cannot be in.
    package func valueText(in unit: HealthUnit) -> String? {
        guard let value = try? quantity?.value(in: unit) else { return nil }
        return unit.text(value)
    }
}
