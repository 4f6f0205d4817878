import Caffeine
import CaffeineStorage
import GenkiStore
import HTTPServer
import Reports
import Walk
import WalkStorage

@MainActor
enum AppsAPI {
    static let routes: [Route] = [
        .endpoint(
            "GET", "caffeine",
            Operation(
                id: "getCaffeine", summary: "The caffeine level",
                parameters: [Parameter(name: "at", help: "A moment. Default: now")],
                answer: "Caffeine"),
            handle: caffeine),
        .endpoint(
            "GET", "walk",
            Operation(
                id: "getWalk", summary: "A day's distance, the goal and coins",
                parameters: [Parameter(name: "on", help: "A date. Default: today")],
                answer: "Walk"),
            handle: walk),
    ]

    private static func caffeine(_ call: Call) async throws -> Response {
        try await requireReading([.dietaryCaffeine], for: call)
        let model = try await CaffeineModel.loaded(
            from: call.store, at: call.moment(call.request.given("at")))
        return .json(CaffeineReport(model).json)
    }

    private static func walk(_ call: Call) async throws -> Response {
        try await requireReading([.distanceWalkingRunning, .stepCount], for: call)
        let day = try call.moment(call.request.given("on")).map(call.environment.calendar.day)
        let model = try await call.walk()
        // Coins are the person's, so they follow from all the data, whatever the token may see.
        try model.previewPayment(of: await .loaded(from: call.site.store, pays: false))
        return .json(WalkReport(model, on: day).json)
    }

    /// The apps' answers hold settings and coins, which are no type's samples, so here a refusal is
    /// plain.
    private static func requireReading(_ types: [SampleType], for call: Call) async throws {
        guard try await call.store.read({ try types.allSatisfy($0.mayRead) }) else {
            let names = types.map(\.name).joined(separator: " and ")
            throw Problem(.forbidden, "This needs permission to read \(names).")
        }
    }
}
