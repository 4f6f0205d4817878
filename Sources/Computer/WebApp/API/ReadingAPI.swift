import Foundation
import GenkiStore
import HTTPServer
import HealthJSON
import JSONText
import Reports

@MainActor
enum ReadingAPI {
    /// How long to wait before looking again whether a slow client has taken its events.
    private nonisolated static let drainInterval = Duration.milliseconds(20)
    private static let streamsPerToken = 8
    /// Over five years of hours.
    private nonisolated static let intervalLimit = 50_000
    private nonisolated static let sourceFigureLimit = 50_000
    /// In bytes. A stream whose client does not read holds one event.
    private nonisolated static let eventLength = 256 << 10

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
                answer: "Workouts"),
            answer: workouts),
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
                answer: "Nights"),
            answer: nights),
    ]

    private nonisolated static func statistics(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let request = call.request
        var question = StatisticsQuestion(
            type: call.argument, range: request.range, by: try .init(named: request.given("by")))
        question.anchor = request.given("anchor")
        question.options = StatisticsOptions(
            unit: request.unit, isRaw: request.isSet("raw"),
            separatesSources: request.isSet("bySource"))
        let intervalCount = try question.intervalCount(in: snapshot)
        guard intervalCount <= intervalLimit else {
            throw Problem.tooLarge("\(intervalLimit) intervals")
        }
        guard try intervalCount * question.sourceCount(in: snapshot) <= sourceFigureLimit else {
            throw Problem.tooLarge("\(sourceFigureLimit) figures of sources")
        }
        return try question.answer(from: snapshot).json
    }

    private nonisolated static func nights(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let range = call.request.range
        guard try range.nightCount(in: snapshot) <= intervalLimit else {
            throw Problem.tooLarge("\(intervalLimit) nights")
        }
        return try snapshot.nightListing(in: range).json
    }

    private nonisolated static func workouts(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let calendar = try snapshot.calendar()
        let filter = try call.request.range.filter(in: snapshot)
        var list = BoundedList()
        try snapshot.forEachSample(of: .workout, matching: filter) { workout in
            guard !list.isFull else { throw Problem.tooLarge("\(BoundedList.megabyteLimit) MB") }
            list.append(workout.workoutJSON(in: calendar))
            return true
        }
        return .array(list.entries)
    }

    private nonisolated static func samples(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let request = call.request
        var question = SampleQuestion(
            type: call.argument, range: request.range, sort: request["sort"])
        question.source = request.given("source")
        question.unit = request.unit
        let selection = try question.selection(in: snapshot)
        let cursor = try request.given("after").map(UUID.init(sampleID:))
        return try selection.boundedPage(from: snapshot, limit: request.limit, after: cursor)
    }

    private nonisolated static func changes(_ call: Call, _ snapshot: Snapshot) throws -> JSON {
        let request = call.request
        let anchor = try request.given("anchor").map(Anchor.init(parsing:))
        let types = try request.types(in: snapshot)
        return try ChangesPage(of: types, since: anchor, limit: request.limit, from: snapshot).json
    }

    private static func followChanges(_ call: Call) async throws -> Response {
        let request = call.request
        let gatekeeper = call.site.gatekeeper
        // A browser that reconnects says in a header how far it had got.
        let givenAnchor = request.headers["last-event-id"] ?? request.given("anchor")
        let anchor = try await call.store.read { snapshot in
            let anchor = try givenAnchor.map(Anchor.init(parsing:)) ?? snapshot.latestAnchor()
            try snapshot.check(anchor)
            return anchor
        }
        let types = try await call.store.read { try request.types(in: $0) }
        let store = call.store
        let quota = StreamQuota(holder: "token \(store.clientName ?? "")", limit: streamsPerToken)
        return .events(within: quota) { events in
            // At an error the stream just ends, and the client reconnects from its last event.
            try? await sendChanges(of: types, since: anchor, in: store, to: events) {
                await gatekeeper.admits(request, as: .token)
            }
        }
    }

    /// Reads each page only when the client has taken the one before. The first may be empty.
    private nonisolated static func sendChanges(
        of types: Set<SampleType>?, since anchor: Anchor, in store: HealthStore,
        to events: EventStream, while isAdmitted: () async -> Bool
    ) async throws {
        var reached = anchor
        var isFirstPage = true
        for try await _ in store.live({ try $0.latestAnchor() }) {
            var hasMore = true
            while hasMore {
                let page = try await store.read { [reached] snapshot in
                    try ChangesPage(
                        of: types, since: reached, limit: Parameter.standardLimit,
                        into: BoundedList(byteLimit: eventLength), from: snapshot)
                }
                reached = page.anchor
                hasMore = page.hasMore
                guard isFirstPage || !page.isEmpty else { break }
                guard await isAdmitted() else { return }
                events.send("changes", data: page.json.text, id: page.anchor.description)
                isFirstPage = false
                while !events.isDrained {
                    try await Task.sleep(for: drainInterval)
                }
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
