import Fixtures
import Foundation
import GenkiImport
import Testing

@testable import GenkiStore

/// A phone sends the last hours every hour, and the present hour so far.
struct RepeatedSyncTests {
    let store: HealthStore

    init() async throws {
        store = try .test()
        try await store.setCalendar(tokyo)
    }

    func sync(hours: Range<Int>) async throws {
        for now in hours {
            let points = (max(0, now - 6)...now).map { hour in
                point(hour == now ? 40 : 100, at: at("00:00") + Double(hour) * Seconds.perHour)
            }
            try await store.receiving(
                autoExport(metric("step_count", points)), aggregation: "Hours")
        }
    }

    func count(_ table: SQL) async throws -> Int {
        try await store.read {
            try $0.connection.first("SELECT count(*) FROM \(table)") { $0.integer(0) } ?? 0
        }
    }

    @Test func eachHourLeavesOneRowAndNoBookkeeping() async throws {
        func counts() async throws -> [Int] {
            try await [
                count("sample"), count("holding JOIN import USING (batch) WHERE settled"),
                count("revision"), count("open_sync"),
            ]
        }
        try await sync(hours: 0..<48)
        let before = try await counts()
        try await sync(hours: 48..<72)
        let growth = try await zip(counts(), before).map(-)
        #expect(growth == [24, 0, 0, 0])
        #expect(try await store.sums(days: 3) == [2400, 2400, 2340])
        #expect(try await store.check().isEmpty)
    }

    @Test func undoReachesTheLatestSyncsAndSaysSoBeyond() async throws {
        try await sync(hours: 0..<48)
        for number in (25...48).reversed() { try await store.undoImport(number) }
        #expect(try await store.sums(days: 2) == [2340, nil])
        let error = await #expect(throws: HealthError.self) { try await store.undoImport(24) }
        #expect(error?.description.contains("latest 24 syncs") == true)
    }

    @Test func aSettledSyncStillHoldsWhatAFileBrought() async throws {
        let record = interval(
            at("2024-04-01 08:00")..<at("2024-04-01 09:00"), ["count": 7], app: "app")
        let file = try await store.importing(healthConnect(["steps": [record]]))
        try await store.receiving(healthConnect(["steps": [record]]))
        try await sync(hours: 0..<30)
        try await store.undoImport(file.number)
        #expect(try await store.sum(on: mayDay - 30) == 7)
    }

    @Test func aDaySoFarGivesWayToTheWholeDay() async throws {
        for hour in 2..<60 {
            let now = at("00:00") + Double(hour) * Seconds.perHour
            let days = (0...hour / 24).map { day in
                let span = tokyo.span(of: mayDay + day)
                let end = min(now, span.upperBound)
                return interval(
                    span.lowerBound..<end, ["count": end.timeIntervalSince(span.lowerBound) / 36])
            }
            try await store.receiving(healthConnect(made: now, ["steps": days]))
        }
        #expect(try await store.sums(days: 3) == [2400, 2400, 1100])
        #expect(try await count("sample") < 45)
    }
}

struct WhoseExportTests {
    func warns(_ second: [Record]) async throws -> Bool {
        let store = try HealthStore.test()
        let weight = Record(60, "07:00", "07:00", by: "Health").of("BodyMass", in: "kg")
        try await store.importing(
            export([Record(1000, "08:00", "09:00", by: "First Watch"), weight]))
        let report = try await store.importing(export(on: "2024-05-11", second))
        return report.warns("another person's") && report.warns("imports --undo 2")
    }

    @Test func otherDevicesOnTheSameDaysAreWarnedOf() async throws {
        let weight = Record(80, "07:30", "07:30", by: "Health").of("BodyMass", in: "kg")
        #expect(try await warns([Record(500, "10:00", "11:00", by: "Second Watch"), weight]))
    }

    @Test(arguments: [
        Record(500, "10:00", "11:00", by: "First Watch"),
        Record(1000, "08:00", "09:00", by: "Renamed Watch"),
        Record(500, "2024-05-02 10:00", "2024-05-02 11:00", by: "New Watch"),
    ])
    func aSharedDeviceOrRecordOrOtherDaysAreNot(_ record: Record) async throws {
        #expect(try await !warns([record]))
    }
}
