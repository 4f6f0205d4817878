import Foundation
import HealthCore

/// Withings' tables. Their names stay English while their headings are translated, so cells are
/// found by their places.
extension Maker {
    static let withings = Maker(
        name: "Withings",
        files: [
            .table(where: isSleep) { row, download in
                download.clock.noteOffset(of: try? row.stamp(1))
            },
            .table(where: isActivities) { row, download in
                download.clock.noteOffset(of: try? row.stamp(0))
                try addActivity(row, to: download)
            },
            .table(where: isSleep) { row, download in
                try download.addNight(
                    [.asleepCore: 2, .asleepDeep: 3, .asleepREM: 4, .awake: 5], of: row,
                    from: download.clock.local(row.stamp(0)), to: download.clock.local(row.stamp(1))
                )
            },
            days(Column(1, .stepCount)).named("aggregates_steps"),
            days(Column(1, .distanceWalkingRunning, "m")).named("aggregates_distance"),
            days(Column(1, .activeEnergyBurned)).named("aggregates_calories_earned"),
            days(Column(1, .basalEnergyBurned)).named("aggregates_calories_passive"),
            raw(.stepCount).named("raw_tracker_steps"),
            raw(.distanceWalkingRunning, "m").named("raw_tracker_distance"),
            raw(.activeEnergyBurned).named("raw_tracker_calories_earned"),
            raw(.heartRate).named("raw_hr_hr", "raw_tracker_hr"),
            raw(.oxygenSaturation).named("raw_spo2_auto_spo2"),
            rawStages.named("raw_tracker_sleep_state", "raw_bed_sleep_state"),
            altitudes.named("raw_location_altitude"),
            latitudes.named("raw_location_latitude"),
            longitudes.named("raw_location_longitude"),
            .table(where: isWeights, addWeight),
            FileKind.table(where: isHeights, addHeight).named("height"),
            .table(where: isPressures, addPressure),
        ])
}

private let massUnits: [String: HealthUnit] = ["kg": "kg", "lb": "lb", "lbs": "lb"]

/// Any row of so many words, in whatever language.
private func words(count: Int) -> @Sendable (Header) -> Bool {
    { header in
        let words = header.cells.filter { !$0.isEmpty }
        return words.count == count && !words.joined().contains(where: \.isNumber)
    }
}

@Sendable private func isSleep(_ header: Header) -> Bool {
    header.unit(at: 1) == nil && (2...5).allSatisfy { header.unit(at: $0) == "s" }
}

@Sendable private func isActivities(_ header: Header) -> Bool {
    header.cells.count == 9 && header.titles[7] == "gps"
}

@Sendable private func isHeights(_ header: Header) -> Bool {
    header.cells.count == 3 && header.unit(at: 1) != nil && header.unit(at: 2) == nil
}

/// Date, pulse, the two halves and comments. Other apps' tables have the halves first.
@Sendable private func isPressures(_ header: Header) -> Bool {
    header.cells.count == 5 && header.titles[2].contains(/sys|sist|最高|收缩/)
        && header.titles[3].contains(/dia|最低|舒张/) && header.unit(at: 4) == nil
}

/// Weight, fat, bone, muscle and water, and then comments.
@Sendable private func isWeights(_ header: Header) -> Bool {
    let hasMasses = (1...5).allSatisfy { header.unit(at: $0).flatMap { massUnits[$0] } != nil }
    return hasMasses && header.cells.count > 6 && header.unit(at: 6) == nil
        && !header.titles[2].contains("lean")
}

private func days(_ column: Column) -> FileKind {
    .table(where: words(count: 2)) { row, download in
        try download.addFigures([column], of: row, on: row.stamp(0).day)
    }
}

/// A row has a list of lengths and one of values, laid end to end. Its offset is Central Europe's
/// wherever the wearer was, so it tells nothing of their zone.
private func raw(
    _ readValue: @escaping @Sendable (Double, DateInterval, Download) throws -> Void
) -> FileKind {
    .table(where: words(count: 3)) { row, download in
        var start = download.clock.local(try row.stamp(0))
        let lengths = try row.numbers(inListAt: 1)
        let values = try row.numbers(inListAt: 2)
        guard lengths.count == values.count else {
            throw BadEntry("its lists of durations and values differ in length")
        }
        for (length, value) in zip(lengths, values) {
            try readValue(value, DateInterval(start: start, duration: max(1, length)), download)
            start += length
        }
    }
}

private func raw(_ type: SampleType, _ unit: HealthUnit? = nil) -> FileKind {
    let column = Column("value", type, unit)
    return raw { value, span, download in
        let end = type.aggregation == .cumulative ? span.end : nil
        try download.add([column], of: .json(["value": value]), at: span.start, until: end)
    }
}

private let stages: [Double: Night.Stage] = [
    0: .awake, 1: .asleepCore, 2: .asleepDeep, 3: .asleepREM,
]

private let rawStages = raw { value, span, download in
    guard let stage = stages[value] else { return }
    try download.add(stage, from: span.start, to: span.end)
}

private let altitudes = raw { altitude, span, download in
    try download.splitPoints.hold(altitude: altitude, at: span.start)
}

private let latitudes = raw { latitude, span, download in
    try download.splitPoints.hold(latitude: latitude, at: span.start)
}

private let longitudes = raw { longitude, span, download in
    guard let point = download.splitPoints.takePoint(longitude: longitude, at: span.start) else {
        return
    }
    try download.workouts.add(point)
}

@Sendable private func addWeight(_ row: Entry, to download: Download) throws {
    guard let unit = row.header?.unit(at: 1).flatMap({ massUnits[$0] }),
        let weight = try row.number(1),
        weight > 0
    else { return }
    let date = download.clock.local(try row.stamp(0))
    try download.add(weight, unit, of: .bodyMass, at: date)
    guard let fat = try row.number(2), fat > 0 else { return }
    try download.add(fat / weight, "%", of: .bodyFatPercentage, at: date)
    try download.add(weight - fat, unit, of: .leanBodyMass, at: date)
}

/// Metres, or `5' 10''` under a heading of inches.
@Sendable private func addHeight(_ row: Entry, to download: Download) throws {
    let date = download.clock.local(try row.stamp(0))
    let inchesPerFoot = 12.0
    if let parts = row[1].plainText.wholeMatch(of: /(\d+)' ?([\d.]+)(?:''|")/),
        let feet = Double(parts.1), let inches = Double(parts.2)
    {
        try download.add(feet * inchesPerFoot + inches, "in", of: .height, at: date)
    } else {
        try download.add(
            [Column(1, .height, HealthUnit(row.header?.unit(at: 1) ?? ""))], of: row, at: date)
    }
}

/// Many rows have only a pulse, from a scale.
@Sendable private func addPressure(_ row: Entry, to download: Download) throws {
    let date = download.clock.local(try row.stamp(0))
    try download.add([Column(1, .heartRate)], of: row, at: date)
    try download.addBloodPressure(systolic: row.number(2), diastolic: row.number(3), at: date)
}

private func addActivity(_ row: Entry, to download: Download) throws {
    let data = try row.nested(6)
    try download.addWorkout(
        row[5].string, from: row.utc(0), to: row.utc(1), seconds: data.number("effduration"),
        meters: data.number("distance"), kilocalories: data.number("calories"),
        heartRate: data.number("hr_average"))
}

extension Entry {
    fileprivate func numbers(inListAt key: Key) throws -> [Double] {
        guard case .json(let list) = try nested(key) else { return [] }
        return try list.elements.map { try $0.requiredNumber(key.name) }
    }
}
