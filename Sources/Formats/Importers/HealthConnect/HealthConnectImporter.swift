import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Reads what Health Connect Webhook sends from Android: an object with an array for each kind of
/// record.
struct HealthConnectImporter: JSONImporter {
    private static let source = "Health Connect"

    let name = "Health Connect Webhook"

    func recognizes(clue: JSONClue) -> Bool {
        guard case .member(let key, let value) = clue else { return false }
        if case .array = value, HealthConnectRecord(key: key) != nil {
            return true
        }
        return key == "app_version"
    }

    func read(_ json: JSONFile, into entries: EntryWriter) throws {
        let made = try timeOfMaking(json)
        var reader = json.reader()
        try reader.members { reader, key in
            guard let record = HealthConnectRecord(key: key) else {
                try entries.passOver(key, at: &reader)
                return
            }
            try entries.readEntries(at: &reader, of: key) { entry in
                switch record {
                case .measure(let measure): try add(entry, as: measure, made: made, to: entries)
                case .bloodPressure: try addBloodPressure(entry, to: entries)
                case .sleep: try addSleep(entry, to: entries)
                case .exercise: try addExercise(entry, to: entries)
                }
            }
        }
    }

    /// The timestamp may come after the records, so it takes a pass of its own.
    private func timeOfMaking(_ json: JSONFile) throws -> Date? {
        var made: Date?
        var reader = json.reader()
        try reader.members { reader, key in
            if key == "timestamp" {
                made = try reader.value().date
            } else {
                try reader.skipValue()
            }
        }
        try reader.expectEnd()
        return made
    }

    /// An interval may be a whole day's total or one record, and nothing tells which. As a summary
    /// it is right either way.
    private func add(
        _ entry: JSON, as measure: HealthConnectRecord.Measure, made: Date?, to entries: EntryWriter
    ) throws {
        let value = try entry[firstOf: measure.valueKey, "avg"].requiredNumber(measure.valueKey)
        let start = try entries.moment(entry[firstOf: "start_time", "time"], "time")
        let hasEnd = !entry["end_time"].isNull
        let end = hasEnd ? try entries.moment(entry["end_time"], "end_time") : start
        var summary = EntryWriter.Summary(made: made)
        summary.figures["min"] = entry["min"].number
        summary.figures["max"] = entry["max"].number
        try entries.add(
            measure.type, value * measure.unit.everydayScale, measure.unit, from: start, to: end,
            source: Self.source, summary: summary)
    }

    private func addBloodPressure(_ entry: JSON, to entries: EntryWriter) throws {
        try entries.addBloodPressure(
            systolic: entry["systolic"], diastolic: entry["diastolic"],
            at: entries.moment(entry["time"], "time"), source: Self.source)
    }

    private func addSleep(_ entry: JSON, to entries: EntryWriter) throws {
        let end = try entries.moment(entry["session_end_time"], "session_end_time")
        let duration = try entry["duration_seconds"].requiredNumber("duration_seconds")
        let stages = entry["stages"].elements
        let whole = CategoryValue(stages.isEmpty ? .asleepUnspecified : .inBed)
        try entries.add(sleep: whole, from: end - duration, to: end, source: Self.source)
        for stage in stages {
            let word = HealthConnectRecord.everydayWord(forStage: stage["stage"].plainText)
            try entries.add(
                sleep: entries.sleepStage(named: word),
                from: entries.moment(stage["start_time"], "start_time"),
                to: entries.moment(stage["end_time"], "end_time"), source: Self.source)
        }
    }

    private func addExercise(_ entry: JSON, to entries: EntryWriter) throws {
        let name = entry["type"].plainText.trimmingPrefix("EXERCISE_TYPE_").cutToNameLength
        let known = HealthConnectRecord.activity(ofExercise: name)
        if known == nil {
            entries.warnOnce("the exercise “\(name)” is unknown; it was kept under that name")
        }
        let workout = Workout(
            known ?? WorkoutActivity(named: "exercise " + name),
            duration: entry["duration_seconds"].number,
            distance: entry["distance_meters"].number.map { Amount($0, .meter) })
        let start = try entries.moment(entry["start_time"], "start_time")
        let end = try entries.moment(entry["end_time"], "end_time")
        let sample = Sample(workout, from: start, to: end, source: Source(Self.source))
        try entries.add(sample, origin: .phone)
    }
}
