import Credentials
import Fixtures
import Foundation
import GenkiStore
import HTTPServer
import Testing

@testable import WebApp

@MainActor struct RouteTests {
    let site: TestSite
    var store: HealthStore { site.store }
    let walk = Sample(
        Workout(.walking, distance: Amount(31337, .meter)), from: at("10:00"), to: at("10:10"),
        route: straightWalk(from: at("10:00"), seconds: 20))

    init() async throws {
        site = try TestSite()
        try await store.save([
            walk, steps(31337, "10:00", "11:00"),
            Sample(.sleepAnalysis, .asleep, from: at("00:00"), to: at("00:00") + 31337),
        ])
    }

    /// Fills a route's placeholder, and sends a body that every route can read.
    private func send(_ method: String, _ path: String, _ headers: [String: String] = [:])
        async throws -> TestSite.Answer
    {
        let path = path.replacing(/\{(type|measure)\}/, with: "steps").replacing(
            "{date}", with: "2024-05-01"
        ).replacing(/\{\w+\}/, with: walk.id.text)
        return try await site.send(
            method, path, headers, body: #"{"type": "steps", "start": "2024-05-01", "value": 1}"#)
    }

    @Test func `only these routes are open to anyone`() {
        let open = Route.all.filter { $0.access == .anyone }.map(\.path)
        #expect(open == ["/assets/{name}", "/setup", "/api/v1/openapi.json"])
        #expect(Route.all.allSatisfy { ($0.access == .token) == ($0.operation != nil) })
    }

    @Test func `no route is hidden by an earlier one`() throws {
        for route in Route.all {
            #expect(try Route.matching(Request(route.method, route.path)).path == route.path)
        }
    }

    @Test func `every other route refuses no token and a revoked one`() async throws {
        let revoked = try await site.token("old", [.readEverything, .writeEverything])
        try await store.write { try $0.revokeToken(named: "old") }
        for route in Route.all where route.access != .anyone {
            for headers in [[:], revoked, ["cookie": "genki80=guess"]] {
                let answer = try await send(route.method, route.path, headers)
                #expect(answer.status == .unauthorized, "\(route.path)")
            }
        }
    }

    @Test func `a token for another type sees and changes nothing, on any route`() async throws {
        let other = try await site.token("other", [.read(.bodyMass), .write(.bodyMass)])
        let full = try await site.token("full", [.readEverything])
        let before = try await store.contents()
        for route in Route.all {
            let answer = try await send(route.method, route.path, other)
            #expect(!answer.text.contains("31337"), "\(route.path)")
            #expect(!answer.text.contains("coordinates"), "\(route.path)")
            if route.method != "GET" {
                #expect(answer.status.rawValue >= 400, "\(route.path)")
            } else if route.access == .person {
                #expect(answer.status == .unauthorized, "\(route.path)")
            }
        }
        #expect(try await store.contents() == before)
        let paths = [
            "stats/steps", "samples/steps", "changes", "workouts", "sleep", "today", "day",
            "measures", "measure/steps", "sleep/summary", "year", "report",
        ]
        for path in paths {
            #expect(
                try await send("GET", "/api/v1/" + path, full).text.contains("31337"), "\(path)")
        }
    }

    @Test func `signing in sets a guarded cookie, and a wrong key none`() async throws {
        let cookie = try await site.cookie()
        #expect(cookie.contains("HttpOnly; SameSite=Lax"))
        #expect(try await site.send("GET", "/", query: ["key": "wrong"]).status == .unauthorized)
        let page = try await send("GET", "/", ["cookie": cookie])
        #expect(page.status == .ok)
        #expect(
            page.headers["Content-Security-Policy"]?.hasPrefix(
                "default-src 'none'; script-src 'self'") == true)
    }

    @Test func `a session ends after ninety days`() async throws {
        let cookie = ["cookie": try await site.cookie()]
        site.clock.now += 90 * Seconds.perDay - 1
        #expect(try await send("GET", "/", cookie).status == .ok)
        site.clock.now += 1
        #expect(try await send("GET", "/", cookie).status == .unauthorized)
    }

    @Test func `another site's name or page is refused`() async throws {
        let cookie = try await site.cookie()
        #expect(
            try await send("GET", "/", ["cookie": cookie, "host": "evil.example"]).status
                == .forbidden)
        for route in Route.all where route.access == .person && route.method == "POST" {
            for headers in [
                ["cookie": cookie], ["cookie": cookie, "origin": "http://localhost:81"],
            ] {
                #expect(try await send("POST", route.path, headers).status == .forbidden)
            }
        }
    }

    @Test func `too many requests are refused, and later allowed`() throws {
        var limit = RateLimit()
        try limit.spend(RateLimit.burst, for: "a", at: at("10:00"))
        let problem = #expect(throws: Problem.self) { try limit.spend(for: "a", at: at("10:00")) }
        #expect(problem?.status == .tooManyRequests)
        try limit.spend(for: "b", at: at("10:00"))
        try limit.spend(for: "a", at: at("10:01"))
    }

    @Test func `a wrong secret counts as fifty requests more`() async throws {
        // The clock stands still, so a burst of 10,000 lasts for 196 guesses of 51 each.
        var guesses = 0
        while try await send("GET", "/api/v1/types", ["authorization": "Bearer guess"]).status
            == .unauthorized
        {
            guesses += 1
        }
        #expect(guesses == 196)
        site.clock.now += 1
        #expect(try await send("GET", "/api/v1/types").status == .unauthorized)
    }

    @Test func `a problem names its status, and its remedy in the API's words`() async throws {
        let token = try await site.token("reader", [.readEverything])
        let answer = try await send("GET", "/api/v1/workouts/\(UUID())/route", token)
        #expect(answer.text.contains(#""title":"Not Found""#))
        #expect(answer.text.contains("There is no such workout. GET /api/v1/workouts lists them."))
    }

    @Test func `names from files stay text on every page`() async throws {
        let name = "<img src=x onerror=\"alert('1')\">"
        let cookie = try await site.cookie()
        try await store.save([
            steps(1, "12:00", "13:00", by: name),
            Sample(
                .dietaryCaffeine, Amount(1, .milligram), at: store.now,
                metadata: ["HKFoodType": .text(name)]),
        ])
        var pathsThatShowIt: Set<String> = []
        for route in Page.all.flatMap(\.routes) where route.method == "GET" {
            let page = try await send("GET", route.path, ["cookie": cookie]).text
            #expect(!page.contains("<img"), "\(route.path)")
            if page.contains("&lt;img src=x onerror=&quot;alert(&#39;1&#39;)&quot;&gt;") {
                pathsThatShowIt.insert(route.path)
            }
        }
        #expect(pathsThatShowIt.isSuperset(of: ["/health/{type}", "/caffeine", "/settings"]))
    }
}
