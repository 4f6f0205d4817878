import DeviceHealth
import HealthCore
import HealthKit
import Phrasing

/// Types that the person chooses together.
package enum SyncGroup: String, CaseIterable, Codable, Sendable {
    case activity, workouts, sleep, heart, body, nutrition, ecg, mood, other

    /// What most people want. The rest is more private, with cycles and symptoms among it, so it
    /// takes a choice.
    package static let usual = Set(allCases).subtracting([.ecg, .mood, .other])

    /// A type is in the first group that has a word of its name.
    private static let words: KeyValuePairs<SyncGroup, [String]> = [
        .nutrition: ["Dietary"],
        .sleep: ["Sleep"],
        .heart: ["Heart", "VO2Max", "BloodPressure", "OxygenSaturation", "RespiratoryRate"],
        .activity: [
            "StepCount", "Distance", "EnergyBurned", "FlightsClimbed", "AppleExercise",
            "AppleStand", "AppleMove", "Walking", "Running", "Cycling", "Stair", "PushCount",
        ],
        .body: ["BodyMass", "BodyFat", "Height", "Waist"],
    ]

    package var localTitle: String {
        switch self {
        case .activity: say("Steps, distance and energy")
        case .workouts: say("Workouts and routes")
        case .sleep: say("Sleep")
        case .heart: say("Heart and breathing")
        case .body: say("Body measurements")
        case .nutrition: say("Nutrition and caffeine")
        case .ecg: say("Electrocardiograms")
        case .mood: say("State of mind")
        case .other: say("Everything else")
        }
    }

    /// Those of Genki's catalogue that this system knows.
    var types: [HKSampleType] {
        switch self {
        case .workouts: [.workoutType(), HKSeriesType.workoutRoute()]
        case .ecg: [HKObjectType.electrocardiogramType()]
        case .mood: [HKObjectType.stateOfMindType()]
        default: quantitiesAndCategories
        }
    }

    private var quantitiesAndCategories: [HKSampleType] {
        SampleType.all.filter { Self.group(of: $0) == self }.compactMap { type in
            switch type.kind {
            case .quantity:
                HKObjectType.quantityType(forIdentifier: .init(rawValue: type.identifier))
            case .category:
                HKObjectType.categoryType(forIdentifier: .init(rawValue: type.identifier))
            default: nil
            }
        }
    }

    private static func group(of type: SampleType) -> SyncGroup? {
        guard type.identifier.hasPrefix("HK") else { return nil }
        return words.first { $0.value.contains(where: type.identifier.contains) }?.key ?? .other
    }
}

extension Set<SyncGroup> {
    package var need: HealthNeed { HealthNeed(reads: Set<HKSampleType>(types)) }

    var types: [HKSampleType] { SyncGroup.allCases.filter(contains).flatMap(\.types) }
}
