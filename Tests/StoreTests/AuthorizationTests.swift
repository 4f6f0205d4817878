import Fixtures
import Foundation
import GenkiStore
import Testing

private struct Person: AuthorizationPrompt {
    let grants: Set<Permission>

    func decide(_ request: AuthorizationRequest) async -> Set<Permission>? { grants }
}

struct AuthorizationTests {
    let owner: HealthStore
    let app: HealthStore
    let others = steps(500, "10:00", "10:10")

    init() async throws {
        var options = HealthStore.Options.test()
        options.prompt = Person(grants: [.write(.stepCount), .read(.workout), .readEverything])
        owner = try .inMemory(options: options)
        app = owner.client(named: "App")
        try await owner.save(others)
        try await app.requestAuthorization(
            [.read(.stepCount), .write(.stepCount), .write(.bodyMass), .read(.workout)],
            because: "To test.")
    }

    @Test func `the person's answers are kept, and only for what was asked`() async throws {
        #expect(
            try await owner.clients().map(\.granted) == [[.write(.stepCount), .read(.workout)]])
        #expect(try await app.writeStatus(of: .stepCount) == .granted)
        #expect(try await app.writeStatus(of: .bodyMass) == .refused)
        #expect(try await app.writeStatus(of: .height) == .notDetermined)
        #expect(try await !app.needsAuthorization([.read(.stepCount)]))
    }

    @Test func `a client that may not read sees only its own samples, in every query`() async throws
    {
        try await owner.importing(
            export(
                body: Record(1, "01:00", "02:00").of("DistanceCycling", in: "mi").xml()
                    + #"<ActivitySummary dateComponents="2024-05-01" appleStandHours="3"/>"#))
        let own = steps(7, "10:00", "10:10")
        try await app.save(own)
        #expect(try await app.samples(of: .stepCount).map(\.source.name) == ["App"])
        #expect(try await app.sum() == 7)
        #expect(try await app.sample(others.id) == nil)
        #expect(try await app.changes(since: nil).added.map(\.id) == [own.id])
        #expect(try await app.types().map(\.count) == [1])
        #expect(try await app.sources().map(\.name) == ["App"])
        #expect(try await app.characteristics().isEmpty)
        #expect(try await app.activitySummaries(on: mayDay...mayDay).isEmpty)
        #expect(try await app.preferredUnit(for: .distanceCycling) == "km")
        #expect(try await app.statistics(of: .distanceCycling).isEmpty)
    }

    @Test func `a route needs a permission of its own`() async throws {
        let walk = Sample(
            Workout(.walking), from: at("10:00"), to: at("10:10"),
            route: straightWalk(from: at("10:00"), seconds: 10))
        try await owner.save(walk)
        #expect(try await app.route(of: walk.id).isEmpty)
        try await owner.grant([.readRoutes], to: "App")
        #expect(try await app.route(of: walk.id).count == 2)
    }

    @Test func `a client deletes only its own, even where it may read`() async throws {
        try await owner.grant([.read(.stepCount)], to: "App")
        await #expect(throws: HealthError.self) { try await app.delete([others.id]) }
        #expect(try await app.deleteSamples(of: .stepCount, matching: .all) == 0)
        #expect(try await app.sum() == 500)
    }

    @Test func `revoking takes effect at once`() async throws {
        try await owner.revoke(from: "App")
        let error = await #expect(throws: HealthError.self) {
            try await app.save(steps(1, "11:00", "11:01"))
        }
        #expect(error?.code == .notAuthorized)
    }

    @Test func `a client cannot act as the person or as another client`() async throws {
        await #expect(throws: HealthError.self) {
            try await app.grant([.readEverything], to: "App")
        }
        await #expect(throws: HealthError.self) { try await app.setSourceOrder(["App"]) }
        await #expect(throws: HealthError.self) {
            try await app.backUp(to: URL(filePath: NSTemporaryDirectory() + "never"))
        }
        await #expect(throws: HealthError.self) { try await app.importing(export([])) }
        #expect(app.client(named: "Other").clientName == "App")
    }
}
