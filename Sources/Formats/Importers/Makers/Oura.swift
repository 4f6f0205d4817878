import Foundation
import HealthCore

/// Oura's three layouts: the account's export, the table of trends, and the old JSON.
extension Maker {
    static let oura = Maker(
        name: "Oura",
        files: [
            .table(with: ["Bedtime End", "Total Sleep Duration"]) { row, download in
                download.clock.noteOffset(of: try? row.stamp("Bedtime End"))
            },
            oldList("sleep") { night, download in
                download.clock.noteOffset(of: try? night.stamp("bedtime_end"))
            },
            .table(where: isTrends) { row, download in
                try addNight(row, as: trends, to: download)
                try download.addFigures(trendsDay, of: row, on: row.stamp("date").day)
            },
            oldList("sleep") { try addNight($0, as: oldJSON, to: $1) },
            oldList("activity") { day, download in
                try download.addFigures(oldDay, of: day, on: day.stamp("summary_date").day)
            },
            .table(with: ["bedtime_start", "sleep_phase_5_min"]) { row, download in
                guard row["type"].string != "deleted" else { return }
                try addNight(row, as: account, to: download)
            },
            .table(with: ["day", "steps", "equivalent_walking_distance"]) { row, download in
                try download.addFigures(accountDay, of: row, on: row.stamp("day").day)
            },
            .table(with: ["day", "spo2_percentage"]) { row, download in
                try download.addFigures(
                    [Column("average", .oxygenSaturation)], of: row.nested("spo2_percentage"),
                    on: row.stamp("day").day)
            },
            .table(with: ["timestamp", "bpm", "source"]) { row, download in
                try download.add(pulse, of: row, at: row.utc("timestamp"))
            },
            .table(with: ["activity", "intensity", "start_datetime"]) { row, download in
                try download.addWorkout(
                    row["activity"].string, from: row.utc("start_datetime"),
                    to: row.utc("end_datetime"),
                    meters: row.number("distance"), kilocalories: row.number("calories"))
            },
        ])
}

/// What one layout calls the facts of a night.
private struct NightKeys: Sendable {
    let day: Key
    let stages: KeyValuePairs<Night.Stage, Key>
    let hypnogram: Key
    let lowestPulse: Key
    let variability: Key
    let breathing: Key
}

private let trends = NightKeys(
    day: "date",
    stages: [
        .asleepDeep: "Deep Sleep Duration", .asleepCore: "Light Sleep Duration",
        .asleepREM: "REM Sleep Duration", .awake: "Awake Time",
    ],
    hypnogram: "sleep_phase_5_min", lowestPulse: "Lowest Resting Heart Rate",
    variability: "Average HRV", breathing: "Respiratory Rate")
private let account = NightKeys(
    day: "day", stages: trends.stages, hypnogram: trends.hypnogram,
    lowestPulse: "lowest_heart_rate",
    variability: "average_hrv", breathing: "average_breath")
private let oldJSON = NightKeys(
    day: "summary_date",
    stages: [.asleepDeep: "deep", .asleepCore: "light", .asleepREM: "rem", .awake: "awake"],
    hypnogram: "hypnogram_5min", lowestPulse: "hr_lowest", variability: "rmssd",
    breathing: "breath_average")

// Its "equivalent walking distance" is energy in other words, and no distance that was walked.
private let trendsDay = day(active: "Activity Burn", total: "Total Burn")
private let accountDay = day(active: "active_calories", total: "total_calories")
private let oldDay = day(active: "cal_active", total: "cal_total")
private let pulse = [Column("bpm", .heartRate)]

private let stages: [Character: Night.Stage] = [
    "1": .asleepDeep, "2": .asleepCore, "3": .asleepREM, "4": .awake,
]
private let totalSleep: Key = "Total Sleep Duration"
private let stageLength = 5 * Seconds.perMinute
/// A nap's pulse is no resting rate.
private let shortestNight = 3 * Seconds.perHour

private func day(active: Key, total: Key) -> [Column] {
    [
        Column("steps", .stepCount), Column(active, .activeEnergyBurned),
        Column(total, .totalEnergyBurned),
    ]
}

/// Any list may come first in the file, and its first entry is long.
private func oldList(_ key: String, _ read: @escaping @Sendable (Entry, Download) throws -> Void)
    -> FileKind
{
    let ownKeys = ["summary_date", "class_5min", "bedtime_start_delta"]
    return FileKind.json(with: [], in: key, read).when { !$0.keys.isDisjoint(with: ownKeys) }
}

/// The person chooses its columns.
@Sendable private func isTrends(_ header: Header) -> Bool {
    let ownTitles = [
        "sleepscore", "readinessscore", "activityburn", "averagehrv", "bedtimestart", "totalburn",
        "totalsleepduration",
    ]
    // Other apps' tables may have such a score too, and units in their titles.
    let hasOtherUnits = header.cells.indices.contains { header.unit(at: $0) ?? "°c" != "°c" }
    return !hasOtherUnits && header.titles.contains("date")
        && header.titles.contains(where: ownTitles.contains)
}

private func addNight(_ night: Entry, as keys: NightKeys, to download: Download) throws {
    var isNight = true
    if !night["bedtime_start"].isNull {
        let start = download.clock.local(try night.stamp("bedtime_start"))
        let end = download.clock.local(try night.stamp("bedtime_end"))
        try download.addNight(keys.stages, total: totalSleep, of: night, from: start, to: end)
        try addStages(night[keys.hypnogram].string ?? "", from: start, to: end, to: download)
        isNight = end.timeIntervalSince(start) >= shortestNight
    } else if !night[totalSleep].isNull {
        let span = try download.clock.night(endingOn: night.stamp(keys.day).day)
        try download.addNight(
            keys.stages, total: totalSleep, of: night, from: span.lowerBound, to: span.upperBound,
            isTimeInBed: false)
    }
    guard isNight else { return }
    let columns = [
        Column(keys.lowestPulse, .restingHeartRate),
        Column(keys.variability, .heartRateVariabilityRMSSD),
        Column(keys.breathing, .respiratoryRate),
    ]
    try download.addFigures(columns, of: night, on: night.stamp(keys.day).day)
}

/// - Parameter digits: One for each five minutes.
private func addStages(_ digits: String, from start: Date, to end: Date, to download: Download)
    throws
{
    var rest = digits[...]
    var moment = start
    while let digit = rest.first, moment < end {
        let count = rest.prefix { $0 == digit }.count
        let next = min(end, moment + Double(count) * stageLength)
        if let stage = stages[digit] { try download.add(stage, from: moment, to: next) }
        rest = rest.dropFirst(count)
        moment = next
    }
}
