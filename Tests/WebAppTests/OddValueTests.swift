import Fixtures
import Foundation
import GenkiStore
import HTTPServer
import SiteTour
import Testing

@testable import WebApp

/// A trap ends the whole run, so most of these tests pass by finishing.
@MainActor struct OddValueTests {
    /// `GENKI_ODD_STORES` asks for more.
    nonisolated static let storeCount =
        Int(ProcessInfo.processInfo.environment["GENKI_ODD_STORES"] ?? "") ?? 6

    @Test(arguments: 0..<storeCount)
    func `a store of odd values is shown and exported`(seed: Int) async throws {
        let store = try HealthStore.test()
        var history = OddHistory(seed: seed)
        try await store.importing(history.changesFile())
        try await SiteTour(of: store).run()
    }

    @Test func `a night that was awake for ages is shown`() async throws {
        let store = try HealthStore.test()
        var night = Sample(.sleepAnalysis, .asleep, from: at("00:00"), to: at("07:00"))
        night.detail.isSummary = true
        night.detail.figures = ["asleepCore": Seconds.perHour, "awake": 1e100]
        try await store.save(night)
        #expect(try await SiteTour(of: store).run().contains("/sleep"))
    }

    @Test func `samples of 200 years are shown and exported`() async throws {
        let store = try HealthStore.test()
        let start = at("2024-01-01")
        let end = start + SampleValidation.longestYears * 365 * Seconds.perDay
        try await store.save([
            Sample(.dietaryCaffeine, Amount(1e100, .milligram), from: start, to: end),
            Sample(.sleepAnalysis, .asleep, from: start, to: end),
            Sample(Workout(.walking), from: start, to: end),
        ])
        try await SiteTour(of: store).run()
    }

    @Test func `the tour shows every route that reads samples`() async throws {
        let store = try HealthStore.test()
        let route = straightWalk(from: at("10:00"), seconds: 20)
        try await store.save([
            steps(100, "10:00", "11:00"),
            Sample(Workout(.walking), from: at("10:00"), to: at("10:10"), route: route),
        ])
        try await store.importing(ecgFile())
        try await store.importing(labResult().text)
        let shown = try await SiteTour(of: store).run()
        let reached = try shown.map { try Route.matching(Request("GET", $0)).path }

        // The streams never end, and the others show nothing of the samples.
        let leftOut = [
            "/events", "/api/v1/events", "/gallery", "/gallery/{name}", "/health/open",
            "/settings/backup",
        ]
        for route in Route.all where route.method == "GET" && route.access != .anyone {
            #expect((reached + leftOut).contains(route.path), "\(route.path)")
        }
    }
}
