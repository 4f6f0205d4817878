import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Reports

@MainActor
enum ReadingAPI {
    /// How long to wait before looking again whether a slow client has taken its events.
    private nonisolated static let drainInterval = Duration.milliseconds(5)

    static let routes: [Route] = [
        .query(
            "types",
            Operation(id: "listTypes", summary: "The types that have samples", answer: "Types")
        ) { _, snapshot in
            try snapshot.typeListing().json
        },
        .query(
            "stats/{type}",
            Operation(
                id: "getStatistics",
                summary: "De-duplicated totals or averages, as `genki stats --json`",
                parameters: [
                    .from, .to, .interval, .unit, .timeZone,
                    Parameter(name: "anchor", help: "A moment at which an interval starts"),
                    .flag("raw", "Add up duplicates too"),
                    .flag("bySource", "Give each source's figures"),
                ],
                answer: "Statistics"),
            answer: statistics),
        .query(
            "samples/{type}",
            Operation(
                id: "listSamples", summary: "A page of samples",
                parameters: [
                    .from, .to, .unit, .limit, .timeZone,
                    Parameter(name: "source", help: "Only from this source"),
                    Parameter(
                        name: "sort", help: "Default: start", choices: SampleQuestion.orderNames),
                    Parameter(name: "after", help: "The `next` of the page before"),
                ],
                answer: "SamplePage"),
            answer: samples),
        .query(
            "changes",
            Operation(
                id: "listChanges", summary: "What was added and deleted after an anchor",
                parameters: [.types, .anchor, .limit], answer: "Changes"),
            answer: changes),
        .endpoint(
            "GET", "events",
            Operation(
                id: "followChanges",
                summary: "Changes as server-sent events, from an anchor or from now",
                parameters: [.types, .anchor], answer: Operation.eventsSchema),
            handle: followChanges),
        .query(
            "workouts",
            Operation(
                id: "listWorkouts", summary: "Workouts", parameters: [.from, .to, .timeZone],
                answer: "Workouts")
        ) { call, snapshot in
            try snapshot.workoutListing(in: call.request.range).json
        },
        .query(
            "workouts/{uuid}/route",
            Operation(id: "getRoute", summary: "A workout's route as GeoJSON", answer: "Route")
        ) { call, snapshot in
            let workout = try snapshot.workout(UUID(uuidString: call.argument))
            return try RoutedWorkout(workout, from: snapshot).geoJSON
        },
        .query(
            "sleep",
            Operation(
                id: "listNights", summary: "Nights by stage", parameters: [.from, .to, .timeZone],
                answer: "Nights")
        ) { call, snapshot in
            try snapshot.nightListing(in: call.request.range).json
        },
    ]

    private nonisolated static func statistics(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let request = call.request
        var question = StatisticsQuestion(
            type: call.argument, range: request.range, by: try .init(named: request.given("by")))
        question.anchor = request.given("anchor")
        question.options = StatisticsOptions(
            unit: request.unit, isRaw: request.isSet("raw"),
            separatesSources: request.isSet("bySource"))
        return try question.answer(from: snapshot).json
    }

    private nonisolated static func samples(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let request = call.request
        var question = SampleQuestion(
            type: call.argument, range: request.range, sort: request["sort"])
        question.source = request.given("source")
        question.unit = request.unit
        let selection = try question.selection(in: snapshot)
        let cursor = try request.given("after").map(UUID.init(sampleID:))
        return try selection.json(
            of: selection.page(from: snapshot, limit: request.limit, after: cursor))
    }

    private nonisolated static func changes(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let request = call.request
        let anchor = try request.given("anchor").map(Anchor.init(parsing:))
        let page = try snapshot.changes(
            of: request.types(in: snapshot), matching: .all, since: anchor, limit: request.limit)
        return try page.json(in: snapshot.calendar())
    }

    private static func followChanges(_ call: Call) async throws -> Response {
        let request = call.request
        let calendar = call.environment.calendar
        let gatekeeper = call.site.gatekeeper
        // A browser that reconnects says in a header how far it had got.
        let givenAnchor = request.headers["last-event-id"] ?? request.given("anchor")
        let anchor = try await call.store.read { snapshot in
            let anchor = try givenAnchor.map(Anchor.init(parsing:)) ?? snapshot.latestAnchor()
            try snapshot.check(anchor)
            return anchor
        }
        let types = try await call.store.read { try request.types(in: $0) }
        let pages = call.store.liveChanges(of: types, since: anchor, limit: Parameter.standardLimit)
        return .events { events in
            do {
                for try await page in pages {
                    guard await gatekeeper.admits(request, as: .token) else { return }
                    events.send(
                        "changes", data: try page.json(in: calendar).text,
                        id: page.anchor.description)
                    while !events.isDrained {
                        try await Task.sleep(for: drainInterval)
                    }
                }
            } catch {
                // The stream just ends, and the client reconnects from its last event.
            }
        }
    }
}

extension Snapshot {
    /// Throws for an anchor of another store, or from before a restore.
    func check(_ anchor: Anchor) throws {
        _ = try changes(of: [], matching: .all, since: anchor, limit: 1)
    }
}
