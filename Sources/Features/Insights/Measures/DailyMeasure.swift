import HealthCore
import Wording

/// Something that has one number a day: a type's sum, average or count, or a derived figure.
package struct DailyMeasure: Hashable, Sendable {
    package enum Kind: Sendable {
        /// It adds up over a day.
        case amount
        case level
        /// Hours from the midnight of the day of waking, so −1 is 23:00.
        case timeOfDay
    }

    package static let sleep = ofSleep("sleep", "Sleep", .amount)
    package static let timeInBed = ofSleep("timeInBed", "Time in bed", .amount)
    package static let deepSleep = ofSleep("deepSleep", "Deep sleep", .amount)
    package static let remSleep = ofSleep("remSleep", "REM sleep", .amount)
    package static let bedtime = ofSleep("bedtime", "Bedtime", .timeOfDay)
    package static let waking = ofSleep("waking", "Waking", .timeOfDay)
    package static let caffeineAtBedtime = DailyMeasure(
        name: "caffeineAtBedtime", title: "Caffeine at bedtime", type: .dietaryCaffeine,
        kind: .amount, unit: "mg", isOfNight: true)
    package static let workoutMinutes = DailyMeasure(
        name: "workoutMinutes", title: "Workout time", type: .workout, kind: .amount, unit: "min")
    /// The mean of a day's states of mind, from −1 to 1.
    package static let mood = DailyMeasure(
        name: "mood", title: "Mood", type: .stateOfMind, kind: .level, unit: "valence")
    package static let dosesTaken = DailyMeasure(
        name: "dosesTaken", title: "Doses taken", type: .medicationDose, kind: .amount,
        unit: "count")
    package static let steps = DailyMeasure(.stepCount)
    package static let distance = DailyMeasure(.distanceWalkingRunning)

    /// Its two halves.
    package static let bloodPressure = [
        DailyMeasure(.bloodPressureSystolic), DailyMeasure(.bloodPressureDiastolic),
    ]

    package static let derived = [
        sleep, timeInBed, deepSleep, remSleep, bedtime, waking, caffeineAtBedtime, workoutMinutes,
        mood, dosesTaken,
    ]

    package let name: String
    package let title: String
    /// The samples that it is made from.
    package let type: SampleType
    package let kind: Kind
    package var unit: HealthUnit
    /// Such a measure is dated by the morning, and so comes before the rest of its day.
    package private(set) var isOfNight = false

    package var isDerived: Bool { Self.derived.contains(self) }

    /// Whether it has entries only when something happens, as symptoms and workouts do.
    package var isLogged: Bool {
        guard kind == .amount else { return false }
        guard type.kind == .quantity else { return !isOfNight && type != .appleStandHour }
        return [.numberOfAlcoholicBeverages, .inhalerUsage, .numberOfTimesFallen].contains(type)
    }

    /// A person's choice of unit does not make another measure.
    package static func == (left: Self, right: Self) -> Bool { left.name == right.name }
    package func hash(into hasher: inout Hasher) { hasher.combine(name) }

    private static func ofSleep(_ name: String, _ title: String, _ kind: Kind) -> DailyMeasure {
        DailyMeasure(
            name: name, title: title, type: .sleepAnalysis, kind: kind, unit: "hr", isOfNight: true)
    }
}

extension DailyMeasure {
    /// The measure that stands for a type.
    package init(_ type: SampleType) {
        switch type {
        case .sleepAnalysis: self = .sleep
        case .workout: self = .workoutMinutes
        case .stateOfMind: self = .mood
        case .medicationDose: self = .dosesTaken
        default:
            let isAmount = type.kind != .quantity || type.aggregation == .cumulative
            // Two types from outside the catalogue could share a name.
            self.init(
                name: type.isKnown ? type.name : type.identifier, title: type.title, type: type,
                kind: isAmount ? .amount : .level, unit: type.customaryUnit ?? "count")
        }
    }

    /// Every measure that a type's samples give.
    package static func all(of type: SampleType) -> [DailyMeasure] {
        guard type.kind != .record else { return derived.filter { $0.type == type } }
        let own = DailyMeasure(type)
        return [own] + derived.filter { $0.type == type && $0 != own }
    }

    /// The measure that a person means.
    /// - Parameter findType: Finds the type of a name, or throws.
    package init(named text: String, findType: (String) throws -> SampleType) throws {
        if let measure = Self.derived.first(where: { $0.name.folded == text.folded }) {
            self = measure
            return
        }
        do {
            self.init(try findType(text))
        } catch let error as HealthError where error.code == .notFound {
            let names = Self.derived.map(\.name) + SampleType.typedNames
            throw HealthError(
                .notFound, "There is no measure “\(text)”.\(text.suggestion(from: names))")
        }
        guard type.kind != .record || isDerived else {
            throw HealthError(
                .invalid, "\(type.title) are records, and have no number for each day.")
        }
        guard type != .bloodPressure else {
            throw HealthError(
                .invalid, "Blood pressure is two measures. Name systolic or diastolic.")
        }
    }

    /// What most people follow, the most telling first. Only these are searched for odd days and
    /// weeks, since among a hundred measures something is always odd.
    package static let headlines: [DailyMeasure] = [
        steps, sleep, DailyMeasure(.restingHeartRate), DailyMeasure(.heartRateVariabilitySDNN),
        DailyMeasure(.heartRateVariabilityRMSSD), DailyMeasure(.bodyMass), workoutMinutes,
        distance, DailyMeasure(.activeEnergyBurned), bedtime, DailyMeasure(.vo2Max),
        DailyMeasure(.bloodPressureSystolic), DailyMeasure(.bloodPressureDiastolic),
        DailyMeasure(.respiratoryRate), DailyMeasure(.oxygenSaturation),
        DailyMeasure(.appleSleepingWristTemperature), DailyMeasure(.bloodGlucose),
        DailyMeasure(.dietaryCaffeine),
    ]

    /// What a search finds it by, besides its title.
    package var searchWords: [String] {
        let initials = String(title.split(separator: " ").compactMap(\.first))
        return [name, title, initials] + type.commonWords
    }
}
