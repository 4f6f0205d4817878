import Fixtures
import Foundation
import GenkiStore
import JSONText
import Reports
import Testing

@testable import WebApp

@MainActor struct WorkoutPageTests {
    private let site: TestSite
    private let tab: TestTab

    init() async throws {
        site = try TestSite()
        tab = try await TestTab(on: site, greets: false)
    }

    @discardableResult
    private func saveWalk(daysAgo: Int = 0) async throws -> Sample {
        let start = at("08:00") - Double(daysAgo) * Seconds.perDay
        let route = straightWalk(from: start, seconds: 900)
        let walk = Sample(Workout(.walking), from: start, to: start + 900, route: route)
        try await site.store.save(walk)
        return walk
    }

    private func listedIDs(in page: String) -> [Substring] {
        page.matches(of: /href="\/workouts\/([-0-9a-f]{36})"/).map(\.1)
    }

    @Test func `a name and a note show at once, as text, and are found`() async throws {
        let walk = try await saveWalk()
        #expect(try await listedIDs(in: tab.page("/workouts", ["search": "rain"]).text).isEmpty)
        try await tab.post(
            "/workouts/\(walk.id.text)/note", ["name": "<b>", "note": "</textarea> Rain"])
        let page = try await tab.page("/workouts/\(walk.id.shortText)").text
        #expect(page.contains("<h1>&lt;b&gt;</h1>"))
        #expect(page.contains(">&lt;/textarea&gt; Rain</textarea>"))
        #expect(try await listedIDs(in: tab.page("/workouts", ["search": "rain"]).text).count == 1)
    }

    @Test func `the next page keeps the search and its order`() async throws {
        var walks: [Sample] = []
        for daysAgo in 0..<42 {
            walks.append(try await saveWalk(daysAgo: daysAgo))
        }
        let first = try await tab.page("/workouts", ["sort": "oldest", "activity": "walking"]).text
        let address = try #require(first.firstMatch(of: /href="(\/workouts\?.*?)"/)?.1)
        let items =
            URLComponents(string: address.replacing("&amp;", with: "&").description)?.queryItems
            ?? []
        let query = Dictionary(uniqueKeysWithValues: items.map { ($0.name, $0.value ?? "") })
        let second = try await tab.page("/workouts", query).text
        #expect(listedIDs(in: second).map(String.init) == [walks[1].id.text, walks[0].id.text])
    }

    @Test func `the map follows workouts as they come and go`() async throws {
        func lines() async throws -> [JSON] {
            try await JSON(parsing: tab.page("/walk/routes").text.utf8).elements
        }
        #expect(try await lines().isEmpty)
        let walk = try await saveWalk()
        #expect(try await lines().map { $0["id"].string } == [walk.id.text])
        #expect(try await lines()[0]["points"].elements.first?.text == "[35,139]")
        try await site.store.delete([walk.id])
        #expect(try await lines().isEmpty)
    }

    @Test func `no page has a plural after the number one`() async throws {
        try await saveWalk()
        try await site.store.importing(export([Record(1, "2024-06-01 08:00", "2024-06-01 08:01")]))
        try await tab.post("/walk/rewards", ["name": "Tea", "coins": "1"])
        for path in ["/", "/walk", "/workouts", "/health", "/settings", "/data", "/caffeine"] {
            let words = try await tab.page(path).text.replacing(
                /<\/?(b|span|small)\b.*?>/, with: " ")
            let plurals = words.matches(of: /[ >(]1 +(\w+ )?(sample|coin|day|night|workout|step)s/)
            #expect(plurals.map(\.0) == [], "\(path)")
        }
    }
}
