import Fixtures
import Foundation
import GenkiStore
import Insights
import Preferences
import Reports
import Testing

/// From samples to one number a day.
struct MeasureTests {
    private func history(_ name: String, in store: HealthStore) async throws -> MeasureHistory {
        try await store.read { snapshot in
            let source = try StoredMeasures(snapshot)
            return try source.history(of: source.measure(named: name), on: source.allDays)
        }
    }

    private func values(_ name: String, _ samples: [Sample]) async throws -> [Double] {
        try await history(name, in: .with(samples)).all.values
    }

    @Test func `a sum counts once, readings are averaged, and a day without data is missing`()
        async throws
    {
        let samples = [
            reading(.stepCount, 500, on: mayDay),
            reading(.stepCount, 450, on: mayDay, by: "iPhone"),
            reading(.stepCount, 700, on: mayDay + 2), reading(.heartRate, 60, on: mayDay),
            reading(.heartRate, 80, on: mayDay, hour: 9),
        ]
        #expect(try await values("steps", samples) == [500, 700])
        #expect(try await values("hr", samples) == [70])
    }

    @Test func `values are in the person's unit, and days in the zone asked for`() async throws {
        let store = try await HealthStore.with([reading(.bodyMass, 50, on: mayDay)])
        try await store.setPreferredUnit("lb", for: .bodyMass)
        let weights = try await history("weight", in: store.counting(daysIn: .gmt))
        #expect(weights.measure.text(weights.all[mayDay - 1]) == "110 lb")
    }

    @Test func `today is not finished, last night is, and the future is left out`() async throws {
        let store = try await HealthStore.with(
            (today - 1...today + 1).flatMap {
                [reading(.stepCount, 9, on: $0), sleep(0..<7, to: $0)]
            })
        let steps = try await history("steps", in: store)
        #expect(steps.finished.count == 1 && steps.all.count == 2)
        #expect(try await history("sleep", in: store).finished.span == today - 1...today)
    }

    @Test func `the day of an export is not finished until something follows it`() async throws {
        let store = try HealthStore.test()
        try await store.importing(export(on: "2024-05-01", [Record(5, "00:00", "01:00")]))
        #expect(try await history("steps", in: store).finished.isEmpty)
        try await store.save(reading(.stepCount, 9, on: mayDay + 1))
        #expect(try await history("steps", in: store).finished.count == 2)
    }

    @Test func `a day without a symptom is zero, and so is one that says not present`() async throws
    {
        func headache(_ value: Int, on day: Day, by source: String = "A") -> Sample {
            let noon = tokyo.start(of: day) + 12 * Seconds.perHour
            return Sample(
                type: .headache, categoryValue: value, from: noon, to: noon, source: Source(source))
        }
        let samples = [
            headache(2, on: mayDay), headache(2, on: mayDay, by: "B"), headache(3, on: mayDay + 2),
            headache(1, on: mayDay + 3), reading(.stepCount, 9, on: mayDay + 5),
        ]
        #expect(try await values("headache", samples) == [1, 0, 1, 0, 0, 0])
    }

    @Test func `days without a workout are zero while steps go on`() async throws {
        let samples = [workout(minutes: 30, on: mayDay), reading(.stepCount, 9, on: mayDay + 2)]
        #expect(try await values("workouts", samples) == [30, 0, 0])
    }

    @Test func `caffeine at bedtime belongs to the night after the drink`() async throws {
        let store = try await HealthStore.with([
            Sample(.dietaryCaffeine, Amount(100, .milligram), at: at("18:00"))
        ])
        #expect(
            try await history("Caffeine at bedtime", in: store).all.points == [
                .init(mayDay + 1, 50)
            ])
    }

    @Test func `a name that is no measure gets the nearest`() async throws {
        let error = await #expect(throws: HealthError.self) { try await values("wakign", []) }
        #expect(error?.description == "There is no measure “wakign”. Did you mean “waking”?")
    }

    @Test(arguments: [
        // A short break is part of the night, and a nap is not.
        ([sleep(-1..<2), sleep(3..<7), sleep(13..<14)], [-1.0, 7]),
        // Lying awake before and after is no sleep.
        ([sleep(-2..<0, .awake), sleep(0..<6), sleep(-2..<8, .inBed, by: "iPhone")], [0, 6]),
        // An iPhone alone.
        ([sleep(-2..<8, .inBed, by: "iPhone")], [-2, 8]),
        // The better source is believed, unless it missed most of the night.
        ([sleep(0..<7), sleep(-1..<8, by: "Ring")], [0, 7]),
        ([sleep(0..<3.5), sleep(-1..<8, by: "Ring")], [-1, 8]),
        // After a night shift.
        ([sleep(9..<16)], [9, 16]),
        ([sleep(13..<14)], []),
    ])
    func `bedtime and waking are those of the main sleep`(samples: [Sample], times: [Double])
        async throws
    {
        #expect(try await values("bedtime", samples) + values("waking", samples) == times)
    }

    @Test func `bedtime is what the clock showed, also when it changed in the night`() async throws
    {
        let store = try await HealthStore.with([
            Sample(
                .sleepAnalysis, .asleepCore, from: at("2024-03-09 23:00", in: newYork),
                to: at("2024-03-10 07:00", in: newYork))
        ]).counting(daysIn: newYork.timeZone)
        #expect(try await history("waking", in: store).all.values == [7])
        #expect(try await history("sleep", in: store).all.values == [7])
    }

    @Test func `the stages on a timeline add up to the night's`() async throws {
        let store = try await HealthStore.with([
            sleep(0..<2), sleep(1..<3, .asleepDeep), sleep(-1..<5, .asleepUnspecified, by: "Ring"),
        ])
        let report = try await store.read { try SleepReport(on: mayDay...mayDay, from: $0) }
        let stretches = try await store.read {
            try $0.sleepStretches(in: tokyo.span(of: mayDay - 1...mayDay))
        }
        #expect(
            stretches.map(\.stage) == [
                .asleepUnspecified, .asleepCore, .asleepDeep, .asleepUnspecified,
            ])
        let seconds = stretches.map { $0.span.upperBound.timeIntervalSince($0.span.lowerBound) }
        #expect(seconds.sum == report.nights[0].night.asleep)
    }
}
