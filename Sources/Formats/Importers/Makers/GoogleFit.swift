import Foundation
import HealthCore

/// Google Fit's part of a Takeout. Its folders' names are translated, and its files' are cut short.
extension Maker {
    static let googleFit = Maker(
        name: "Google Fit",
        files: [
            FileKind.table(where: { isTable($0, keyedBy: "starttime") }, addQuarterHour),
            .table(where: { isTable($0, keyedBy: "date") }) { row, download in
                try download.addFigures(totals + averages, of: row, on: row.stamp("Date").day)
            },
            stream("step_count.delta", "estimated_steps", as: .stepCount),
            stream("distance.delta", "merge_distance_delta", as: .distanceWalkingRunning, "m"),
            stream("calories.expended", "merge_calories_expended", as: .totalEnergyBurned),
            stream("heart_rate.bpm", "merge_heart_rate_bpm", as: .heartRate),
            stream("weight", "merge_weight", as: .bodyMass, "kg"),
            stream("height", "merge_height", as: .height, "m"),
            stream("body.fat.percentage", "merged", as: .bodyFatPercentage),
            stream("oxygen_saturation", "merged", as: .oxygenSaturation),
            stream("blood_pressure", "merged") { values, span, download in
                try download.addBloodPressure(
                    systolic: values.first, diastolic: values.dropFirst().first, at: span.lowerBound
                )
            },
            stream("sleep.segment", "merged") { values, span, download in
                guard let stage = values.first.flatMap({ stages[$0] }) else { return }
                try download.add(stage, from: span.lowerBound, to: span.upperBound)
            },
            .json(with: ["fitnessActivity", "startTime", "endTime"], addSession),
        ],
        distancesIncludeRides: true)
}

private let totals = [
    Column("Step count", .stepCount), Column("Distance (m)", .distanceWalkingRunning, "m"),
    Column("Calories (kcal)", .totalEnergyBurned),
]
private let averages = [
    Column("Average weight (kg)", .bodyMass, "kg"), Column("Average heart rate (bpm)", .heartRate),
]
private let stages: [Double: Night.Stage] = [
    1: .awake, 2: .asleepUnspecified, 3: .awake, 4: .asleepCore, 5: .asleepDeep, 6: .asleepREM,
]
private let stageWords: [String: Night.Stage] = [
    "sleep": .asleepUnspecified, "sleep.awake": .awake, "sleep.light": .asleepCore,
    "sleep.deep": .asleepDeep, "sleep.rem": .asleepREM,
]

/// The columns vary with what the person has recorded.
private func isTable(_ header: Header, keyedBy title: String) -> Bool {
    let ownTitles = [
        "moveminutescount", "heartpoints", "averagespeedms", "inactivedurationms", "maxweightkg",
        "walkingdurationms",
    ]
    let hasOthers = ["endtime", "distancem", "stepcount"].contains(where: header.titles.contains)
    let hasCalories = hasOthers && header.titles.contains("calorieskcal")
    return header.titles.contains(title)
        && (hasCalories || header.titles.contains(where: ownTitles.contains))
}

@Sendable private func addQuarterHour(_ row: Entry, to download: Download) throws {
    guard let day = download.entries.file.fileName.dateInName else {
        throw Damage("its date is only in its name, which must be like 2024-05-01.csv")
    }
    func stamp(_ key: Key) throws -> Timestamp {
        guard let stamp = Timestamp("\(day) \(row[key].plainText)") else {
            throw BadEntry(row[key], named: key.name, isNot: "a date")
        }
        return stamp
    }
    download.clock.noteOffset(of: try stamp("Start time"))
    var last = try stamp("End time")
    // The day's last quarter ends at 00:00.
    if last.time == 0 { last.day = last.day + 1 }
    try download.addFigures(
        totals, of: row, from: download.clock.local(stamp("Start time")),
        to: download.clock.local(last))
}

// MARK: - All Data

/// Raw and derived streams repeat each other, so only the one that Google has merged is read.
private func stream(
    _ type: String, _ ending: String,
    _ addPoint: @escaping @Sendable ([Double], Range<Date>, Download) throws -> Void
) -> FileKind {
    let name = "derived:com.google.\(type):com.google.android.gms:\(ending)"
    return FileKind.json(with: ["Data Source"], in: "Data Points") { point, download in
        let nanosecondsPerMillisecond = 1e6
        let times = try (["startTimeNanos", "endTimeNanos"] as [Key]).map { key in
            try Date(milliseconds: point.requiredNumber(key) / nanosecondsPerMillisecond)
                .wholeSecond
        }
        guard times[0] <= times[1] else { throw SampleFault.endsBeforeStart }
        let values = try point.list("fitValue").compactMap {
            try $0.number("value.intVal") ?? $0.number("value.fpVal")
        }
        try addPoint(values, times[0]..<times[1], download)
    }.when { $0.texts["Data Source"] == name }
}

private func stream(
    _ name: String, _ ending: String, as type: SampleType, _ unit: HealthUnit? = nil
)
    -> FileKind
{
    let column = Column("value", type, unit)
    return stream(name, ending) { values, span, download in
        // An amount of no length would be taken for a day's total.
        let shortest: TimeInterval = type.aggregation == .cumulative ? 1 : 0
        try download.add(
            [column], of: .json(["value": values.first]), at: span.lowerBound,
            until: max(span.upperBound, span.lowerBound + shortest))
    }
}

// MARK: - All Sessions

@Sendable private func addSession(_ session: Entry, to download: Download) throws {
    let start = try session.utc("startTime").wholeSecond
    let end = try session.utc("endTime").wholeSecond
    let activity = session["fitnessActivity"].plainText
    guard stageWords[activity] == nil else {
        try download.add(.inBed, from: start, to: end)
        let segments = session.list("segment")
        for segment in segments.isEmpty ? [session] : segments {
            guard let stage = stageWords[segment["fitnessActivity"].plainText] else { continue }
            try download.add(stage, from: segment.utc("startTime"), to: segment.utc("endTime"))
        }
        return
    }
    func total(_ metric: String) throws -> Double? {
        try session.list("aggregate").first { $0["metricName"].string == metric }?.number(
            "floatValue")
    }
    // "running.treadmill" is running.
    try download.addWorkout(
        String(activity.prefix { $0 != "." }), from: start, to: end,
        meters: total("com.google.distance.delta"),
        kilocalories: total("com.google.calories.expended"))
}
