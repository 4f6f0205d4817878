import Fixtures
import Foundation
import GenkiStore
import JSONText
import Reports
import Testing

@testable import WebApp

@MainActor @Suite(.timeLimit(.minutes(10))) struct InsightPageTests {
    let site: TestSite
    let tab: TestTab
    var store: HealthStore { site.store }

    init() async throws {
        site = try TestSite()
        tab = try await TestTab(on: site, greets: false)
    }

    private func chart(on path: String, _ query: [String: String]) async throws -> JSON {
        let html = try await tab.page(path, query).text
        let text = try #require(html.firstMatch(of: /data-chart="(.*?)"/)).1
        return try JSON(
            parsing: text.replacing("&quot;", with: "\"").replacing("&amp;", with: "&").utf8)
    }

    private func values(_ series: JSON) -> [Double] {
        series["values"].elements.compactMap(\.number)
    }

    @Test func `a month's bar is its average day, with last year's behind it`() async throws {
        try await store.save([
            steps(1000, "10:00", "11:00"), steps(3000, "2024-05-02 10:00", "2024-05-02 11:00"),
            steps(700, "2023-05-09 10:00", "2023-05-09 11:00"),
        ])
        let year = try await chart(on: "/health/steps", ["range": "year"])
        #expect(values(year["series"].elements[0]) == [2000] && values(year["behind"]) == [700])
        #expect(year["links"].elements[4].string == "/health/stepCount?range=month&on=2024-05-01")
        #expect(
            try await chart(on: "/health/steps", [:])["links"].elements[1].string
                == "/day/2024-05-02")
    }

    @Test(arguments: [
        "/", "/walk", "/rings", "/sleep", "/load", "/year", "/health/steps", "/caffeine",
    ])
    func `a page that shows a day leads to it`(path: String) async throws {
        let day = Day(year: 2024, month: 5, day: 30)
        let noon = at("\(day) 12:00")
        try await store.save([
            Sample(.stepCount, 900, at: noon),
            Sample(.activeEnergyBurned, Amount(9, .kilocalorie), at: noon),
            Sample(.dietaryCaffeine, Amount(9, .milligram), at: noon),
            Sample(Workout(.walking), from: noon, to: noon + 600),
            Sample(.sleepAnalysis, .asleepCore, from: noon - 40_000, to: noon - 20_000),
        ])
        #expect(try await tab.page(path).text.contains("/day/\(day)"))
    }

    @Test func `a store whose data ended long ago opens on its story, and not on today's goal`()
        async throws
    {
        try await store.save(steps(4321, "10:00", "11:00"))
        let page = try await tab.page("/").text
        #expect(
            page.contains("Daily recording ends on 1 May 2024") && page.contains("<b>4,321</b>"))
        #expect(!page.contains("Daily goal"))
    }

    @Test func `a measure is pinned from its page`() async throws {
        try await store.save(
            Sample(.vo2Max, Amount(unchecked: Quantity(44, "mL/min·kg")), at: store.now))
        #expect(try await !tab.page("/").text.contains("card third pinned"))
        try await tab.post("/pins", ["measure": "vo2Max", "pinned": "yes"])
        #expect(try await tab.page("/").text.contains("card third pinned"))
        #expect(try await tab.page("/health/vo2Max").text.contains("Unpin"))
    }

    @Test func `blood pressure is entered, charted, corrected and downloaded as a pair`()
        async throws
    {
        try await tab.post(
            "/pressure", ["systolic": "121", "diastolic": "79", "at": "2024-05-01T08:00"])
        #expect(
            try await chart(on: "/health/bloodPressure", [:])["series"].elements.map(values) == [
                [121], [79],
            ])

        let half = try await store.samples(of: .bloodPressureSystolic)[0]
        try await tab.post("/samples/correct", ["id": half.id.text])
        let dialog = try await tab.answerDialog(
            "correct", with: ["choice": "yes", "value": "131/85"])
        #expect(dialog.contains(#"value="121/79""#))
        try await tab.next("toast")
        guard case .file(let file) = try await tab.page("/health/bloodPressure/csv").body else {
            throw Problem(.notFound, "The CSV is no file.")
        }
        let csv = String(decoding: try file.bytes(at: 0, count: 200), as: UTF8.self)
        #expect(
            csv.hasPrefix(
                "at,systolic,diastolic,unit,source,uuid\n2024-05-01T08:00:00+09:00,131,85,mmHg,"))
    }

    @Test func `a percentage is corrected as people write it`() async throws {
        let oxygen = Sample(
            type: .oxygenSaturation, quantity: Quantity(0.57, "%"), from: at("08:00"),
            to: at("08:00"))
        try await store.save(oxygen)
        try await tab.post("/samples/correct", ["id": oxygen.id.text])
        let dialog = try await tab.answerDialog("correct", with: ["choice": "yes", "value": "97"])
        try await tab.next("toast")
        #expect(dialog.contains(#"value="57""#))
        #expect(try await store.samples(of: .oxygenSaturation).map(\.storedValue) == [0.97])
    }

    @Test func `a token saves a blood pressure, and corrects only its own`() async throws {
        let token = try await site.token(
            "cuff",
            [
                .write(.bloodPressureSystolic), .write(.bloodPressureDiastolic), .readEverything,
                .write(.stepCount),
            ])
        let others = steps(5, "10:00", "11:00")
        try await store.save(others)
        let saved = try await site.send(
            "POST", "/api/v1/pressure", token, body: #"{"systolic": 120, "diastolic": 80}"#)
        let id = try #require(try JSON(parsing: saved.text.utf8)["uuids"].elements.first?.string)
        #expect(
            try await site.send(
                "PATCH", "/api/v1/sample/\(id)", token, body: #"{"value": "125/82"}"#
            ).status == .ok)
        #expect(
            try await site.send("GET", "/api/v1/pressure", token).text.contains(
                #""systolic":125,"diastolic":82"#))
        let refused = try await site.send(
            "PATCH", "/api/v1/sample/\(others.id.text)", token, body: #"{"value": 9}"#)
        #expect(try await store.sum() == 5 && refused.status == .notFound)
    }

    @Test func `an assistant needs a token, which need not write, and no foreign page`()
        async throws
    {
        try await store.save(steps(4321, "10:00", "11:00"))
        let body =
            #"{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "measures"}}"#
        let reader = try await site.token("reader", [.read(.stepCount)])
        let other = try await site.token("other", [.read(.bodyMass)])
        #expect(try await site.send("POST", "/mcp", reader, body: body).text.contains("4321"))
        #expect(try await !site.send("POST", "/mcp", other, body: body).text.contains("stepCount"))

        let answers = [
            try await site.send("POST", "/mcp", body: body),
            try await site.send(
                "POST", "/mcp", reader.merging(["origin": "http://evil.example"]) { $1 }, body: body
            ),
            try await site.send("GET", "/mcp", reader),
            try await site.send(
                "POST", "/mcp", reader,
                body: #"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#),
        ]
        #expect(answers.map(\.status) == [.unauthorized, .forbidden, .methodNotAllowed, .accepted])
        #expect(answers[0].headers["Content-Type"] == "application/problem+json")
    }
}
