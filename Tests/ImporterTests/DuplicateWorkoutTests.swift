import Fixtures
import Foundation
import GenkiImport
import Testing

struct DuplicateWorkoutTests {
    private static let route = """
        <WorkoutRoute><Location date="2024-05-01 10:01:00 +0900" latitude="35" longitude="139"/>\
        </WorkoutRoute>
        """

    let store: HealthStore

    init() throws { store = try .test() }

    private func shown(of workouts: String...) async throws -> [String] {
        try await store.importing(export(body: workouts.joined()))
        return try await store.samples(of: .workout).map(\.source.name)
    }

    private func recordCount() async throws -> Int {
        try await store.read { try $0.workoutRecords(matching: .all).count }
    }

    @Test func `one workout is one workout, also within one export`() async throws {
        let records = Array(repeating: workout(by: "Connect", kilometers: 5), count: 7)
        let report = try await store.importing(export(body: records.joined()))
        #expect(report.workouts == 7 && report.repeatedWorkouts == 6)
        #expect(try await store.workouts().count == 1)
        #expect(try await recordCount() == 7)
        #expect(try await store.importing(export(body: records.joined())).workouts == 0)
    }

    @Test func `the richest record is shown`() async throws {
        let bare = workout("Walking", "09:58", "10:35", by: "Watch")
        let measured = workout(by: "Band", kilometers: 5)
        #expect(try await shown(of: bare, measured) == ["Band"])
        let routed = workout("Running", "10:01", by: "App", kilometers: 5, inside: Self.route)
        #expect(try await shown(of: bare, measured, routed) == ["App"])
        try await store.undoImport(2)
        #expect(try await store.samples(of: .workout).map(\.source.name) == ["Band"])
    }

    @Test func `a record of a small part gives way to the whole`() async throws {
        let whole = workout("Running", "10:00", "12:00", by: "Watch", kilometers: 20)
        let part = workout(
            "Running", "10:00", "10:10", by: "App", kilometers: 2, inside: Self.route)
        #expect(try await shown(of: whole, part) == ["Watch"])
    }

    @Test func `a triathlon is shown as its legs or whole, and not as both`() async throws {
        let legs = [
            ("Swimming", "10:00", "10:40"), ("Cycling", "10:40", "11:20"),
            ("Running", "11:20", "12:00"),
        ]
        .map { workout($0, $1, $2, by: "Legs", kilometers: 5) }
        let whole = workout("SwimBikeRun", "10:00", "12:00", by: "Whole")
        #expect(try await shown(of: legs.joined(), whole) == ["Legs", "Legs", "Legs"])
    }

    @Test func `another activity within a long one, and the next workout, are their own`()
        async throws
    {
        let golf = workout("Golf", "09:00", "14:00", by: "A", kilometers: 9)
        let next = workout("Golf", "13:55", "15:00", by: "C")
        #expect(try await shown(of: golf, workout("Yoga", by: "B"), next) == ["A", "B", "C"])
    }

    @Test func `deleting a workout takes all its records`() async throws {
        _ = try await shown(of: workout(by: "A", kilometers: 5), workout(by: "B"))
        try await store.deleteSamples(of: .workout, matching: .all)
        #expect(try await shown(of: workout(by: "A", kilometers: 5), workout(by: "B")) == [])
        #expect(try await recordCount() == 0)
    }

    @Test func `what a program saved is never hidden, and hides nothing of an export`() async throws
    {
        try await store.save(Sample(Workout(.running), from: at("09:59"), to: at("10:30")))
        #expect(
            try await shown(of: workout(by: "Watch", kilometers: 5)).sorted() == ["Genki", "Watch"])
    }
}
