import Foundation
import HealthCore
import HealthJSON
import JSONText

/// Reads Health Auto Export's workouts.
///
/// Their series of steps and heart rates repeat the metrics, so those are not added.
enum AutoExportWorkouts {
    /// Reads a list of workouts, or one on its own.
    static func read(at reader: inout JSONReader, into entries: EntryWriter) throws {
        if try reader.isAtArray() {
            try reader.elements { try readWorkout(at: &$0, into: entries) }
        } else {
            try readWorkout(at: &reader, into: entries)
        }
        try entries.job.options.progress(reader.offset, nil)
    }

    private static func readWorkout(at reader: inout JSONReader, into entries: EntryWriter) throws {
        let isObject = try reader.isAtObject()
        try entries.attempt("workouts", line: reader.line) {
            if isObject {
                try add(
                    WorkoutEntry(at: &reader, pointLimit: entries.job.options.limits.points),
                    to: entries)
            } else if try !reader.value().isNull {
                throw BadEntry("it is not an object")
            }
        }
    }

    private static func add(_ entry: WorkoutEntry, to entries: EntryWriter) throws {
        let json = entry.facts
        let start = try entries.moment(json["start"], "start")
        let end = try entries.moment(json["end"], "end")
        let workout = Workout(
            entries.activity(named: json["name"].string ?? "Other"),
            duration: json["duration"].lenientNumber,
            distance: entry.meters.map { Amount($0, .meter) },
            energy: entry.kilocalories.map { Amount($0, .kilocalorie) },
            statistics: heartRateFigures(of: json))

        if entry.hasUnusablePoints {
            entries.warnOnce("route points with no time or position were left out")
        }
        let source = Source(json.autoExportSource ?? AutoExportImporter.source)
        let sample = Sample(
            workout, from: start, to: end, route: entry.route.inOrderOfTime(), source: source)
        try entries.add(sample, origin: .phone)
    }

    private static func heartRateFigures(of json: JSON) -> [Workout.Figures] {
        let average = json["avgHeartRate"]["qty"].number ?? json["heartRate"]["avg"]["qty"].number
        let maximum = json["maxHeartRate"]["qty"].number ?? json["heartRate"]["max"]["qty"].number
        guard let average else { return [] }
        return [Workout.Figures(.heartRate, unit: "count/min", average: average, maximum: maximum)]
    }
}
