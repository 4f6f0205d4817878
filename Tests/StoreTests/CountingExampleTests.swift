import Fixtures
import Foundation
import GenkiStore
import Testing

/// The worked examples of docs/counting.md. Each test has the name of its heading there.
///
/// Times without a date are on Wednesday, 1 May 2024, in Tokyo.
struct CountingExampleTests {
    let store: HealthStore
    let clock = TestClock(at("2024-06-01 12:00"))

    init() throws {
        store = try .inMemory(options: .test(clock: clock))
    }

    // MARK: - Totals

    @Test func `the best source counts`() async throws {
        try await store.save([
            steps(600, "10:00", "10:10", by: "Watch"),
            steps(500, "10:00", "10:10", by: "iPhone"),
        ])
        #expect(try await store.sum() == 600)
        try await store.setSourceOrder(["iPhone"])
        #expect(try await store.sum() == 500)
    }

    @Test func `what you type in beats every source`() async throws {
        let typed = Sample(
            .stepCount, 400, from: at("10:00"), to: at("10:10"),
            metadata: [MetadataKey.wasUserEntered: 1])
        try await store.save([steps(600, "10:00", "10:10", by: "Watch"), typed])
        #expect(try await store.sum() == 400)
    }

    @Test func `a lesser source fills the gaps`() async throws {
        try await store.save([
            steps(600, "10:00", "10:10", by: "Watch"),
            steps(500, "10:05", "10:15", by: "iPhone"),
        ])
        #expect(try await store.sum() == 850)
        let sources = try await figures(options: StatisticsOptions(separatesSources: true)).sources
        #expect(sources.mapValues(\.sum) == ["Watch": 600, "iPhone": 500])
        #expect(sources.mapValues(\.counted) == ["Watch": 600, "iPhone": 250])
        #expect(try await figures(options: StatisticsOptions(isRaw: true)).sum == 1100)
    }

    @Test func `samples of one source add up`() async throws {
        try await store.save([steps(600, "10:00", "10:10"), steps(100, "10:05", "10:10")])
        #expect(try await store.sum() == 700)
    }

    @Test func `a sample is split at midnight`() async throws {
        try await store.save(steps(300, "23:50", "2024-05-02 00:20"))
        #expect(try await stepTotals(by: .day) == [100, 200])
    }

    @Test func `a sample of no length counts in full`() async throws {
        try await store.save([
            steps(600, "10:00", "10:10", by: "Watch"),
            steps(50, "10:05", "10:05", by: "iPhone"),
        ])
        #expect(try await store.sum() == 650)
    }

    @Test func `an app's samples of no length are its total for the day`() async throws {
        try await store.save([
            steps(600, "10:00", "10:10", by: "Watch"),
            steps(700, "12:00", "12:00", by: "Garmin Connect"),
            steps(300, "18:00", "18:00", by: "Garmin Connect"),
        ])
        #expect(try await store.sum() == 1000)
    }

    @Test func `no data is not zero`() async throws {
        try await store.save(steps(600, "10:00", "10:10"))
        #expect(
            try await stepTotals(by: .day, in: tokyo.span(of: mayDay...mayDay + 1)) == [600, nil])
    }

    // MARK: - Summaries

    @Test func `a summary is never added to what lies inside it`() async throws {
        let watch = steps(600, "10:00", "10:10")
        try await store.save([stepSummary(1000, "10:00", "12:00"), watch])
        #expect(try await store.sum() == 1000)
        #expect(try await stepTotals(by: .hour) == [800, 200])

        let other = try await HealthStore.holding([stepSummary(500, "10:00", "12:00"), watch])
        #expect(try await other.sum() == 600)
    }

    @Test(arguments: [false, true]) func `the later summary wins`(arrivesFirst: Bool) async throws {
        let noon = #"{"date": "2024-05-01T12:00:00+09:00", "totals": {"steps": 5000}}"#
        let evening = #"{"date": "2024-05-01T18:00:00+09:00", "totals": {"steps": 4800}}"#
        for payload in arrivesFirst ? [evening, noon] : [noon, evening] {
            try await store.importing(payload)
        }
        #expect(try await store.sum() == 4800)
    }

    @Test func `without a date, the larger total wins`() async throws {
        try await sendDay("step_count", in: "count", #""qty": 5000"#)
        try await sendDay("step_count", in: "count", #""qty": 4800"#)
        #expect(try await store.sum() == 5000)
    }

    @Test func `without a date, the average that arrives later wins`() async throws {
        try await sendDay("heart_rate", in: "bpm", #""Avg": 70"#)
        try await sendDay("heart_rate", in: "bpm", #""Avg": 65"#)
        #expect(try await figures(of: .heartRate).average == 65)
    }

    @Test func `summaries that barely overlap both count`() async throws {
        let second = stepSummary(500, "11:00", "12:00")
        try await store.save([stepSummary(1000, "10:00", "11:05"), second])
        #expect(try await store.sum() == 1500)

        let rivals = try await HealthStore.holding([stepSummary(1000, "10:00", "11:30"), second])
        #expect(try await rivals.sum() == 1000)
    }

    @Test func `a summary's average gives way to finer data`() async throws {
        try await sendDay("heart_rate", in: "bpm", #""Avg": 70"#)
        #expect(try await figures(of: .heartRate).average == 70)
        let reading = Record(90, "10:00", "10:00").of("HeartRate", in: "count/min")
        try await store.importing(export([reading]))
        #expect(try await figures(of: .heartRate).average == 90)
    }

    // MARK: - Averages

    @Test func `most averages are the plain mean`() async throws {
        try await store.save([
            Sample(.bodyMass, Amount(60, .kilogram), at: at("07:00"), source: Source("One scale")),
            Sample(.bodyMass, Amount(62, .kilogram), at: at("07:00"), source: Source("Another")),
        ])
        #expect(try await figures(of: .bodyMass).average == 61)
    }

    @Test func `heart rate is weighted by time`() async throws {
        try await store.save([
            Sample(.heartRate, Amount(60, .perMinute), at: at("10:00:00"), until: at("10:00:03")),
            Sample(.heartRate, Amount(100, .perMinute), at: at("11:00")),
        ])
        #expect(try await figures(of: .heartRate).average == 70)
    }

    @Test func `sound is averaged by its energy`() async throws {
        let type = SampleType.environmentalAudioExposure
        try await store.save([
            Sample(
                type: type, quantity: Quantity(60, "dBASPL"), from: at("10:00"), to: at("10:10")),
            Sample(
                type: type, quantity: Quantity(80, "dBASPL"), from: at("11:00"), to: at("11:10")),
        ])
        #expect(try await figures(of: type).average?.rounded() == 77)
    }

    // MARK: - Sleep

    @Test func `a night runs from 18:00 to 18:00`() async throws {
        try await store.save([
            sleep(.asleepCore, "23:00", "2024-05-02 06:00"),
            sleep(.asleepCore, "2024-05-02 14:00", "2024-05-02 15:00"),
        ])
        let nights = try await store.nights(on: mayDay...mayDay + 2)
        #expect(nights.map(\.day) == [mayDay + 1])
        #expect(nights.map(\.asleep) == [hours(8)])
    }

    @Test func `the best source says whether you slept`() async throws {
        try await store.save([
            sleep(.asleepUnspecified, "00:00", "07:00", by: "App"),
            sleep(.asleepDeep, "00:00", "02:00", by: "Watch"),
            sleep(.awake, "02:00", "03:00", by: "Watch"),
        ])
        let night = try await night()
        #expect(night.asleep == hours(6))
        #expect(night.deep == hours(2))
        #expect(night.unspecified == hours(4))
    }

    @Test func `time in bed is what any source calls so`() async throws {
        try await store.save([
            sleep(.inBed, "00:00", "06:00", by: "iPhone"),
            sleep(.inBed, "01:00", "07:00", by: "App"),
        ])
        #expect(try await night().inBed == hours(7))
    }

    @Test(arguments: [(summary: 6.0, night: 6.0, deep: 6.0), (summary: 4, night: 5, deep: 0)])
    func `a summary of a night counts where it has more sleep`(
        summary: Double, night expected: Double, deep: Double
    ) async throws {
        try await store.save(sleep(.asleepCore, "00:00", "05:00"))
        let fields = """
            "deep": \(summary), "sleepStart": "2024-05-01 00:00:00 +0900",
            "sleepEnd": "2024-05-01 06:00:00 +0900"
            """
        try await sendDay("sleep_analysis", in: "hr", fields)
        #expect(try await night().asleep == hours(expected))
        #expect(try await night().deep == hours(deep))
    }

    // MARK: - Days

    @Test func `the first export chooses the time zone`() async throws {
        let plain = Record(600, "10:00", "10:10").xml()
        let seoul = #"><MetadataEntry key="HKTimeZone" value="Asia/Seoul"/></Record>"#
        let namingSeoul = plain.replacing("/>", with: seoul)
        #expect(try await zoneChosen(for: namingSeoul, on: tokyo).identifier == "Asia/Tokyo")
        #expect(try await zoneChosen(for: namingSeoul, on: newYork).identifier == "Asia/Seoul")
        let fixedOffset = TimeZone(secondsFromGMT: Int(hours(9)))
        #expect(try await zoneChosen(for: plain, on: newYork) == fixedOffset)
    }

    @Test func `days follow the time zone`() async throws {
        try await store.save(steps(600, "08:00", "08:10"))
        #expect(try await store.sum(on: mayDay) == 600)
        #expect(try await store.counting(daysIn: .gmt).sum(on: mayDay - 1) == 600)
        try await store.setCalendar(HealthCalendar(timeZone: .gmt))
        #expect(try await store.sum(on: mayDay - 1) == 600)
    }

    @Test func `some days have 23 or 25 hours`() async throws {
        try await store.setCalendar(newYork)
        let start = at("2024-03-09 12:00", in: newYork)
        try await store.save(Sample(.stepCount, 4800, from: start, to: start + hours(48)))
        #expect(try await store.sum(on: Day(year: 2024, month: 3, day: 10)) == 2300)
    }

    @Test func `weeks start on Monday`() async throws {
        try await store.save([
            steps(100, "2024-05-04 10:00", "2024-05-04 10:10"),
            steps(200, "2024-05-05 10:00", "2024-05-05 10:10"),
            steps(400, "2024-05-06 10:00", "2024-05-06 10:10"),
        ])
        let sunday = at("2024-05-05")
        #expect(try await stepTotals(by: .week) == [300, 400])
        #expect(try await stepTotals(by: .week.anchored(at: sunday)) == [100, 600])
        #expect(try await stepTotals(by: .week, in: sunday..<at("2024-05-07")) == [200, 400])
    }
}

// MARK: - Helpers

extension CountingExampleTests {
    private func hours(_ count: Double) -> Double {
        count * Seconds.perHour
    }

    private func stepSummary(_ count: Double, _ from: String, _ to: String) -> Sample {
        var summary = steps(count, from, to, by: "Phone app")
        summary.detail.isSummary = true
        return summary
    }

    private func sleep(
        _ stage: CategoryValues.SleepAnalysis, _ from: String, _ to: String,
        by source: String = "Watch"
    ) -> Sample {
        Sample(.sleepAnalysis, stage, from: at(from), to: at(to), source: Source(source))
    }

    /// Sends one day's figure as Health Auto Export does, an hour after whatever came before.
    private func sendDay(_ metric: String, in unit: String, _ fields: String) async throws {
        clock.now += hours(1)
        let payload = """
            {"data": {"metrics": [{"name": "\(metric)", "units": "\(unit)",
                "data": [{"date": "2024-05-01 00:00:00 +0900", \(fields)}]}]}}
            """
        try await store.importing(payload, aggregation: "Days")
    }

    private func figures(
        of type: SampleType = .stepCount, options: StatisticsOptions = StatisticsOptions()
    ) async throws -> Statistics {
        let days = try await store.statistics(
            of: type, in: tokyo.span(of: mayDay), options: options)
        return try #require(days.first)
    }

    private func stepTotals(by period: Period, in span: Range<Date>? = nil) async throws
        -> [Double?]
    {
        try await store.statistics(of: .stepCount, by: period, in: span).map(\.sum)
    }

    private func night() async throws -> Night {
        try #require(await store.nights(on: mayDay...mayDay).first)
    }

    /// The zone of a new store on a computer, after its first export from Tokyo's offset.
    private func zoneChosen(for records: String, on computer: HealthCalendar) async throws
        -> TimeZone
    {
        var options = HealthStore.Options.test()
        options.timeZone = { computer.timeZone }
        let store = try HealthStore.inMemory(options: options)
        return try await store.importing(export(in: tokyo, body: records)).timeZone
    }
}

extension HealthStore {
    fileprivate static func holding(_ samples: [Sample]) async throws -> HealthStore {
        let store = try test()
        try await store.save(samples)
        return store
    }
}

@Test func aFilterThatMatchesNothingCountsNothingBesideALongSample() async throws {
    let store = try HealthStore.test()
    try await store.save(steps(10, "2024-04-30 08:00", "09:00"))
    for filter in [SampleFilter.source("Nobody"), .ids([])] {
        let day = try await store.statistics(
            of: .stepCount, in: tokyo.span(of: mayDay), options: StatisticsOptions(filter: filter))
        #expect(day.compactMap(\.sum).isEmpty)
    }
}
