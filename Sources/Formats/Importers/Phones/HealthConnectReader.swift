import Foundation
import HealthCore
import JSONText

/// Reads what Health Connect Webhook sends from Android.
enum HealthConnectReader {
    private static let source = "Health Connect"

    private struct Measure {
        let type: SampleType
        let key: String
        let unit: HealthUnit

        init(_ type: SampleType, _ key: String, _ unit: HealthUnit) {
            (self.type, self.key, self.unit) = (type, key, unit)
        }
    }

    private static let measures: [String: Measure] = [
        "steps": Measure(.stepCount, "count", "count"),
        "distance": Measure(.distanceWalkingRunning, "meters", "m"),
        "active_calories": Measure(.activeEnergyBurned, "calories", "kcal"),
        "total_calories": Measure(.totalEnergyBurned, "calories", "kcal"),
        "hydration": Measure(.dietaryWater, "liters", "L"),
        "heart_rate": Measure(.heartRate, "bpm", "count/min"),
        "resting_heart_rate": Measure(.restingHeartRate, "bpm", "count/min"),
        "weight": Measure(.bodyMass, "kilograms", "kg"),
        "height": Measure(.height, "meters", "m"),
        "oxygen_saturation": Measure(.oxygenSaturation, "percentage", "%"),
        "heart_rate_variability": Measure(.heartRateVariabilityRMSSD, "rmssd_millis", "ms"),
        "blood_glucose": Measure(
            .bloodGlucose, "mmol_per_liter", UnitOf.millimolesOfGlucosePerLiter.erased),
        "body_temperature": Measure(.bodyTemperature, "celsius", "degC"),
        "respiratory_rate": Measure(.respiratoryRate, "rate", "count/min"),
        "body_fat": Measure(.bodyFatPercentage, "percentage", "%"),
        "lean_body_mass": Measure(.leanBodyMass, "kilograms", "kg"),
        "vo2_max": Measure(.vo2Max, "ml_per_kg_per_min", "ml/(kg*min)"),
    ]

    /// Health Connect's numbers, which the app may send in place of names.
    private static let exercises: [String: WorkoutActivity] = [
        "0": .other, "8": .cycling, "9": .cycling, "37": .hiking, "56": .running, "57": .running,
        "70": .traditionalStrengthTraining,
        "73": .swimming, "74": .swimming, "79": .walking, "83": .yoga,
    ]
    private static let stages = [
        "0": "asleep", "1": "awake", "2": "asleep", "3": "awake", "4": "core", "5": "deep",
        "6": "rem", "7": "awake",
        "unknown": "asleep", "outofbed": "awake", "awakeinbed": "awake",
    ]

    static func knows(_ key: String) -> Bool {
        measures[key] != nil || ["sleep", "exercise", "blood_pressure"].contains(key)
    }

    static func read(_ file: JSONFile, into entries: inout EntryWriter) throws {
        entries.findings.format = "Health Connect Webhook"
        var made: Date?
        var reader = file.reader()
        try reader.members { reader, key in
            if key == "timestamp" { made = try reader.value().date } else { try reader.skipValue() }
        }
        try reader.expectEnd()
        reader = file.reader()
        try reader.members { reader, key in
            guard knows(key) else { return try entries.pass(over: &reader, key) }
            try entries.each(of: &reader, key) { entries, entry in
                if let measure = measures[key] {
                    try add(entry, as: measure, made: made, to: &entries)
                } else if key == "blood_pressure" {
                    try entries.addBloodPressure(
                        systolic: entry["systolic"], diastolic: entry["diastolic"],
                        at: entries.moment(entry["time"], "time"), source: source)
                } else {
                    try key == "sleep"
                        ? addSleep(entry, to: &entries) : addExercise(entry, to: &entries)
                }
            }
        }
    }

    /// An interval may be a whole day's total or one record, and nothing tells which. As a summary it is right either way.
    private static func add(
        _ entry: JSON, as measure: Measure, made: Date?, to entries: inout EntryWriter
    ) throws {
        let value =
            try entry.any(measure.key, "avg").requiredNumber(measure.key)
            * (measure.unit.symbol == "%" ? 0.01 : 1)
        let start = try entries.moment(entry.any("start_time", "time"), "time")
        let end =
            entry["end_time"].isNull ? start : try entries.moment(entry["end_time"], "end_time")
        let extremes = ["min": entry["min"], "max": entry["max"]].compactMapValues(\.number)
        try entries.add(
            measure.type, value, measure.unit, from: start, to: end, source: source,
            summary: extremes, made: made)
    }

    private static func addSleep(_ entry: JSON, to entries: inout EntryWriter) throws {
        let end = try entries.moment(entry["session_end_time"], "session_end_time")
        let start = end - (try entry["duration_seconds"].requiredNumber("duration_seconds"))
        let parts = entry["stages"].elements
        try entries.add(
            sleep: AutoExportNames.sleepStage(parts.isEmpty ? "asleep" : "in bed"), from: start,
            to: end, source: source
        )
        for part in parts {
            let name = String(
                (part["stage"].string ?? part["stage"].text).folded.trimmingPrefix("stagetype"))
            let stage = AutoExportNames.sleepStage(stages[name] ?? name)
            entries.warnIfUnknown(sleep: stage, named: name)
            try entries.add(
                sleep: stage, from: entries.moment(part["start_time"], "start_time"),
                to: entries.moment(part["end_time"], "end_time"), source: source)
        }
    }

    private static func addExercise(_ entry: JSON, to entries: inout EntryWriter) throws {
        let name = String(
            (entry["type"].string ?? entry["type"].text).trimmingPrefix("EXERCISE_TYPE_").prefix(80)
        )
        let activity = exercises[name] ?? WorkoutActivity(everydayName: name)
        if activity == nil {
            entries.sayOnce("the exercise “\(name)” is unknown; it was kept under that name")
        }
        let workout = Workout(
            activity ?? WorkoutActivity(named: "exercise " + name),
            duration: entry["duration_seconds"].number,
            distance: entry["distance_meters"].number.map { Amount($0, .meter) })
        let (start, end) = (
            try entries.moment(entry["start_time"], "start_time"),
            try entries.moment(entry["end_time"], "end_time")
        )
        try entries.add(
            Sample(workout, from: start, to: end, source: Source(source)), origin: .phone)
    }
}
