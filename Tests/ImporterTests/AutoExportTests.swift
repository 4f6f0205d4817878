import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing

struct AutoExportTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private func payload(_ arrays: JSON) -> String { (["data": arrays] as JSON).text }

    private func entry(_ fields: JSON) -> JSON {
        fields.appending(["start": "2024-05-01 08:00:00 +0900", "end": "2024-05-01 09:00:00 +0900"])
    }

    // MARK: - Sleep

    /// A summary of the seven hours from 23:00 to 06:00.
    private func night(_ hours: JSON) async throws -> Night {
        let span: JSON = [
            "sleepStart": "2024-04-30 23:00:00 +0900", "sleepEnd": "2024-05-01 06:00:00 +0900",
        ]
        try await store.importing(
            autoExport(metric("sleep_analysis", in: "hr", [span.appending(hours)])))
        return try #require(await store.nights(on: mayDay...mayDay).first)
    }

    @Test(arguments: ["Watch|Tracker", "Watch"])
    func `a second tracker's night is not added`(sources: String) async throws {
        let night = try await night([
            "core": 4, "deep": 1, "rem": 1.5, "awake": 0.25, "asleep": 6.75, "source": sources,
        ])
        #expect(night.asleep == 6.5 * Seconds.perHour)
    }

    @Test func `a second tracker is not added where the span would have room`() async throws {
        let night = try await night(["core": 3, "asleep": 3.5, "source": "Watch|Tracker"])
        #expect(night.asleep == 3.5 * Seconds.perHour)
    }

    @Test func `one tracker's sleep without a stage is added`() async throws {
        let night = try await night(["core": 3, "asleep": 3.5, "source": "Watch"])
        #expect(night.asleep == 6.5 * Seconds.perHour)
    }

    @Test func `no night is longer than its span`() async throws {
        let night = try await night([
            "asleep": 13, "inBed": 15, "inBedStart": "2024-04-30 22:00:00 +0900",
        ])
        #expect([night.asleep, night.inBed] == [7 * Seconds.perHour, 8 * Seconds.perHour])
    }

    @Test func `two trackers with stages share the span with their waking`() async throws {
        let night = try await night(["core": 12, "awake": 2])
        #expect([night.asleep, night.awake] == [6 * Seconds.perHour, Seconds.perHour])
    }

    @Test func `sleep across six in the evening counts once`() async throws {
        let summary: JSON = [
            "sleepStart": "2024-05-01 12:00:00 +0900", "sleepEnd": "2024-05-01 19:00:00 +0900",
            "asleep": 7,
        ]
        try await store.importing(autoExport(metric("sleep_analysis", in: "hr", [summary])))
        try await store.save(
            Sample(.sleepAnalysis, .asleepCore, from: at("12:00"), to: at("19:00")))
        #expect(try await store.nights(on: mayDay...mayDay + 1).map(\.asleep) == [21_600, 3600])
        #expect(try await store.nights(on: mayDay + 1...mayDay + 1).map(\.asleep) == [3600])
    }

    // MARK: - Words

    @Test(
        arguments: [
            ("Traditionelles Krafttraining", .traditionalStrengthTraining),
            ("Funktionales Krafttraining", .functionalStrengthTraining),
            ("Outdoor Ausführen", .running), ("Caminar al aire libre", .walking),
            ("屋内サイクリング", .cycling), ("Pool Swim", .swimming),
        ] as [(String, WorkoutActivity)])
    func `a workout's whole name decides`(name: String, activity: WorkoutActivity) async throws {
        let report = try await store.importing(payload(["workouts": [entry(["name": name])]]))
        #expect(try await store.workouts().map(\.activity) == [activity])
        #expect(report.warnings == [])
    }

    @Test func `a part of a name decides nothing`() async throws {
        let report = try await store.importing(payload(["workouts": [entry(["name": "Brunch"])]]))
        #expect(try await store.workouts().map(\.activity.name) == ["brunch"])
        #expect(report.warns("“Brunch” is unknown"))
    }

    @Test(
        arguments: [
            ("monosaturated_fat", "g", .dietaryFatMonounsaturated),
            ("downhill_snow_sports", "km", .distanceDownhillSnowSports),
            ("forced_expiratory_volume", "L", .forcedExpiratoryVolume1),
            ("under_water_temperature", "degC", .waterTemperature),
        ] as [(String, String, SampleType)])
    func `a metric is its type, under its old name too`(
        name: String, unit: String, type: SampleType
    )
        async throws
    {
        try await store.importing(autoExport(daily(name, in: unit, [3])))
        #expect(try await store.types().map(\.type) == [type])
        #expect(try await store.read { try $0.type(named: "HealthAutoExport." + name) } == type)
    }

    @Test(arguments: [
        "2024-05-01 4:00:00\u{202F}p.\u{A0}m. +0900", "2024-05-01 下午4:00:00 +0900",
        "2024-05-01 午後4:00:00 +0900", "2024-05-01 오후 4:00:00 +0900",
        "2024-05-01 4:00:00 μ.μ. +0900", "2024-05-01 16.00.00 +0900",
        "٢٠٢٤-٠٥-٠١ ٤:٠٠:٠٠ م +0900", "2567-05-01 16:00:00 +0900",
    ])
    func `times are read as phones in other languages write them`(date: String) async throws {
        try await store.importing(autoExport(metric("step_count", [["date": date, "qty": 1]])))
        #expect(try await store.samples(of: .stepCount).map(\.start) == [at("16:00")])
    }

    @Test(arguments: [
        "2024-05:01 16:00:00", "2024-05-01 16:00/00", "2024-05-01 4:00 xm", "5/1/2024",
    ])
    func `a damaged or ambiguous time is not read as another`(date: String) async throws {
        let payload = autoExport(metric("step_count", [["date": date, "qty": 1]]))
        #expect(try await store.importing(payload).skipped == 1)
    }

    // MARK: - Events

    @Test func `totals of events become events, and keep their sums`() async throws {
        try await store.importing(
            autoExport(
                metric("apple_stand_hour", ["08:00": 1, "09:00": 0, "10:00": 1]),
                metric("mindful_minutes", in: "min", ["08:00": 10, "11:00": 20])))
        #expect(try await store.samples(of: .mindfulSession).map(\.duration) == [600, 1200])
        #expect(
            try await store.samples(of: .appleStandHour).map(\.start) == [at("08:00"), at("10:00")])
        #expect(
            try await store.sum(SampleType(identifier: "HealthAutoExport.mindful_minutes")) == 30)
        #expect(
            try await store.sum(SampleType(identifier: "HealthAutoExport.apple_stand_hour")) == 2)
    }

    @Test func `a total that has grown is still one session`() async throws {
        for minutes in [10.0, 25, 15] {
            try await store.importing(autoExport(daily("mindful_minutes", in: "min", [minutes])))
        }
        #expect(try await store.samples(of: .mindfulSession).map(\.duration) == [1500])
        try await store.undoImport(2)
        #expect(try await store.samples(of: .mindfulSession).map(\.duration) == [900])
        try await store.importing(autoExport(metric("mindful_minutes", in: "min", ["08:00": 5])))
        #expect(try await store.samples(of: .mindfulSession).map(\.duration) == [300])
    }

    @Test func `a day's stand hours are a sum, and no made-up hours`() async throws {
        try await store.importing(autoExport(daily("apple_stand_hour", [12, 14])))
        #expect(
            try await store.sum(SampleType(identifier: "HealthAutoExport.apple_stand_hour")) == 12)
        #expect(try await store.samples(of: .appleStandHour).isEmpty)
    }

    @Test func `sexual activity is a sample for each time`() async throws {
        let point: JSON = [
            "date": "2024-05-01 00:00:00 +0900", "Unspecified": 0, "Protection Used": 1,
            "Protection Not Used": 0,
        ]
        try await store.importing(autoExport(metric("sexual_activity", [point])))
        let samples = try await store.samples(of: .sexualActivity)
        #expect(samples.map(\.metadata) == [["HKSexualActivityProtectionUsed": 1]])
    }

    @Test func `symptoms, cycle records and heart notifications are stored`() async throws {
        let report = try await store.importing(
            payload([
                "symptoms": [
                    entry(["name": "Headache", "severity": "Mild"]), entry(["name": "Ennui"]),
                ],
                "cycleTracking": [entry(["name": "Menstrual Flow", "value": "Heavy"])],
                "heartRateNotifications": [entry(["threshold": 120]), entry(["threshold": 40])],
            ]))
        #expect(try await store.samples(of: .headache).first?.category?.name == "mild")
        #expect(try await store.samples(of: .menstrualFlow).first?.category?.name == "heavy")
        #expect(try await store.samples(of: .highHeartRateEvent).count == 1)
        #expect(try await store.samples(of: .lowHeartRateEvent).count == 1)
        #expect(report.notImported == ["Ennui": 1])
    }
}
