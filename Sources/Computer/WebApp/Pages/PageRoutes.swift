import Caffeine
import Credentials
import Exporters
import Foundation
import GenkiExport
import GenkiStore
import HTTPServer
import HealthJSON
import JSONText
import Platform
import Preferences
import Reports
import Walk

extension Route {
    static let pages: [Route] = [
        page("/") { call in
            call.environment.walk = AnyWalkProgress(try await call.walk())
            call.environment.caffeine = AnyCaffeineGauge(try await call.caffeine())
            return TodayPage(
                facts: try await call.store.read {
                    TodayData(
                        hasData: try !$0.sources().isEmpty,
                        lastNight: try $0.nights(on: $0.today()...$0.today()).first)
                })
        },
        page("/walk") { call in
            let walks = try await call.store.samples(
                of: .workout,
                matching: .activity(.walking) || .activity(.hiking) || .activity(.running),
                order: .newestFirst, limit: 6)
            return WalkPage(
                model: try await call.walk(), walks: walks,
                year: call.request["year"].flatMap { Int($0) }.map { min(9999, max(1, $0)) })
        },
        page("/caffeine") { call in
            let model = try await call.caffeine()
            try await model.compareSleep()
            return CaffeinePage(model: model)
        },
        page("/health") { HealthPage(listing: try await $0.store.read { try $0.typeList() }) },
        Route("GET", "/health/open", .person) {
            .redirect(to: "/health/\($0.request["type"] ?? "")")
        },
        page("/health/{type}") { call in
            TypePage(
                facts: try await call.store.read { [name = call.argument, request = call.request] in
                    try $0.typeData(name, request)
                })
        },
        page("/sleep") { call in
            let facts = try await call.store.read { [request = call.request] snapshot in
                let frame = try snapshot.timeframe(request, of: .sleepAnalysis)
                return SleepData(frame: frame, nights: try snapshot.nights(on: frame.days))
            }
            return SleepPage(facts: facts)
        },
        page("/rings") { call in
            let facts = try await call.store.read { [request = call.request] snapshot in
                let day = try snapshot.timeframe(request, of: .activeEnergyBurned).day
                let frame = Timeframe(.month, around: day, extent: day...day)
                return RingData(
                    frame: frame, summaries: try snapshot.activitySummaries(on: frame.days))
            }
            return RingsPage(facts: facts)
        },
        page("/workouts") { call in
            let found = try await call.store.read {
                [cursor = call.request["before"].flatMap(UUID.init)] in
                try $0.samples(of: .workout, order: .newestFirst, limit: 41, after: cursor)
            }
            return WorkoutsPage(
                listing: WorkoutList(workouts: Array(found.prefix(40)), hasOlder: found.count > 40))
        },
        page("/workouts/{id}") { call in
            WorkoutPage(
                facts: try await call.store.read { [id = call.argument] in try $0.workoutData(id) })
        },
        page("/settings") { call in
            let (record, site) = (try await call.walk().record, call.site)
            let address = site.configuration.phoneOrigin.map(site.signInAddress)
            let facts = try await call.store.read {
                SettingsData(
                    goal: record.settings.goals.goal(on: record.today),
                    preferences: try Preferences($0),
                    sources: try $0.sources(), clients: try $0.clients(), signInAddress: address)
            }
            return SettingsPage(facts: facts)
        },
        page("/phone") { call in
            let (site, devices) = (call.site, try await call.store.read { try $0.tokens() })
            let token = site.newPairing.flatMap { pairing in
                pairing.until > call.store.now && devices.contains { $0.name == pairing.name }
                    ? pairing.token : nil
            }
            return PhonePage(
                facts: PhoneData(
                    origin: site.configuration.phoneOrigin ?? call.origin,
                    isReachable: site.configuration.phoneOrigin != nil, devices: devices,
                    newToken: token))
        },
        page("/setup", .anyone) { SetupPage(origin: $0.origin) },
        Route("GET", "/gallery", .person) { call in
            .html(Gallery.environment(call.environment.language).render { Gallery.index })
        },
        Route("GET", "/gallery/{name}", .person) { call in
            guard let specimen = Gallery.specimens.first(where: { $0.name == call.argument }) else {
                throw HealthError(.notFound, "The gallery has no such view.")
            }
            return .html(Gallery.environment(call.environment.language).render { specimen.page() })
        },
    ]

    static let downloads: [Route] = [
        Route("GET", "/walk/routes", .person) { .json(text: try await $0.site.routeOverview()) },
        Route("GET", "/workouts/{id}/route", .person) { call in
            .json(
                try await call.store.read { [id = call.argument] in
                    try $0.mapLines(of: $0.workout(id), points: 3000).json
                })
        },
        Route("GET", "/workouts/{id}/gpx", .person) { call in
            let text = try await call.store.read { [id = call.argument] in
                try $0.route(of: $0.workout(id).id).gpx(of: $0.workout(id))
            }
            return Response(type: "application/gpx+xml", text: text).download(as: "route.gpx")
        },
        Route("GET", "/health/{type}/csv", .person) { call in
            let file = try File.scratch(in: call.store.scratchFolder)
            let type = try await call.store.read {
                [name = call.argument, request = call.request] snapshot in
                let type = try snapshot.type(named: name)
                try snapshot.export(
                    [type], matching: snapshot.filter(from: request["from"], to: request["to"]),
                    as: .csv,
                    to: BufferedOutput(file))
                return type
            }
            return Response(type: "text/csv; charset=utf-8", .file(file)).download(
                as: "\(type.name).csv")
        },
        Route("GET", "/settings/backup", .person) { call in
            let path = "\(call.store.scratchFolder)/.backup-\(UUID().text)"
            defer { unlink(path) }
            try await call.store.backUp(to: URL(filePath: path))
            return Response(type: "application/vnd.sqlite3", .file(try File(reading: path)))
                .download(
                    as: "genki-\(call.environment.today).sqlite")
        },
    ]

    private static func page(
        _ path: String, _ access: Access = .person,
        _ make: @escaping @MainActor (Call) async throws -> any View
    ) -> Route {
        Route("GET", path, access) { call in
            let view = try await make(call)
            return .html(call.environment.render { view.body })
        }
    }
}

extension Snapshot {
    /// A workout's route, thinned to about so many points, as `maps.js` draws it.
    func mapLines(of workout: Sample, points: Int) throws -> [JSON] {
        try route(
            of: workout.id, keepingEvery: (workout.workout?.routePointCount ?? 0) / points + 1
        ).segments.map {
            segment in
            [
                "id": workout.id.text,
                "points": segment.map {
                    [($0.latitude * 1e5).rounded() / 1e5, ($0.longitude * 1e5).rounded() / 1e5]
                },
            ]
        }
    }
}
