import DemoData
import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing
import Walk
import WalkStorage

private func autoExport(_ name: String, _ units: String, _ points: [JSON], workouts: [JSON] = [])
    -> String
{
    ([
        "data": [
            "metrics": [["data": points, "units": units, "name": name] as JSON],
            "workouts": workouts,
        ] as JSON
    ]
        as JSON).text
}

struct PhoneTests {
    let store: HealthStore

    init() throws { store = try .test() }

    @Test func `hourly heart rates keep their extremes`() async throws {
        try await store.importing(
            autoExport(
                "heart_rate", "bpm",
                [
                    [
                        "date": "2024-05-01 1:00:00\u{202F}PM +0900", "Min": 50, "Avg": 60,
                        "Max": 90,
                    ],
                    ["date": "2024-05-01 14:00:00 +0900", "Min": 70, "Avg": 80, "Max": 140],
                ]))
        let figures = try await store.statistics(of: .heartRate).first
        #expect([figures?.minimum, figures?.average, figures?.maximum] == [50, 70, 140])
    }

    @Test func `percentages become fractions and blood pressure a pair`() async throws {
        try await store.importing(
            autoExport(
                "blood_oxygen_saturation", "%", [["date": "2024-05-01 10:11:12 +0900", "qty": 97]]))
        try await store.importing(
            autoExport(
                "blood_pressure", "mmHg",
                [["date": "2024-05-01 10:11:12 +0900", "systolic": 120, "diastolic": 80]]))
        #expect(isNear(try await store.statistics(of: .oxygenSaturation).first?.average, 0.97))
        #expect(try await store.samples(of: .bloodPressure).first?.members.count == 2)
    }

    @Test func `sleep is the same in both forms, and both together count once`() async throws {
        let from = "2024-05-01 00:00:00 +0900"
        let to = "2024-05-01 06:00:00 +0900"
        try await store.importing(
            autoExport(
                "sleep_analysis", "hr",
                [
                    [
                        "date": "2024-05-01", "asleep": 0, "core": 4, "deep": 2, "sleepStart": from,
                        "sleepEnd": to,
                    ]
                ]))
        #expect(try await store.nights(on: mayDay...mayDay).map(\.asleep) == [21600])
        try await store.importing(
            autoExport(
                "sleep_analysis", "hr",
                [
                    ["startDate": from, "endDate": to, "value": "Tief"],
                    ["startDate": from, "endDate": to, "value": "InBed"],
                ]))
        #expect(
            try await store.nights(on: mayDay...mayDay).map { [$0.asleep, $0.deep, $0.inBed] } == [
                [21600, 21600, 21600]
            ])
    }

    @Test func `workouts of both versions keep routes and translated names`() async throws {
        let first: JSON = [
            "name": "屋外ウォーキング", "start": "2024-05-01 10:00:00 +0900",
            "end": "2024-05-01 10:30:00 +0900",
            "activeEnergy": ["qty": 418.4, "units": "kJ"] as JSON,
            "route": [["lat": 35, "lon": 139, "timestamp": "2024-05-01 10:00:00 +0900"] as JSON],
        ]
        let second: JSON = [
            "id": "x", "name": "Outdoor Run", "start": "2024-05-01 12:00:00 +0900",
            "end": "2024-05-01 12:30:00 +0900",
            "stepCount": [["qty": 9, "units": "steps"] as JSON],
            "activeEnergy": [["qty": 60, "units": "kcal"] as JSON, ["qty": 40, "units": "kcal"]],
            "route": [
                ["latitude": 35, "longitude": 139, "timestamp": "2024-05-01 12:00:00 +0900"] as JSON
            ],
        ]
        try await store.importing(autoExport("step_count", "count", [], workouts: [first, second]))
        let workouts = try await store.samples(of: .workout).compactMap(\.workout)
        #expect(
            workouts.map(\.activity) == [.walking, .running]
                && workouts.allSatisfy {
                    $0.energy == Amount(100, .kilocalorie) && $0.routePointCount == 1
                })
        #expect(try await store.sum() == nil)
    }

    @Test func `what is unknown is kept or named, and a bad entry loses no other`() async throws {
        let points: [JSON] = [
            ["date": "soon", "qty": 1], ["date": "2024-05-01 10:11:12 +0900", "qty": 2],
        ]
        let report = try await store.importing(
            autoExport("aura", "glow", points).replacing("\"workouts\":[]", with: "\"eeg\":[{}]"))
        #expect(
            report.added == 1 && report.skipped == 1 && report.notImported == ["eeg": 1]
                && report.warnings.contains { $0.contains("aura") })
    }

    @Test(arguments: [nil, "Weeks"]) func `totals for weeks are refused with advice`(
        header: String?
    ) async throws {
        let payload = autoExport(
            "step_count", "count",
            ["06", "13", "20"].map { ["date": "2024-05-\($0) 00:00:00 +0900", "qty": 50_000] })
        #expect(
            await #expect(throws: HealthError.self) {
                try await store.importing(payload, aggregation: header)
            }?
            .description.contains("Time Grouping") == true)
    }

    @Test func `Android's measures that only look like Apple's stay apart`() async throws {
        let from = "2024-05-01T01:00:00Z"
        let to = "2024-05-01T02:00:00Z"
        let payload: JSON = [
            "total_calories": [["calories": 90, "start_time": from, "end_time": to] as JSON],
            "heart_rate_variability": [["rmssd_millis": 40, "time": from] as JSON],
            "sleep": [
                [
                    "session_end_time": to, "duration_seconds": 3600,
                    "stages": [["stage": "5", "start_time": from, "end_time": to] as JSON],
                ] as JSON
            ],
            "exercise": [["type": "79", "start_time": from, "end_time": to] as JSON],
            "timestamp": to,
            "app_version": "1",
        ]
        try await store.importing(payload.text)
        #expect(
            try await Set(store.types().map(\.type)) == [
                .totalEnergyBurned, .heartRateVariabilityRMSSD, .sleepAnalysis, .workout,
            ])
        #expect(try await store.nights(on: mayDay...mayDay).first?.deep == 3600)
    }

    @Test func `a Shortcut's later total corrects its earlier one`() async throws {
        for (hour, count) in [(12, 5000), (18, 4800), (9, 2000)] {
            try await store.importing(
                """
                {"date": "2024-05-01T\(hour):00:00+09:00", "totals": {"steps": \(count), \
                "distance": "3.5 km"}}
                """
            )
        }
        #expect(try await [store.sum(), store.sum(.distanceWalkingRunning)] == [4800, 3.5])
    }

    @MainActor @Test(arguments: 0..<15)
    func `resent windows and a later export count once in any order`(seed: Int)
        async throws
    {
        var random = SeededGenerator(seed: seed)
        let hours = (0..<48).map {
            (
                start: at("00:00") + Double($0) * 3600,
                meters: Double(Int.random(in: 1...9, using: &random) * 100)
            )
        }
        let workout: JSON = [
            "name": "Walk", "start": "2024-05-01 10:00:00 +0900",
            "end": "2024-05-01 11:00:00 +0900",
        ]
        func payload(until count: Int) -> String {
            let sent = hours.prefix(count)
            let size = [1, 24].randomElement(using: &random) ?? 1
            let totals = stride(from: 0, to: count, by: size).map {
                (
                    start: sent[$0].start,
                    meters: sent[$0..<min(count, $0 + size)].reduce(0) { $0 + $1.meters }
                )
            }
            guard Bool.random(using: &random) else {
                return autoExport(
                    "walking_running_distance", "m",
                    totals.map { ["date": tokyo.exportText($0.start), "qty": $0.meters] },
                    workouts: [workout])
            }
            let intervals = totals.map {
                [
                    "start_time": $0.start, "end_time": $0.start + Double(size) * 3600,
                    "meters": $0.meters,
                ] as JSON
            }
            return
                ([
                    "app_version": "1", "timestamp": at("00:00") + Double(count) * 3600,
                    "distance": intervals,
                ] as JSON)
                .text
        }
        let records = hours.flatMap { hour in
            ["Watch", "iPhone"].map {
                Record(hour.meters, from: hour.start + 60, to: hour.start + 900, by: $0).of(
                    "DistanceWalkingRunning", in: "m"
                ).xml()
            }
        }
        let phone = export(
            body: records.joined()
                + """
                <Workout workoutActivityType="HKWorkoutActivityTypeWalking" sourceName="Watch" \
                startDate="2024-05-01 10:00:02 +0900" endDate="2024-05-01 11:00:00 +0900"/>
                """
        )
        let model = WalkModel(log: StoreWalkLog(store))
        try await store.setCalendar(tokyo)
        try await model.setGoal(8000, from: nil)
        for text
            in ((0..<8).map { _ in payload(until: .random(in: 2...48, using: &random)) } + [phone])
            .shuffled(
                using: &random)
        {
            try await store.importing(text)
            try await model.refresh()
        }
        let truth = [hours[..<24], hours[24...]].map { $0.reduce(0) { $0 + $1.meters } }
        for (index, meters) in truth.enumerated() {
            #expect(
                isNear(
                    try await store.sum(.distanceWalkingRunning, on: mayDay + index, unit: "m"),
                    meters))
        }
        #expect(model.record.ledger.balance == truth.count { $0 >= 8000 } * Achievement.goal.coins)
        #expect(try await store.samples(of: .workout).count == 1)
        #expect(try await store.check() == [])
    }
}
