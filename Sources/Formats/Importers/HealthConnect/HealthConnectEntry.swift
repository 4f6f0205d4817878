import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// One element of a payload's arrays: an app's own record, or the sender's total of all apps'.
struct HealthConnectEntry {
    private static let sourceOfTotals = "Health Connect"
    private static let adviceOnCutPeriod = """
        To correct it, sync by hand in Health Connect Webhook, with a time range that starts a day \
        earlier
        """
    /// An average does not say how long its period is. This is the shortest that the app has.
    private static let periodOfAverage = Seconds.perMinute
    private static let protectionUsed: [Int: MetadataValue] = [1: true, 2: false]

    let json: JSON
    /// When the payload was made.
    let made: Date?
    /// The earliest start in its array. The sender's window may begin within that period.
    let firstStart: Date?
    let payloadHasDistance: Bool
    let entries: EntryWriter

    /// Only an app's own record names the app.
    private var app: String? {
        json["metadata"]["data_origin"].string.flatMap { $0.isEmpty ? nil : $0.cutToNameLength }
    }
    private var source: String { app ?? Self.sourceOfTotals }
    private var recordingMethod: String? { json["metadata"]["recording_method"].string }

    func add(as record: HealthConnectRecord) throws {
        switch record {
        case .measures(let measures):
            for measure in measures where measures.count == 1 || !json[measure.valueKey].isNull {
                try add(measure)
            }
        case .observation(let observation):
            try add(observation)
        case .sexualActivity:
            var metadata = Metadata()
            metadata[HealthKitKey.protectionUsed] =
                Self.protectionUsed[json["protection_used"].integer ?? 0]
            let type = SampleType.sexualActivity
            try entries.add(
                sample(type, .category(type.categoryValue(0)), metadata), origin: .phone)
        case .bloodPressure:
            try entries.addBloodPressure(
                systolic: json["systolic"], diastolic: json["diastolic"], at: start(),
                source: source)
        case .sleep:
            try addSleep()
        case .exercise:
            try addExercise()
        }
    }

    private func add(_ measure: HealthConnectRecord.Measure) throws {
        let number = try json[firstOf: measure.valueKey, "avg"].requiredNumber(measure.valueKey)
        let quantity = Quantity(number * measure.unit.everydayScale, measure.unit)
        let includesRides = measure.type == .distanceWalkingRunning
        let food = json["name"].string
        if app == nil, food == nil {
            try addSummary(quantity, of: measure.type, includesRides: includesRides)
            return
        }
        var metadata = Metadata()
        metadata[HealthKitKey.foodType] = food.map(MetadataValue.text)
        if recordingMethod?.hasPrefix("manual") == true {
            metadata[MetadataKey.wasUserEntered] = true
        }
        var sample = try sample(measure.type, .quantity(quantity), metadata)
        sample.detail.delivery.includesRides = includesRides
        sample.detail.delivery.mayGrow = measure.type.hasDailyAppTotals
        try entries.add(sample, origin: .phone)
    }

    /// Older versions of the app name no app for a record. As a summary it is right too, and one of
    /// no length becomes a sample.
    private func addSummary(_ quantity: Quantity, of type: SampleType, includesRides: Bool) throws {
        let start = try start()
        var end = try end()
        if end == start, !json["avg"].isNull { end += Self.periodOfAverage }
        var summary = EntryWriter.Summary(made: made, mayBeCut: start == firstStart)
        for key in ["min", "max"] {
            summary.figures[key] = json[key].number.map { $0 * quantity.unit.everydayScale }
        }
        try entries.add(
            type, quantity.value, quantity.unit, from: start, to: end, source: source,
            summary: summary, includesRides: includesRides)
        if summary.mayBeCut, type.aggregation == .cumulative {
            entries.noteCutTotal(quantity, of: type, at: start, advice: Self.adviceOnCutPeriod)
        }
    }

    private func add(_ observation: HealthConnectRecord.Observation) throws {
        let number = try observation.valueKey.map { try json[$0].requiredNumber($0) } ?? 0
        let word = Int(exactly: number).flatMap { observation.values[$0] }
        let value = entries.value(
            of: observation.type, named: word ?? "Health Connect's \(number.shortestText)")
        try entries.add(sample(observation.type, .category(value)), origin: .phone)
    }

    private func addSleep() throws {
        let end = try entries.moment(json["session_end_time"], "session_end_time")
        let duration = try json["duration_seconds"].requiredNumber("duration_seconds")
        let stages = json["stages"].elements
        let whole = CategoryValue(stages.isEmpty ? .asleepUnspecified : .inBed)
        try entries.add(sleep: whole, from: end - duration, to: end, source: source)
        for stage in stages {
            let word = HealthConnectRecord.everydayWord(forStage: stage["stage"].plainText)
            try entries.add(
                sleep: entries.value(of: .sleepAnalysis, named: word),
                from: entries.moment(stage["start_time"], "start_time"),
                to: entries.moment(stage["end_time"], "end_time"), source: source)
        }
    }

    private func addExercise() throws {
        let name = json["type"].plainText.trimmingPrefix("EXERCISE_TYPE_").cutToNameLength
        let known = WorkoutActivity(healthConnect: name)
        if known == nil {
            entries.warnOnce("the exercise “\(name)” is unknown; it was kept under that name")
        }
        let workout = Workout(
            known ?? WorkoutActivity(named: "exercise " + name),
            duration: json["duration_seconds"].number,
            distance: json["distance_meters"].number.map { Amount($0, .meter) })
        if workout.activity.isRide, workout.distance == nil, payloadHasDistance {
            entries.warnOnce(
                """
                a ride or a swim does not say how far it went. If it covered any distance, a day's \
                total counts that as on foot; have the app send distance and exercise together
                """)
        }
        guard !json["end_time"].isNull else { throw BadEntry("its end_time is missing") }
        var metadata = Metadata()
        metadata[MetadataKey.recordingMethod] = recordingMethod.map(MetadataValue.text)
        var sample = try sample(.workout, .workout(workout), metadata)
        sample.detail.delivery.includesRides = true
        try entries.add(sample, origin: .phone)
    }

    private func sample(_ type: SampleType, _ content: Sample.Content, _ metadata: Metadata = [:])
        throws -> Sample
    {
        Sample(
            type: type, content: content, start: try start(), end: try end(),
            source: Source(source),
            metadata: metadata)
    }

    private func start() throws -> Date {
        try entries.moment(json[firstOf: "start_time", "time"], "time")
    }

    private func end() throws -> Date {
        json["end_time"].isNull ? try start() : try entries.moment(json["end_time"], "end_time")
    }
}
