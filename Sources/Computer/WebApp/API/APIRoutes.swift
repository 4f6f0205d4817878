import Exporters
import Foundation
import GenkiImport
import HTTPServer
import HealthJSON
import JSONText
import Reports
import Walk
import WalkStorage
import Wording

extension Route {
    static let api: [Route] =
        [
            Route("GET", "/api/v1/openapi.json", .anyone) { _ in
                .json(try Operation.description(of: all))
            }
        ] + reading
        + writing + apps

    private static let reading: [Route] = [
        query(
            "types",
            Operation(id: "listTypes", summary: "The types that have samples", answer: "Types")
        ) {
            snapshot, _, _ in
            try snapshot.types().filter(\.type.isQuantityOrCategory).map {
                $0.json(in: try snapshot.calendar())
            }.json
        },
        query(
            "stats/{type}",
            Operation(
                id: "getStatistics",
                summary: "De-duplicated totals or averages, as `genki stats --json`",
                parameters: [
                    .from, .to,
                    .init(
                        name: "by", help: "The length of an interval. Default: day",
                        choices: StatisticsQuestion.periods.map(\.key) + [""]), .unit, .timeZone,
                    .init(name: "anchor", help: "A moment at which an interval starts"),
                    .flag("raw", "Add up duplicates too"),
                    .flag("bySource", "Give each source's figures"),
                ], answer: "Statistics")
        ) { snapshot, type, request in
            var question = StatisticsQuestion(type: type)
            (question.from, question.to, question.by, question.anchor) = (
                request.given("from"), request.given("to"), request.given("by") ?? "day",
                request.given("anchor")
            )
            question.options = StatisticsOptions(
                unit: request.given("unit").map { HealthUnit($0) }, isRaw: request["raw"] == "true",
                separatesSources: request["bySource"] == "true")
            return try question.answer(from: snapshot).json
        },
        query(
            "samples/{type}",
            Operation(
                id: "listSamples", summary: "A page of samples",
                parameters: [
                    .from, .to, .unit, .limit, .timeZone,
                    .init(name: "source", help: "Only from this source"),
                    .init(name: "sort", help: "Default: start", choices: ["start", "-start"]),
                    .init(name: "after", help: "The `next` of the page before"),
                ], answer: "SamplePage")
        ) { snapshot, type, request in
            let filter = try snapshot.filter(
                from: request.given("from"), to: request.given("to"),
                source: request.given("source"))
            let samples = try snapshot.samples(
                of: snapshot.type(named: type), matching: filter,
                order: request["sort"] == "-start" ? .newestFirst : .oldestFirst,
                limit: request.limit + 1,
                after: request.given("after").map(sampleID))
            let page = try samples.prefix(request.limit).map {
                try $0.json(
                    in: snapshot.calendar(), unit: request.given("unit").map { HealthUnit($0) })
            }
            return ["samples": page, "next": samples.count > page.count ? page.last?["uuid"] : nil]
        },
        query(
            "changes",
            Operation(
                id: "listChanges", summary: "What was added and deleted after an anchor",
                parameters: [.types, .anchor, .limit], answer: "Changes")
        ) { snapshot, _, request in
            try snapshot.changes(
                of: snapshot.types(in: request), matching: .all,
                since: request.given("anchor").map(Anchor.init(parsing:)), limit: request.limit
            ).json(in: snapshot.calendar())
        },
        endpoint(
            "GET", "events",
            Operation(
                id: "followChanges",
                summary: "Changes as server-sent events, from an anchor or from now",
                parameters: [.types, .anchor], answer: "Events"), events),
        query(
            "workouts",
            Operation(
                id: "listWorkouts", summary: "Workouts", parameters: [.from, .to, .timeZone],
                answer: "Workouts")
        ) { snapshot, _, request in
            try snapshot.samples(
                of: .workout,
                matching: snapshot.filter(from: request.given("from"), to: request.given("to"))
            ).map { $0.workoutJSON(in: try snapshot.calendar()) }.json
        },
        query(
            "workouts/{uuid}/route",
            Operation(id: "getRoute", summary: "A workout's route as GeoJSON", answer: "Route")
        ) { snapshot, id, _ in
            try snapshot.route(of: snapshot.workout(id).id).geoJSON(
                of: snapshot.workout(id), in: snapshot.calendar())
        },
        query(
            "sleep",
            Operation(
                id: "listNights", summary: "Nights by stage", parameters: [.from, .to, .timeZone],
                answer: "Nights")
        ) { snapshot, _, request in
            try snapshot.nights(
                on: snapshot.days(from: request.given("from"), to: request.given("to"))
            ).json
        },
    ]

    private static let writing: [Route] = [
        endpoint(
            "POST", "samples",
            Operation(
                id: "saveSamples", summary: "Save samples, all or none", body: "NewSamples",
                answer: "Saved",
                status: 201)
        ) { call in
            let samples = try NewSamples.read(
                call.request.body, calendar: call.environment.calendar)
            try await call.store.save(samples)
            return .json(["uuids": samples.map(\.id.text)], status: 201)
        },
        endpoint(
            "DELETE", "sample/{uuid}",
            Operation(
                id: "deleteSample", summary: "Delete a sample that this token saved", status: 204)
        ) { call in
            try await call.store.delete([sampleID(call.argument)])
            return Response(204)
        },
        endpoint(
            "POST", "import",
            Operation(
                id: "importFile",
                summary:
                    "Import anything that `genki import` reads. Success means that it is on disk",
                parameters: [.flag("partial", "Keep what can be read of a body that breaks off")],
                body: "File",
                answer: "ImportReport"), takesUpload: true, importUpload),
    ]

    private static let apps: [Route] = [
        endpoint(
            "GET", "caffeine",
            Operation(
                id: "getCaffeine", summary: "The caffeine level",
                parameters: [.init(name: "at", help: "A moment. Default: now")], answer: "Caffeine")
        ) { call in
            try await call.require(reading: [.dietaryCaffeine])
            return .json(try await call.caffeine(at: call.moment(call.request.given("at"))).json)
        },
        endpoint(
            "GET", "walk",
            Operation(
                id: "getWalk", summary: "A day's distance, the goal and coins",
                parameters: [.init(name: "on", help: "A date. Default: today")], answer: "Walk")
        ) { call in
            try await call.require(reading: [.distanceWalkingRunning, .stepCount])
            let day =
                try call.moment(call.request.given("on")).map(call.environment.calendar.day)
                ?? call.environment.today
            // Coins are the person's, so they are paid on the person's behalf, whatever the token may see.
            let owner = WalkModel(log: StoreWalkLog(call.site.store))
            try await owner.refresh()
            try await owner.askForGoal(through: nil)
            return .json(try await call.walk().json(on: day))
        },
    ]

    @MainActor private static func importUpload(_ call: Call) async throws -> Response {
        let name = call.store.clientName ?? ""
        do {
            guard let file = call.request.upload else { throw Problem(422, "The body is empty.") }
            var options = ImportOptions()
            options.keepsPartial = call.request["partial"] == "true"
            let report = try await call.store.importFile(
                .file(
                    file, name: "upload from \(name)",
                    aggregation: call.request.headers["automation-aggregation"]),
                options: options)
            try? await call.site.store.write {
                try $0.noteUpload(by: name, error: report.skipped > 0 ? report.warnings.first : nil)
            }
            return .json(report.json)
        } catch {
            if (error as? HealthError)?.code != .busy {
                try? await call.site.store.write { try $0.noteUpload(by: name, error: "\(error)") }
            }
            throw error
        }
    }

    @MainActor private static func events(_ call: Call) async throws -> Response {
        let (store, request, calendar) = (call.store, call.request, call.environment.calendar)
        let (types, anchor) = try await store.read { snapshot in
            let anchor =
                try (request.headers["last-event-id"] ?? request.given("anchor")).map(
                    Anchor.init(parsing:))
                ?? snapshot.latestAnchor()
            _ = try snapshot.changes(of: [], matching: .all, since: anchor, limit: 1)
            return (try snapshot.types(in: request), anchor)
        }
        let events = Response.Body.events { [site = call.site] events in
            // The stream ends when its token is revoked. After any other failure, clients reconnect.
            var pages = store.liveChanges(of: types, since: anchor, limit: 1000).makeAsyncIterator()
            while let page = try? await pages.next(), let json = try? page.json(in: calendar),
                (try? await site.authorize(request, for: .token)) != nil
            {
                events.send("changes", data: json.text, id: page.anchor.description)
                while !events.isDrained, (try? await Task.sleep(for: .milliseconds(5))) != nil {}
            }
        }
        return Response(type: "text/event-stream", events)
    }

    private static func endpoint(
        _ method: String, _ path: String, _ operation: Operation, takesUpload: Bool = false,
        _ handle: @escaping @MainActor @Sendable (Call) async throws -> Response
    ) -> Route {
        var route = Route(
            method, "/api/v1/" + path, .token, takesUpload: takesUpload, handle: handle)
        route.operation = operation
        return route
    }

    /// A route that answers from one snapshot, off the main actor.
    private static func query(
        _ path: String, _ operation: Operation,
        _ answer: @escaping @Sendable (Snapshot, _ argument: String, Request) throws -> JSON
    ) -> Route {
        endpoint("GET", path, operation) { call in
            let store =
                try call.request.given("tz").map {
                    call.store.counting(daysIn: try TimeZone(named: $0))
                } ?? call.store
            return .json(
                text: try await store.read { [argument = call.argument, request = call.request] in
                    try answer($0, argument, request).text
                })
        }
    }

    private static func sampleID(_ text: String) throws -> UUID {
        guard let id = UUID(uuidString: text) else {
            throw Problem(404, "“\(text)” is not a sample's UUID.")
        }
        return id
    }
}

extension Request {
    fileprivate func given(_ name: String) -> String? {
        self[name].flatMap { $0.isEmpty ? nil : $0 }
    }
    fileprivate var limit: Int { self["limit"].flatMap { Int($0) } ?? 1000 }
}

extension Snapshot {
    fileprivate func types(in request: Request) throws -> Set<SampleType>? {
        try request.given("types").map {
            Set(try $0.split(separator: ",").map { try type(named: String($0)) })
        }
    }
}

extension Call {
    /// The apps' answers hold settings and coins, which are no type's samples, so here a refusal is plain.
    fileprivate func require(reading types: [SampleType]) async throws {
        guard try await store.read({ try types.allSatisfy($0.mayRead) }) else {
            throw Problem(
                403,
                "This needs permission to read \(types.map(\.name).joined(separator: " and ")).")
        }
    }
}
