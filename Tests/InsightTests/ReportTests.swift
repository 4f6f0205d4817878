import DemoData
import Fixtures
import Foundation
import GenkiStore
import Insights
import JSONText
import Reports
import Testing

struct ReportTests {
    /// Seventy days, with a high pulse two days before the last.
    private func ordinaryDays(until last: Day) -> [Sample] {
        (last - 69...last).flatMap { day in
            [
                reading(.stepCount, (8000 + 500 * noise(day.number)).rounded(), on: day),
                reading(
                    .restingHeartRate, day == last - 2 ? 75 : 58 + Double(day.number % 4), on: day),
            ]
        }
    }

    @Test func `today has the pins and the week's unusual day`() async throws {
        let store = try await HealthStore.with(ordinaryDays(until: today))
        let report = try #require(try await store.read { try TodayReport(from: $0) })
        #expect(report.pinned.map(\.measure.name) == ["restingHeartRate", "stepCount"])
        #expect(
            report.unusual.map { "\($0.measure.name) \($0.day)" } == ["restingHeartRate 2024-05-30"]
        )
        #expect(report.highlights.map(\.measure).contains(.steps) && report.story == nil)
    }

    @Test func `an old export opens on its last weeks, whatever was typed in since`() async throws {
        let last = today - 200
        let samples = ordinaryDays(until: last) + [reading(.bodyMass, 60, on: today)]
        let report = try #require(
            try await HealthStore.with(samples).read { try TodayReport(from: $0) })
        #expect(report.day == last && report.unusual.map(\.day) == [last - 2])
        #expect(report.story?.span == last - 69...last)
        #expect(
            report.story?.json["steps"].number
                == samples.filter { $0.type == .stepCount }.map(\.storedValue).sum)
    }

    @Test func `pins are kept, limited, and erased with their type`() async throws {
        let store = try await HealthStore.with(ordinaryDays(until: today))
        func pins() async throws -> [String] {
            try await store.read { try $0.pinnedMeasures().map(\.name) }
        }
        try await store.write {
            try $0.setPinned(true, measureNamed: "bedtime")
            try $0.setPinned(false, measureNamed: "steps")
        }
        #expect(try await pins() == ["restingHeartRate", "bedtime"])
        await #expect(throws: HealthError.self) {
            try await store.write {
                for type in SampleType.all.prefix(11) {
                    try $0.setPinned(true, measureNamed: type.name)
                }
            }
        }
        _ = try await store.erase(Erasure(type: .restingHeartRate))
        #expect(try await pins() == ["bedtime"])
    }

    @Test func `a day has its hours beside the usual ones, and its events`() async throws {
        let coffee = Sample(.dietaryCaffeine, Amount(96, .milligram), at: at("07:00"))
        let earlier = (mayDay - 10..<mayDay).map { reading(.stepCount, 300, on: $0, hour: 9) }
        let store = try await HealthStore.with(
            earlier + [
                reading(.stepCount, 900, on: mayDay), workout(minutes: 30, on: mayDay), coffee,
                sleep(-1..<6),
            ])
        let json = try await store.read { try DayReport(on: "2024-05-01", from: $0).json }
        let hours = json["hours"].elements
        #expect(
            hours[8...9].map { [$0["steps"].number, $0["usualSteps"].number] } == [
                [900, 0], [nil, 300],
            ])
        #expect(json["sleep"].elements.map { $0["start"].string } == ["2024-05-01T00:00:00+09:00"])
        #expect([json["workouts"], json["drinks"]].map(\.elements.count) == [1, 1])
    }

    @Test func `load sets a week against the four before it, by activity`() async throws {
        let store = try await HealthStore.with([
            workout(minutes: 500, on: mayDay - 35), workout(minutes: 120, on: mayDay - 34),
            workout(minutes: 40, on: mayDay - 7), workout(minutes: 20, on: mayDay - 6),
            workout(minutes: 60, on: mayDay, .running),
        ])
        let report = try await store.read { try LoadReport(endingOn: nil, from: $0) }
        #expect([report.load.lastWeek, report.load.usualWeek, report.load.ratio] == [80, 40, 2])
        #expect(report.parts.map(\.activity) == [.running, .walking])
    }

    @Test func `a year has its totals, and its averages against the last`() async throws {
        let days = Day(year: 2023, month: 1, day: 1)..<Day(year: 2024, month: 3, day: 1)
        let samples = days.map {
            reading(.stepCount, $0.components.year == 2024 ? 9000 : 7000, on: $0)
        }
        let json = try await HealthStore.with(samples).read {
            try YearReport(of: nil, from: $0).json
        }
        let steps = json["measures"].elements[0]
        #expect(json["year"].integer == 2024 && json["totals"]["steps"].number == 60 * 9000)
        #expect(
            [steps["yearBefore"]["days"].number, steps["difference"]["size"].number] == [59, 2000])
    }

    @Test
    func `the doctor's report pairs blood pressure, has today's, and names the range's sources`()
        async throws
    {
        let store = try await HealthStore.with(
            [(today - 300, "Old cuff"), (today - 1, "Cuff"), (today, "Cuff")].flatMap {
                day, source in
                [
                    reading(.bloodPressureSystolic, day == today ? 130 : 120, on: day, by: source),
                    reading(.bloodPressureDiastolic, day == today ? 70 : 90, on: day, by: source),
                ]
            })
        let report = try await store.read {
            try DoctorReport(
                ofMeasuresNamed: ["bp", "systolic", "weight"], in: TypedRange(), from: $0)
        }
        #expect(report.sections.map(\.title) == ["Blood pressure", "Weight"])
        #expect(
            report.sections[0].average == "125/80 mmHg"
                && report.sections[0].sources == ["Cuff"])
        #expect(
            [report.sections[0].highestDay, report.sections[0].lowestDay] == [
                "130/70 mmHg", "120/90 mmHg",
            ])
        #expect(report.days == today - 89...today)
        let open = try await store.read {
            try DoctorReport(ofMeasuresNamed: ["bp"], in: TypedRange(to: "2024-05"), from: $0)
        }
        #expect(open.days == today - 300...today - 1)
    }

    @Test func `the demo's planted effects are found, and nothing in its blood pressure`()
        async throws
    {
        let store = try HealthStore.test()
        _ = try await DemoData.fill(store, days: 240)
        let (trend, sleep, pressure, week) = try await store.read {
            (
                try TrendReport(ofMeasureNamed: "rhr", in: TypedRange(), from: $0),
                try RelatedReport(toMeasureNamed: "sleep", in: TypedRange(), from: $0),
                try RelatedReport(toMeasureNamed: "systolic", in: TypedRange(), from: $0),
                try TodayReport(from: $0)
            )
        }
        #expect(
            trend.trend.changes.contains {
                abs($0.day.distance(to: today - 150)) < 3 && $0.after < $0.before - 3
            })
        let ties = Set(
            sleep.ties.map { "\($0.finding.pair.first.name) \($0.finding.pair.second.name)" })
        #expect(
            ties.isSuperset(of: [
                "stepCount sleep", "dietaryCaffeine sleep", "sleep heartRateVariabilitySDNN",
            ]))
        // Distance says the same as steps, and time in bed is no news.
        #expect(!ties.contains("distanceWalkingRunning sleep") && !ties.contains("timeInBed sleep"))
        #expect(pressure.findings.isEmpty && pressure.measuresTried > 10)
        #expect(week?.unusual.contains { $0.day == today - 3 } == true)
    }

    @Test func `making the demo again on a later day changes no earlier one`() async throws {
        let clock = TestClock(at("2024-06-01 12:00"))
        let store = try HealthStore.inMemory(options: .test(clock: clock))
        _ = try await DemoData.fill(store, days: 6)
        clock.now += 2 * Seconds.perDay
        _ = try await DemoData.fill(store, days: 6)
        #expect(try await store.samples(of: .restingHeartRate).count == 8)
        #expect(try await store.samples(of: .heartRateVariabilitySDNN).count == 8)
    }
}

struct CorrectionTests {
    private func correct(_ id: UUID, to text: String, in store: HealthStore) async throws {
        try await store.write { try Correction(of: id, to: text, unit: nil, in: $0).apply(in: $0) }
    }

    private func pressures(in store: HealthStore) async throws -> [PressureReading] {
        try await store.read { try $0.pressureReadings(matching: .all) }
    }

    private func pressure(_ text: String) throws -> Sample {
        try Sample(typedIn: text, unit: nil, of: .bloodPressure, from: at("08:00"), to: at("08:00"))
    }

    @Test func `a corrected value keeps its time, and outlives the next import`() async throws {
        let store = try HealthStore.test()
        let file = export([Record(90_000, "08:00", "09:00")])
        try await store.importing(file)
        try await correct(store.samples(of: .stepCount)[0].id, to: "900", in: store)
        try await store.importing(file)
        let samples = try await store.samples(of: .stepCount)
        #expect(samples.map { [$0.start, $0.end] } == [[at("08:00"), at("09:00")]])
        #expect(try await store.sum() == 900 && samples[0].wasUserEntered)
    }

    @Test func `a refused correction loses nothing, and a drink keeps its name`() async throws {
        let drink = Sample(
            .dietaryCaffeine, Amount(9, .milligram), at: at("08:00"),
            metadata: ["HKFoodType": "Tea"])
        let store = try await HealthStore.with([drink])
        await #expect(throws: HealthError.self) { try await correct(drink.id, to: "-1", in: store) }
        try await correct(drink.id, to: "30", in: store)
        #expect(
            try await store.samples(of: .dietaryCaffeine).map { $0.metadata["HKFoodType"] } == [
                "Tea"
            ])
    }

    @Test(arguments: ["120", "80/120", "120/", "120/80/60", "a/b"])
    func `a blood pressure needs two numbers, the higher first`(text: String) {
        #expect(throws: HealthError.self) { try pressure(text) }
    }

    @Test func `readings of one minute stay the pairs that they were`() async throws {
        let texts = ["150/70", "140/80", "130/90", "120/100"]
        let store = try await HealthStore.with(texts.map(pressure))
        #expect(try await pressures(in: store).map(\.text).sorted(by: >) == texts)
    }

    @Test func `a half that is corrected in another unit leaves the other as it was`() async throws
    {
        let store = try await HealthStore.with([pressure("130/85")])
        let half = try await pressures(in: store)[0].diastolic.id
        try await store.write {
            try Correction(of: half, to: "11", unit: "kPa", in: $0).apply(in: $0)
        }
        #expect(try await pressures(in: store).map(\.text) == ["130/82.5"])
    }

    @Test func `two devices' counts of the same steps count once when both are corrected`()
        async throws
    {
        let samples = [steps(1000, "08:00", "09:00"), steps(900, "08:00", "09:00", by: "iPhone")]
        let store = try await HealthStore.with(samples)
        for sample in samples { try await correct(sample.id, to: "950", in: store) }
        #expect(try await store.sum() == 950)
    }

    @Test func `halves are paired by time and source`() async throws {
        let store = try await HealthStore.with([
            reading(.bloodPressureSystolic, 120, on: mayDay, by: "A"),
            reading(.bloodPressureDiastolic, 95, on: mayDay, by: "B"),
            reading(.bloodPressureDiastolic, 80, on: mayDay, by: "A"),
            reading(.bloodPressureSystolic, 140, on: mayDay + 1, by: "A"),
        ])
        #expect(try await pressures(in: store).map(\.text) == ["120/80"])
    }

    @Test func `correcting or deleting one half keeps the pair whole`() async throws {
        let store = try await HealthStore.with([pressure("120 / 80")])
        try await correct(pressures(in: store)[0].diastolic.id, to: "85", in: store)
        #expect(
            try await store.samples(of: .bloodPressure).map(\.valueText) == ["120 mmHg / 85 mmHg"])
        #expect(try await store.contents().count == 3)
        let half = try await pressures(in: store)[0].systolic.id
        try await store.write { try $0.deleteWithOtherHalves([half]) }
        #expect(try await store.contents() == [])
    }
}
