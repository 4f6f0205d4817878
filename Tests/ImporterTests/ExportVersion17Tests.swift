import Fixtures
import Foundation
import GenkiImport
import Testing

/// What exports have since iOS 27.
struct ExportVersion17Tests {
    private static let zones = """
        <WorkoutZoneGroup type="HKQuantityTypeIdentifierHeartRate" unit="count/min">\
        <WorkoutZone maximum="130" duration="10" durationUnit="min"/></WorkoutZoneGroup>
        """

    let store: HealthStore
    let effort = Record(6, "10:00", "10:30").of("WorkoutEffortScore", in: "appleEffortScore").xml()

    init() throws { store = try .test() }

    @Test(arguments: [false, true])
    func `a record inside a workout is stored once`(isAlsoOnItsOwn: Bool) async throws {
        let distance = """
            <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="5" unit="km"/>
            """
        let body = workout(by: "Watch", inside: effort + distance) + (isAlsoOnItsOwn ? effort : "")
        try await store.importing(export(body: body))
        #expect(try await store.samples(of: .workoutEffortScore).count == 1)
        #expect(try await store.workouts().first?.distance == Amount(5000, .meter))
    }

    @Test func `zones and parts are kept`() async throws {
        let part = """
            <WorkoutActivity startDate="2024-05-01 10:00:00 +0900" \
            endDate="2024-05-01 10:11:00 +0900">\(Self.zones)</WorkoutActivity>
            """
        let report = try await store.importing(
            export(body: workout(by: "Watch", inside: part + Self.zones)))
        let kept = try #require(await store.workouts().first)
        #expect(kept.zoneGroups.first?.zones == [.init(minimum: nil, maximum: 130, duration: 600)])
        #expect(kept.parts.map(\.end) == [at("10:11")])
        #expect(kept.parts.first?.facts.zoneGroups == kept.zoneGroups)
        #expect(report.notImported == [:])
    }

    @Test func `an unknown element is counted and named, wherever it is`() async throws {
        let record = effort.replacing("/>", with: "><Mood/></Record>")
        let body =
            record + workout(by: "Watch", inside: "<Mood/><WorkoutRoute><Wind/></WorkoutRoute>")
        let report = try await store.importing(export(body: body))
        #expect(report.notImported == ["Mood elements": 2, "Wind elements": 1])
    }

    @Test func `RMSSD is one type, from Apple and from Android`() async throws {
        try await store.importing(
            export([Record(40, "10:00", "10:01").of("HeartRateVariabilityRMSSD", in: "ms")]))
        #expect(try await store.statistics(of: .heartRateVariabilityRMSSD).first?.average == 40)
    }
}
