import Fixtures
import Foundation
import GenkiImport
import JSONText
import Testing
import Walk
import WalkStorage

/// How a store's steps and distances become Walk's days.
@MainActor
struct CountedDayTests {
    let store: HealthStore

    /// The day before has a stride of 0.75 m.
    init() async throws {
        store = try .test()
        try await store.save([
            steps(8000, "2024-04-30 10:00", "2024-04-30 11:30"),
            Self.meters(6000, "2024-04-30 10:00", "2024-04-30 11:30"),
        ])
    }

    private static func meters(_ meters: Double, _ from: String, _ to: String) -> Sample {
        Sample(
            .distanceWalkingRunning, Amount(meters, .meter), from: at(from), to: at(to),
            source: Source("Watch"))
    }

    private func total() async throws -> WalkTotal {
        try await WalkModel.loaded(from: store, pays: false).history[mayDay].total
    }

    private func shortcut(at time: String, _ totals: String) async throws {
        try await store.importing(
            #"{"date": "2024-05-01T\#(time):00+09:00", "totals": {\#(totals)}}"#)
    }

    @Test func `a total of steps alone moves the distance of the morning`() async throws {
        try await store.save([steps(2000, "07:00", "07:20"), Self.meters(1500, "07:00", "07:20")])
        try await shortcut(at: "18:00", #""steps": 12000"#)
        let total = try await total()
        #expect(isNear(total.distance, 9000) && total.isEstimated)
    }

    @Test func `it moves an earlier total of distance too`() async throws {
        try await shortcut(at: "12:00", #""steps": 4000, "distance": "3 km""#)
        #expect(try await total().distance == 3000)
        try await shortcut(at: "18:00", #""steps": 12000"#)
        #expect(isNear(try await total().distance, 9000))
    }

    @Test(arguments: [false, true])
    func `it does so without times, and without another day`(isHourly: Bool) async throws {
        let alone = try HealthStore.test()
        func totals(_ name: String, _ unit: String, _ values: [Double]) -> JSON {
            guard isHourly else { return daily(name, in: unit, [values.sum]) }
            return metric(name, in: unit, zip(8..., values).map { point($1, at: at("\($0):00")) })
        }
        try await alone.importing(
            autoExport(
                totals("step_count", "count", [2000]),
                totals("walking_running_distance", "m", [1500])))
        try await alone.importing(autoExport(totals("step_count", "count", [2000, 8000])))
        let model = try await WalkModel.loaded(from: alone, pays: false)
        #expect(isNear(model.history[mayDay].total.distance, 7500))
    }

    @Test func `metrics that are sent one by one change no distance`() async throws {
        try await store.receiving(
            autoExport(daily("walking_running_distance", in: "m", [6000, 1])))
        try await store.receiving(autoExport(daily([10_000, 1])))
        #expect(try await total().distance == 6000)
    }

    @Test func `a walk from a file is among those steps`() async throws {
        try await store.importing(gpx(straightWalk(from: at("10:00"), seconds: 2400)))
        try await shortcut(at: "18:00", #""steps": 12000"#)
        #expect(isNear(try await total().distance, 9000))
    }

    @Test func `a distance that came with its steps stands`() async throws {
        try await shortcut(at: "18:00", #""steps": 12000, "distance": "5 km""#)
        #expect(try await total().distance == 5000)
    }

    @Test func `long samples of few steps are no hours of walking`() async throws {
        for half in 0..<8 {
            let start = at("08:00") + Double(half) * 1800
            try await store.save(Sample(.stepCount, 80, from: start, to: start + 1800))
        }
        #expect(try await total().time == 640)
    }

    @Test func `a long walk in one sample takes its time, once`() async throws {
        try await store.save([
            steps(13_000, "10:00", "12:00"), steps(12_000, "10:00", "12:00", by: "iPhone"),
        ])
        #expect(try await total().time == 7200)
    }
}
