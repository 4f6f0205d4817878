import HealthCore

/// A heading under which measures are listed.
package enum Subject: String, CaseIterable, Sendable {
    case activity, sleep, heart, body, vitals, mobility, nutrition, hearing, cycle, symptoms
    case mind, other

    /// Parts of the types' identifiers. The first subject that has one takes the type.
    private static let clues: KeyValuePairs<Subject, [String]> = [
        .sleep: ["Sleep"],
        .heart: ["HeartR", "BloodPressure", "VO2", "Atrial", "Cardio", "Hypertension", "heartR"],
        .nutrition: ["Dietary", "Food", "Beverages"],
        .cycle: [
            "Menstrual", "menstrual", "Pregnancy", "Ovulation", "Cervical", "Contraceptive",
            "Lactation", "Progesterone", "BasalBody", "Sexual",
        ],
        .vitals: [
            "Respiratory", "Oxygen", "BodyTemperature", "Blood", "Insulin", "Forced", "Peak",
            "Perfusion", "Inhaler", "Electrodermal",
        ],
        .body: ["Body", "Height", "Waist"],
        .activity: [
            "StepCount", "IdentifierDistance", "Energy", "Exercise", "Move", "Stand", "stand",
            "Flights", "Workout", "Effort", "Cycling", "Running", "Swimming", "Rowing", "Skiing",
            "Paddle", "Push", "Nike",
        ],
        .mobility: ["Walk", "Stair", "Fallen"],
        .hearing: ["Audio", "Sound"],
        .mind: ["StateOfMind", "MedicationDose"],
    ]

    package init(of type: SampleType) {
        if type.categoryValues.contains(where: { ["notPresent", "noChange"].contains($0.name) }) {
            self = .symptoms
        } else {
            self = Self.clues.first { $1.contains(where: type.identifier.contains) }?.key ?? .other
        }
    }
}

extension DailyMeasure {
    package var subject: Subject { Subject(of: type) }

    /// Whether the two are ways to measure one thing, as steps and distance are. That they go
    /// together is no news.
    package func isKin(of other: DailyMeasure) -> Bool {
        self == other || (family != nil && family == other.family)
    }

    private var family: String? {
        switch subject {
        case .activity, .body, .mobility: subject.rawValue
        case .sleep: isOfNight ? subject.rawValue : nil
        case .nutrition: type == .dietaryCaffeine ? "caffeine" : "food"
        default: type.identifier.contains("BloodPressure") ? "blood pressure" : nil
        }
    }
}
