import Foundation
import HealthCore

/// Fitbit's part of a Google Takeout. Most data is there as CSV and as JSON, and the JSON's clock
/// differs from file to file.
extension Maker {
    static let fitbit = Maker(
        name: "Fitbit",
        files: [
            .table(with: ["timezone", "weight_unit", "stride_length_walking"]) { row, download in
                download.clock.zone.named = row["timezone"].string.flatMap(
                    TimeZone.init(identifier:))
            },
            minutes(Column("steps", .stepCount)).named("steps"),
            minutes(Column("distance", .distanceWalkingRunning, "m")).named("distance"),
            minutes(Column("calories", .totalEnergyBurned)).when {
                $0.fileName.hasPrefix("calories")
            },
            jsonMinutes(Column("value", .stepCount)).named("steps"),
            jsonMinutes(Column("value", .distanceWalkingRunning, "m", over: 100)).named("distance"),
            jsonMinutes(Column("value", .totalEnergyBurned), isLocal: true).named("calories"),
            heartRates,
            readings(Column("beats per minute", .heartRate))
                .when { $0.fileName.hasPrefix("heart_rate") }.unless(heartRates, byDate: true),
            days(Column("beats per minute", .restingHeartRate)).named("resting"),
            .json(with: ["dateTime", "date", "value", "error"]) { entry, download in
                let rate = Column("value.value", .restingHeartRate)
                try download.addFigures([rate], of: entry, on: entry.americanStamp("dateTime").day)
            },
            days(Column("average heart rate variability milliseconds", .heartRateVariabilityRMSSD)),
            days(Column("rmssd", .heartRateVariabilityRMSSD), beside: "nremhr"),
            days(Column("average percentage", .oxygenSaturation), beside: "lower bound percentage"),
            days(Column("average_value", .oxygenSaturation), beside: "lower_bound"),
            readings(Column("weight grams", .bodyMass, "kg", over: 1000)),
            readings(Column("height millimeters", .height, "m", over: 1000)),
            readings(Column("body fat percentage", .bodyFatPercentage)),
            .json(with: ["logId", "weight", "date", "time"], addWeight),
            sleeps,
            sleepRows.unless(sleeps),
            stageRows.unless(sleeps),
            exercises,
            FileKind.table(with: ["exercise_start", "tracker_total_distance_mm"], addExerciseRow)
                .unless(exercises),
            FileKind.table(with: ["timestamp", "latitude", "longitude"]) { row, download in
                try download.addRoutePoint(row, at: row.utc("timestamp"))
            }.named("gps_location"),
        ],
        hasDataTwice: true)
}

private let timestamp: Key = "timestamp"
private let dateTime: Key = "dateTime"

/// Its own tables have a time, one value and perhaps a device.
private func minutes(_ column: Column) -> FileKind {
    let titles = ["timestamp", column.key.name]
    @Sendable func isHeader(_ header: Header) -> Bool {
        header.titles == titles || header.titles == titles + ["datasource"]
    }
    return .table(where: isHeader) {
        row, download in
        let start = try row.utc(timestamp)
        try download.add([column], of: row, at: start, until: start + Seconds.perMinute)
    }
}

private func readings(_ column: Column) -> FileKind {
    .table(with: ["timestamp", column.key.name]) { row, download in
        try download.add([column], of: row, at: row.utc(timestamp).wholeSecond)
    }
}

/// Midnight stands for a date there.
private func days(_ column: Column, beside title: String = "timestamp") -> FileKind {
    .table(with: ["timestamp", column.key.name, title]) { row, download in
        try download.addFigures([column], of: row, on: row.stamp(timestamp).day)
    }
}

/// Only their names tell these files apart.
private func jsonMinutes(_ column: Column, isLocal: Bool = false) -> FileKind {
    FileKind.json(with: ["dateTime", "value"]) { entry, download in
        let stamp = try entry.americanStamp(dateTime)
        let start = isLocal ? download.clock.local(stamp) : stamp.dateAssumingUTC
        try download.add([column], of: entry, at: start, until: start + Seconds.perMinute)
    }.when { $0.keys.count == 2 }
}

private let heartRates: FileKind = {
    let columns = [Column("value.bpm", .heartRate)]
    return .json(with: ["dateTime", "bpm", "confidence"]) { entry, download in
        try download.add(columns, of: entry, at: entry.americanStamp(dateTime).dateAssumingUTC)
    }
}()

// MARK: - Weight

/// The file names no unit. But a weight over its BMI is the square of a height in metres, or 2.2
/// times that, and few people are taller than the root of this.
private let greatestSquareOfHeight = 4.3

@Sendable private func addWeight(_ entry: Entry, to download: Download) throws {
    var stamp = try entry.americanStamp("date")
    stamp.time = Timestamp("\(stamp.day) \(entry["time"].plainText)")?.time
    var isInPounds = true
    if let index = try entry.number("bmi"), index > 0 {
        isInPounds = try entry.requiredNumber("weight") / index > greatestSquareOfHeight
    } else {
        download.entries.warnOnce("its weights name no unit, and were taken for pounds")
    }
    let columns = [
        Column("weight", .bodyMass, isInPounds ? "lb" : "kg"), Column("fat", .bodyFatPercentage),
    ]
    try download.add(columns, of: entry, at: download.clock.local(stamp))
}

// MARK: - Sleep

private let stages: [String: Night.Stage] = [
    "wake": .awake, "awake": .awake, "restless": .awake, "asleep": .asleepUnspecified,
    "light": .asleepCore, "deep": .asleepDeep, "rem": .asleepREM,
]

private let stageTotals: KeyValuePairs<Night.Stage, Key> = [
    .asleepCore: "levels.summary.light.minutes", .asleepDeep: "levels.summary.deep.minutes",
    .asleepREM: "levels.summary.rem.minutes", .awake: "minutesAwake",
]

private let sleeps = FileKind.json(with: ["logId", "dateOfSleep", "startTime"]) { log, download in
    guard download.isFirst(withID: log["logId"].plainText) else { return }
    let first = try log.stamp("startTime")
    let start = download.clock.local(first)
    // The clock may change in the night, so times are counted from its start.
    func span(of part: Entry) throws -> Range<Date> {
        let elapsed = try part.stamp(dateTime).dateAssumingUTC.timeIntervalSince(
            first.dateAssumingUTC)
        return start + elapsed..<start + elapsed + max(0, try part.requiredNumber("seconds"))
    }
    let end = try start + log.requiredNumber("duration") / 1000
    try download.add(.inBed, from: start, to: end)
    // Its own figures are whole minutes, while its stages are half ones.
    if !log["minutesAsleep"].isNull {
        try download.addNight(
            stageTotals, total: "minutesAsleep", in: Seconds.perMinute, of: log, from: start,
            to: end)
    }

    // Brief wakings lie on top of the stages.
    let wakings = try log.list("levels.shortData").map(span)
    for waking in wakings {
        try download.add(.awake, from: waking.lowerBound, to: waking.upperBound)
    }
    for part in log.list("levels.data") {
        guard let stage = stages[part["level"].plainText] else { continue }
        for rest in try span(of: part).subtracting(wakings) {
            try download.add(stage, from: rest.lowerBound, to: rest.upperBound)
        }
    }
}

private let sleepRows = latestVersions(startingAt: "sleep_start", beside: "minutes_asleep") {
    row, download in
    let (start, end) = try (row.utc("sleep_start"), row.utc("sleep_end"))
    if let offset = Timestamp.offset(in: row["start_utc_offset"].plainText) {
        download.clock.zone.note(offset: offset, at: start)
    }
    try download.addNight(
        [.awake: "minutes_awake"], total: "minutes_asleep", in: Seconds.perMinute, of: row,
        from: start, to: end)
}

private let stageRows = latestVersions(startingAt: "sleep_stage_start", beside: "sleep_stage_type")
{ row, download in
    guard let stage = stages[row["sleep_stage_type"].plainText.lowercased()] else { return }
    try download.add(stage, from: row.utc("sleep_stage_start"), to: row.utc("sleep_stage_end"))
}

/// A night may be there once for each version of Fitbit's algorithm, and the latest counts.
private func latestVersions(
    startingAt start: Key, beside title: String,
    _ readRow: @escaping @Sendable (Entry, Download) throws -> Void
) -> FileKind {
    let titles = [start.name.folded, title.folded]
    @Sendable func isHeader(_ header: Header) -> Bool { titles.allSatisfy(header.titles.contains) }
    @Sendable func isTable(_ clues: FileClues) -> Bool { clues.headers.contains(where: isHeader) }

    return FileKind(matches: isTable) { file, download in
        download.entries.warnOnce(
            """
            its times were taken as written, though some downloads have local times there. If you \
            have the whole download, undo this import and import that
            """)
        var latest: [Day: String] = [:]
        try file.forEachRow(under: isHeader, reportingTo: download.entries) { row in
            guard let day = try? row.stamp(start).day else { return }
            latest[day] = max(latest[day] ?? "", row["algorithm_version"].plainText)
        }
        try file.forEachRow(under: isHeader, reportingTo: download.entries) { row in
            guard try latest[row.stamp(start).day] == row["algorithm_version"].plainText else {
                return
            }
            try readRow(row, download)
        }
    }
}

// MARK: - Workouts

private let lengthUnits: [String: HealthUnit] = [
    "Mile": "mi", "Kilometer": "km", "Meter": "m", "Yard": "yd",
]

private let exercises = FileKind.json(with: ["logId", "activityName"]) { entry, download in
    let start = try entry.americanStamp("startTime").dateAssumingUTC
    let unit = lengthUnits[entry["distanceUnit"].plainText]
    try download.addWorkout(
        entry["activityName"].string, from: start,
        to: start + entry.requiredNumber("duration") / 1000,
        seconds: entry.number("activeDuration").map { $0 / 1000 },
        meters: entry.number("distance").flatMap { try unit?.convert($0, to: "m") },
        kilocalories: entry.number("calories"), heartRate: entry.number("averageHeartRate"))
}

@Sendable private func addExerciseRow(_ row: Entry, to download: Download) throws {
    try download.addWorkout(
        row["activity_name"].string, from: row.utc("exercise_start"), to: row.utc("exercise_end"),
        meters: row.number("tracker_total_distance_mm").map { $0 / 1000 },
        kilocalories: row.number("tracker_total_calories"),
        heartRate: row.number("tracker_avg_heart_rate"))
}

extension Entry {
    /// Reads `MM/DD/YY` and perhaps a time, which Fitbit writes in every country.
    fileprivate func americanStamp(_ key: Key) throws -> Timestamp {
        let value = self[key]
        let text = Array(value.string?.utf8 ?? "".utf8)
        let slash = UInt8(ascii: "/")
        let dateLength = "MM/DD/YY".utf8.count
        guard text.count >= dateLength, text[2] == slash, text[5] == slash,
            text.count == dateLength || text[dateLength] == ASCII.space
        else { return try stamp(key) }
        // There are millions, so the bytes are only put in the usual order.
        var usual = Array("20".utf8)
        usual.reserveCapacity(text.count + usual.count)
        for part in [6..<8, 2..<3, 0..<5, dateLength..<text.count] { usual += text[part] }
        guard let stamp = usual.withUnsafeBytes(Timestamp.init) else {
            throw BadEntry(value, named: key.name, isNot: "a date")
        }
        return stamp
    }
}
