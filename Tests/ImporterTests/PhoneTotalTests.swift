import Exporters
import Fixtures
import Foundation
import GenkiExport
import GenkiImport
import JSONText
import Platform
import Testing

/// Corrections, cut windows, zones and periods. These are the examples of docs/counting.md.
struct PhoneTotalTests {
    let store: HealthStore
    let clock = TestClock(at("2024-06-01 12:00"))

    init() async throws {
        store = try .inMemory(options: .test(clock: clock))
        try await store.setCalendar(tokyo)
    }

    private func days(_ counts: [Double], made: String, zone: HealthCalendar = tokyo) -> String {
        let entries = counts.enumerated().map {
            interval(zone.span(of: mayDay + $0), ["count": $1])
        }
        return healthConnect(made: at(made), ["steps": entries])
    }

    // MARK: - Corrections

    @Test func `a correction lands`() async throws {
        for typed in [21_000.0, 2100, 21_000, 2100] {
            try await store.receiving(autoExport(daily([2000, typed, 2000])))
            #expect(try await store.sums(days: 3) == [2000, typed, 2000])
        }
    }

    @Test func `a correction lands though the clock was put back`() async throws {
        try await store.receiving(autoExport(daily([9000, 1])))
        clock.now -= Seconds.perDay
        try await store.receiving(autoExport(daily([900, 1])))
        #expect(try await store.sum() == 900)
    }

    @Test func `the last period is only raised, until it is sent as an earlier one`() async throws {
        try await store.receiving(autoExport(daily([1, 5000])))
        try await store.receiving(autoExport(daily([1, 4000])))
        #expect(try await store.sums(days: 2) == [1, 5000])
        try await store.receiving(autoExport(daily([1, 4000, 1])))
        #expect(try await store.sums(days: 2) == [1, 4000])
    }

    @Test func `between two keys the larger counts`() async throws {
        try await store.receiving(autoExport(daily([5000, 1])), from: "One")
        try await store.receiving(autoExport(daily([5000, 1])), from: "Other")
        try await store.receiving(autoExport(daily([300, 1])), from: "Other")
        #expect(try await store.sum() == 5000)
        try await store.receiving(autoExport(daily([400, 1])), from: "One")
        #expect(try await store.sum() == 400)
    }

    @Test func `a day's total corrects the same key's hours`() async throws {
        let hours = metric("step_count", ["08:00": 9000, "09:00": 1000, "10:00": 0])
        try await store.receiving(autoExport(hours))
        try await store.receiving(autoExport(daily([1900, 1])))
        #expect(isNear(try await store.sum(), 1900))
    }

    @Test func `stamps travel in changes files`() async throws {
        clock.now = at("2024-07-01 12:00")
        try await store.receiving(autoExport(daily([9000, 1])))
        try await store.receiving(autoExport(daily([900, 1])))
        let behind = try HealthStore.test()
        try await behind.importing(store.changeFile().text)
        #expect(try await behind.sum() == 900)
        try await behind.receiving(autoExport(daily([800, 1])))
        #expect(try await behind.sum() == 800)
    }

    // MARK: - Cut windows

    @Test(arguments: [false, true])
    func `a cut period raises and never lowers`(isReversed: Bool) async throws {
        let payloads = [
            days([12_000, 8000], made: "2024-05-03 06:00"),
            days([300, 7000], made: "2024-05-08 21:00"),
        ]
        var reports: [ImportReport] = []
        for payload in isReversed ? payloads.reversed() : payloads {
            reports.append(try await store.importing(payload))
        }
        #expect(try await store.sums(days: 2) == [12_000, 7000])
        #expect(reports.map { $0.warns("time range") } == [false, !isReversed])
    }

    @Test(arguments: ["Since Last Sync", "Default"])
    func `only Since Last Sync may cut a first period`(period: String) async throws {
        try await store.receiving(autoExport(daily([5000, 1])))
        let report = try await store.receiving(autoExport(daily([300, 1])), period: period)
        #expect(try await store.sum() == (period == "Default" ? 300 : 5000))
        #expect(report.warns("Date Range") == (period != "Default"))
    }

    @Test(arguments: ExportFormat.allCases)
    func `an export keeps which total may correct which`(format: ExportFormat) async throws {
        try await store.importing(days([12_000], made: "2024-05-03 06:00"))
        try await store.importing(days([300], made: "2024-05-08 21:00"))
        try await store.receiving(autoExport(daily([1, 700, 1])), from: "One")
        try await store.receiving(autoExport(daily([1, 70, 1])), from: "Other")
        for (end, count) in [("10:10", 600), ("10:30", 2000)] {
            let time = at("2024-05-04 10:00")..<at("2024-05-04 " + end)
            try await store.importing(
                healthConnect(["steps": [interval(time, ["count": count], app: "app")]]))
        }
        let file = try File.scratch(in: NSTemporaryDirectory())
        try await store.read {
            try $0.export(nil, matching: .all, as: format, to: BufferedOutput(file))
        }
        let copy = try HealthStore.test()
        _ = try await copy.importFile(.file(file, name: "copy"))
        #expect(try await copy.sums(days: 4) == [12_000, 700, 1, 2000])
    }

    // MARK: - Zones

    @Test(arguments: ["America/New_York", "Europe/Paris", "Pacific/Honolulu", "Pacific/Auckland"])
    func `a day's total belongs to its date`(zoneName: String) async throws {
        let far = HealthCalendar(timeZone: try #require(TimeZone(identifier: zoneName)))
        try await store.importing(autoExport(daily([2000, 12_000, 3000], zone: far)))
        #expect(try await store.sums(days: 4) == [2000, 12_000, 3000, nil])
        try await store.importing(autoExport(daily([2000, 12_000, 3000])))
        #expect(try await store.sums(days: 4) == [2000, 12_000, 3000, nil])
        #expect(try await store.sum(on: mayDay - 1) == nil)
        #expect(try await store.check() == [])
    }

    @Test func `a day so far from another zone stays on its date`() async throws {
        let morning = newYork.start(of: mayDay + 1)..<at("2024-05-02 15:00", in: newYork)
        let entries = [
            interval(newYork.span(of: mayDay), ["count": 9000]), interval(morning, ["count": 4000]),
        ]
        try await store.importing(healthConnect(made: morning.upperBound, ["steps": entries]))
        #expect(try await store.sums(days: 3) == [9000, 4000, nil])
    }

    @Test func `a total from another zone adds nothing to the samples that it counted`()
        async throws
    {
        // In Tokyo, this afternoon in New York is on 2 May.
        try await store.save(steps(3000, "2024-05-02 04:00", "2024-05-02 05:00"))
        try await store.importing(autoExport(daily([3000, 0], zone: newYork)))
        #expect(try await store.sums(days: 2) == [0, 3000])
    }

    @Test func `a day's average from another zone is on its date`() async throws {
        let sydney = HealthCalendar(
            timeZone: try #require(TimeZone(identifier: "Australia/Sydney")))
        let rates = daily("resting_heart_rate", in: "bpm", [50, 60, 70], zone: sydney)
        try await store.importing(autoExport(rates))
        let days = try await store.statistics(
            of: .restingHeartRate, by: .day, in: tokyo.span(of: mayDay...mayDay + 2))
        #expect(days.map(\.average) == [50, 60, 70])
    }

    // MARK: - Periods

    @Test func `each metric has its own period`() async throws {
        let report = try await store.importing(
            autoExport(
                metric("step_count", ["08:00": 100, "08:01": 100, "08:02": 100]),
                metric("heart_rate", in: "bpm", ["08:00:07": 80, "08:01:19": 81, "08:02:44": 82]),
                daily("active_energy", in: "kcal", [500, 600])))
        try await store.importing(export([Record(300, "08:00", "08:03")]))
        #expect(try await store.sum() == 300)
        #expect(try await store.samples(of: .activeEnergyBurned).first?.duration == Seconds.perDay)
        #expect(try await store.samples(of: .heartRate).allSatisfy { !$0.isSummary })
        #expect(report.warnings == [])
    }

    @Test func `one metric may have days and then hours`() async throws {
        let mixed = metric(
            "step_count",
            [
                "00:00": 5000, "2024-05-02 08:00": 100, "2024-05-02 09:00": 100,
                "2024-05-02 10:00": 100,
            ])
        try await store.importing(autoExport(mixed))
        try await store.save(steps(5000, "12:00", "13:00"))
        #expect(try await store.sums(days: 2) == [5000, 300])
    }

    @Test func `an app's 24 hours count on the date that has most of them`() async throws {
        try await store.save(steps(8000, "11:00", "2024-05-02 11:00", by: "Band"))
        #expect(try await store.sums(days: 2) == [8000, nil])
    }

    @Test(arguments: ["23:59:00", "23:59:59", "2024-05-02 00:00"])
    func `an app's sample over a whole day is its total`(end: String) async throws {
        try await store.save(steps(10_000, "00:00", end, by: "Band"))
        try await store.save(steps(9000, "08:00", "09:00", by: "iPhone"))
        #expect(try await store.sum() == 10_000)
        #expect(try await store.check() == [])
    }
}
