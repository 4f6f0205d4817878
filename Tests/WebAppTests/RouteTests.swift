import Credentials
import Fixtures
import Foundation
import GenkiStore
import HTTPServer
import HealthJSON
import Platform
import Testing

@testable import WebApp

@MainActor struct RouteTests {
    let (store, site): (HealthStore, Site)
    let walk = Sample(
        Workout(.walking, distance: Amount(31337, .meter)), from: at("10:00"), to: at("10:10"),
        route: straightWalk(from: at("10:00"), seconds: 20))

    init() async throws {
        store = try .test()
        site = Site(store: store, configuration: SiteConfiguration(port: 80))
        try await store.save([
            walk, steps(31337, "10:00", "11:00"),
            Sample(.sleepAnalysis, .asleep, from: at("00:00"), to: at("00:00") + 31337),
        ])
    }

    private func send(
        _ method: String, _ path: String, _ headers: [String: String] = [:],
        query: [(name: String, value: String)] = []
    ) async throws -> (status: Int, text: String, headers: [String: String]) {
        var request = Request(
            method, path.replacing("{type}", with: "steps").replacing(/\{\w+\}/, with: walk.id.text)
        )
        (request.headers, request.query) = (
            headers.merging(["host": "localhost"]) { given, _ in given }, query
        )
        let response: Response
        switch await site.admit(request) {
        case .refuse(let refusal): response = refusal
        case .accept(_, let toDisk, _, let answer):
            request.body = Array(#"{"type": "steps", "start": "2024-05-01", "value": 1}"#.utf8)
            request.upload = toDisk ? try File.scratch(in: NSTemporaryDirectory()) : nil
            try request.upload?.write(request.body, at: 0)
            response = await answer(request)
        }
        guard case .bytes(let bytes) = response.body else {
            return (response.status, "", response.headers)
        }
        return (response.status, String(decoding: bytes, as: UTF8.self), response.headers)
    }

    private func token(_ name: String, _ permissions: Set<Permission>) async throws -> [String:
        String]
    {
        [
            "authorization": "Bearer "
                + (try await store.write {
                    try $0.createToken(named: name, permissions: permissions)
                })
        ]
    }

    private func cookie() async throws -> String {
        try await send("GET", "/", query: [("key", site.signInKey)]).headers["Set-Cookie"] ?? ""
    }

    @Test func `only these routes are open to anyone`() {
        #expect(
            Route.all.filter { $0.access == .anyone }.map(\.path) == [
                "/assets/{name}", "/setup", "/api/v1/openapi.json",
            ])
        #expect(Route.all.allSatisfy { ($0.access == .token) == ($0.operation != nil) })
    }

    @Test func `every other route refuses no token and a revoked one`() async throws {
        let revoked = try await token("old", [.readEverything, .writeEverything])
        try await store.write { try $0.revokeToken(named: "old") }
        for route in Route.all where route.access != .anyone {
            for headers in [[:], revoked, ["cookie": "genki80=guess"]] {
                #expect(
                    try await send(route.method, route.path, headers).status == 401, "\(route.path)"
                )
            }
        }
    }

    @Test func `a token for another type sees and changes nothing, on any route`() async throws {
        let (other, full, before) = (
            try await token("other", [.read(.bodyMass), .write(.bodyMass)]),
            try await token("full", [.readEverything]),
            try await store.contents()
        )
        for route in Route.all {
            let answer = try await send(route.method, route.path, other)
            #expect(
                !answer.text.contains("31337") && !answer.text.contains("coordinates"),
                "\(route.path)")
            #expect(
                route.method == "GET"
                    ? route.access != .person || answer.status == 401 : answer.status >= 400,
                "\(route.path)")
        }
        #expect(try await store.contents() == before)
        for path in ["stats/steps", "samples/steps", "changes", "workouts", "sleep"] {
            #expect(
                try await send("GET", "/api/v1/" + path, full).text.contains("31337"), "\(path)")
        }
    }

    @Test func `signing in sets a guarded cookie, and a wrong key none`() async throws {
        let cookie = try await cookie()
        #expect(cookie.contains("HttpOnly; SameSite=Lax"))
        #expect(try await send("GET", "/", query: [("key", "wrong")]).status == 401)
        let page = try await send("GET", "/", ["cookie": cookie])
        #expect(
            page.status == 200
                && page.headers["Content-Security-Policy"]?.hasPrefix(
                    "default-src 'none'; script-src 'self'") == true
        )
    }

    @Test func `another site's name or page is refused`() async throws {
        let cookie = try await cookie()
        #expect(
            try await send("GET", "/", ["cookie": cookie, "host": "evil.example"]).status == 403)
        for route in Route.all where route.access == .person && route.method == "POST" {
            for origin in [[:], ["origin": "http://localhost:81"]] {
                #expect(
                    try await send("POST", route.path, origin.merging(["cookie": cookie]) { $1 })
                        .status == 403)
            }
        }
    }

    @Test func `too many requests are refused, and later allowed`() throws {
        var limit = RateLimit()
        try limit.spend(RateLimit.burst, for: "a", at: at("10:00"))
        #expect(
            #expect(throws: Problem.self) { try limit.spend(for: "a", at: at("10:00")) }?.status
                == 429)
        try limit.spend(for: "b", at: at("10:00"))
        try limit.spend(for: "a", at: at("10:01"))
    }

    @Test func `names from files stay text on every page`() async throws {
        let (name, cookie) = ("<img src=x onerror=\"alert('1')\">", try await cookie())
        try await store.save([
            steps(1, "12:00", "13:00", by: name),
            Sample(
                .dietaryCaffeine, Amount(1, .milligram), at: store.now,
                metadata: ["HKFoodType": .text(name)]),
        ])
        var escaped = 0
        for route in Route.pages {
            let page = try await send("GET", route.path, ["cookie": cookie]).text
            #expect(!page.contains("<img"), "\(route.path)")
            if page.contains("&lt;img src=x onerror=&quot;alert(&#39;1&#39;)&quot;&gt;") {
                escaped += 1
            }
        }
        #expect(escaped == 3)
    }
}
