import Foundation
import HealthCore

/// Garmin Connect's account archive. Its FIT files are read as any others are.
extension Maker {
    static let garmin = Maker(
        name: "Garmin",
        files: [
            .json(with: ["calendarDate", "wellnessStartTimeGmt"]) { day, download in
                guard let start = try? day.utc("wellnessStartTimeGmt"),
                    let local = try? day.utc("wellnessStartTimeLocal")
                else { return }
                download.clock.zone.note(offset: Int(local.timeIntervalSince(start)), at: start)
            },
            FileKind.json(with: ["calendarDate"]) { day, download in
                try download.addFigures(dayColumns, of: day, on: day.stamp("calendarDate").day)
            }.when { !$0.keys.isDisjoint(with: ["totalSteps", "bmrKilocalories", "vo2MaxValue"]) },
            .json(with: ["calendarDate", "sleepStartTimestampGMT"], addNight),
            FileKind.json(with: ["calendarDate", "metrics"], addStatus).named("healthstatus"),
            FileKind.json(with: ["metaData"]) { entry, download in
                guard !entry["weight"].isNull else { return }
                try download.add(
                    bodyColumns, of: entry, at: entry.utc("weight.timestampGMT").wholeSecond)
            }.when { $0.fileName.contains("userbiometrics") || $0.keys.contains("timestampGMT") },
            .json(with: ["bloodPressure", "metaData"], addBloodPressure),
            .json(
                with: [activitiesKey], in: activitiesKey, addActivity),
        ])
}

private let activitiesKey = "summarizedActivitiesExport"
private let metersPerFloor = 3.048
/// Garmin's own, by which its figures come out as whole kilocalories.
private let kilojoulesPerKilocalorie = 4.19

private let dayColumns = [
    Column("totalSteps", .stepCount),
    Column("totalDistanceMeters", .distanceWalkingRunning, "m"),
    Column("activeKilocalories", .activeEnergyBurned),
    Column("bmrKilocalories", .basalEnergyBurned),
    Column("floorsAscendedInMeters", .flightsClimbed, over: metersPerFloor),
    // The one that is called `restingHeartRate` is the mean of seven days.
    Column("currentDayRestingHeartRate", .restingHeartRate),
    Column("averageSpo2Value", .oxygenSaturation),
    Column("vo2MaxValue", .vo2Max),
]
private let nightColumns = [Column("averageRespiration", .respiratoryRate)]
private let bodyColumns = [
    Column("weight.weight", .bodyMass, "kg", over: 1000),
    Column("weight.bodyFat", .bodyFatPercentage),
]

@Sendable private func addNight(_ night: Entry, to download: Download) throws {
    // A nap is given as a total too, or the night's would stand in its place.
    for nap in night.list("napList") {
        try download.addNight(
            [.asleepUnspecified: "napTimeSec"], of: nap, from: nap.utc("napStartTimestampGMT"),
            to: nap.utc("napEndTimestampGMT"))
    }
    guard !night["sleepStartTimestampGMT"].isNull else { return }
    try download.addNight(
        [
            .asleepDeep: "deepSleepSeconds", .asleepCore: "lightSleepSeconds",
            .asleepREM: "remSleepSeconds", .awake: "awakeSleepSeconds",
        ],
        of: night, from: night.utc("sleepStartTimestampGMT"), to: night.utc("sleepEndTimestampGMT"))
    try download.addFigures(nightColumns, of: night, on: night.stamp("calendarDate").day)
}

@Sendable private func addStatus(_ day: Entry, to download: Download) throws {
    for metric in day.list("metrics") where metric["type"].string == "HRV" {
        try download.addFigures(
            [Column("value", .heartRateVariabilityRMSSD)], of: metric,
            on: day.stamp("calendarDate").day)
    }
}

/// Its time is a list from the year down, without the seconds where those are zero.
@Sendable private func addBloodPressure(_ entry: Entry, to download: Download) throws {
    let time = entry["metaData.calendarDate"]
    let parts = time.elements.compactMap(\.integer).map { $0.padded(to: 2) }
    let date = parts.prefix(3).joined(separator: "-")
    let clock = parts.dropFirst(3).prefix(3).joined(separator: ":")
    guard let stamp = Timestamp("\(date) \(clock)") ?? time.timestamp else {
        throw BadEntry(time, named: "calendarDate", isNot: "a date")
    }
    try download.addBloodPressure(
        systolic: entry.number("bloodPressure.systolic"),
        diastolic: entry.number("bloodPressure.diastolic"), at: download.clock.local(stamp))
}

/// Its figures are milliseconds, centimetres and kilojoules.
@Sendable private func addActivity(_ activity: Entry, to download: Download) throws {
    let start = try activity.epoch("beginTimestamp")
    let duration = try activity.requiredNumber("duration")
    try download.addWorkout(
        activity["activityType"].string, from: start,
        to: start + (activity.number("elapsedDuration") ?? duration) / 1000,
        seconds: duration / 1000,
        meters: activity.number("distance").map { $0 / 100 },
        kilocalories: activity.number("calories").map { $0 / kilojoulesPerKilocalorie },
        heartRate: activity.number("avgHr"))
}
