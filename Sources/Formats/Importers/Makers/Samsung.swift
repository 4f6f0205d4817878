import Foundation
import HealthCore

/// Samsung Health's personal data. A table's first line names its kind. Its times look local, and
/// are UTC.
extension Maker {
    static let samsung = Maker(
        name: "Samsung Health",
        files: [
            kind("shealth.tracker.pedometer_step_count") { row, download in
                try download.add(totals, of: row, at: row.utc(start), until: row.utc(end))
            },
            kind("shealth.sleep") { row, download in
                // Any stages win over this, and old sessions have none.
                for stage: Night.Stage in [.inBed, .asleepUnspecified] {
                    try download.add(stage, from: row.utc(start), to: row.utc(end))
                }
            },
            kind("health.sleep_stage") { row, download in
                guard let stage = try stages[row.requiredNumber("stage")] else {
                    throw BadEntry(row["stage"], named: "stage", isNot: "a stage of sleep")
                }
                try download.add(stage, from: row.utc(start), to: row.utc(end))
            },
            .json(with: ["start_time", "heart_rate", "heart_rate_max"]) { minute, download in
                download.isFirst(withID: download.entries.file.fileName)
                try download.add(pulse, of: minute, at: minute.epoch(start).wholeSecond)
            },
            kind("shealth.tracker.heart_rate") { row, download in
                // Such a row is only the mean of a file's minutes.
                let minutesFile = ArchiveEntry.fileName(in: row["binning_data"].plainText)
                guard !download.hasHad(id: minutesFile) else { return }
                try download.add(pulse, of: row, at: row.utc(start).wholeSecond)
            },
            readings("shealth.tracker.oxygen_saturation", Column("spo2", .oxygenSaturation)),
            readings(
                "health.weight", Column("weight", .bodyMass, "kg"), Column("height", .height, "cm"),
                Column("body_fat", .bodyFatPercentage), Column("fat_free_mass", .leanBodyMass, "kg")
            ),
            kind("shealth.blood_pressure") { row, download in
                try download.addBloodPressure(
                    systolic: row.number("systolic"), diastolic: row.number("diastolic"),
                    at: row.utc(start).wholeSecond)
            },
            kind("shealth.exercise", addExercise),
            FileKind.table(with: ["day_time", "source_type", "count"], addDay),
            .json(with: ["start_time", "sdnn", "rmssd"]) { entry, download in
                try download.add(variabilities, of: entry, at: entry.epoch(start).wholeSecond)
            },
            FileKind.json(with: ["start_time", "latitude"]) { point, download in
                try download.addRoutePoint(point, at: point.epoch(start))
            }.named("location_data.json"),
        ])
}

private let start: Key = "start_time"
private let end: Key = "end_time"
/// The other rows of a day are one for each device.
private let sourceTypeOfMergedTotal = -2.0
private let firstPossibleDay = Day(year: 2000, month: 1, day: 1)

private let totals = [
    Column("count", .stepCount), Column("distance", .distanceWalkingRunning, "m"),
    Column("calorie", .activeEnergyBurned),
]
private let pulse = [Column("heart_rate", .heartRate)]
private let variabilities = [
    Column("sdnn", .heartRateVariabilitySDNN), Column("rmssd", .heartRateVariabilityRMSSD),
]
private let stages: [Double: Night.Stage] = [
    40_001: .awake, 40_002: .asleepCore, 40_003: .asleepDeep, 40_004: .asleepREM,
]
private let activities = [
    "0": "other", "1001": "walking", "1002": "running", "9001": "pilates", "9002": "yoga",
    "10001": "stretching", "11007": "cycling", "13001": "hiking", "13002": "climbing",
    "13004": "cycling", "14001": "swimming", "14010": "rowing", "15001": "stair climbing",
    "15002": "strength training", "15003": "cycling", "15004": "rowing", "15005": "running",
    "15006": "elliptical", "16001": "cross country skiing", "16002": "skiing",
    "16007": "snowboarding",
    "16008": "skiing",
]

private func kind(_ name: String, _ readRow: @escaping @Sendable (Entry, Download) throws -> Void)
    -> FileKind
{
    FileKind.table(with: ["start_time", "time_offset"]) { row, download in
        if let offset = Timestamp.offset(
            in: String(row["time_offset"].plainText.trimmingPrefix("UTC")))
        {
            download.clock.zone.note(offset: offset, at: try row.utc(start))
        }
        try readRow(row, download)
    }.when { $0.hasTitle("com.samsung.\(name)") }
}

private func readings(_ name: String, _ columns: Column...) -> FileKind {
    kind(name) { row, download in try download.add(columns, of: row, at: row.utc(start).wholeSecond)
    }
}

@Sendable private func addDay(_ row: Entry, to download: Download) throws {
    guard try row.number("source_type") == sourceTypeOfMergedTotal else { return }
    // Midnight in UTC stands for a date, as milliseconds or as text.
    let isText = row["day_time"].plainText.contains { $0 == "-" || $0 == "/" || $0 == ":" }
    let moment = try isText ? row.utc("day_time") : row.epoch("day_time")
    // A spreadsheet rounds the number to six digits, which moves it by up to 84 minutes.
    let day = HealthCalendar.utc.day(of: moment + Seconds.perDay / 2)
    let isNearMidnight =
        abs(moment.timeIntervalSince(Date(utcMidnightOf: day))) < 2 * Seconds.perHour
    guard isNearMidnight, day > firstPossibleDay else {
        throw BadEntry(row["day_time"], named: "day_time", isNot: "a date")
    }
    try download.addFigures(totals, of: row, on: day)
}

@Sendable private func addExercise(_ row: Entry, to download: Download) throws {
    let number = row["exercise_type"].plainText
    try download.addWorkout(
        activities[number] ?? "exercise \(number)", from: row.utc(start), to: row.utc(end),
        seconds: row.number("duration").map { $0 / 1000 }, meters: row.number("distance"),
        kilocalories: row.number("calorie"), heartRate: row.number("mean_heart_rate"))
}
