import Credentials
import Fixtures
import Foundation
import GenkiStore
import HTTPServer
import HealthJSON
import JSONText
import Testing

@testable import WebApp

/// `POST /api/v1/sync`, as any client may call it.
@MainActor struct SyncRouteTests {
    private static let stepCount = "HKQuantityTypeIdentifierStepCount"

    let first = UUID()
    let second = UUID()
    let web: TestSite
    let phone: [String: String]

    init() async throws {
        web = try TestSite()
        phone = try await web.token("iPhone", [.actAsPhone])
    }

    private func sample(_ id: String, _ count: Double, from start: String = "08:00") -> JSON {
        [
            "id": id, "type": Self.stepCount, "start": at(start), "end": at(start) + 600,
            "value": count, "unit": "count", "source": "My Watch",
            "device": ["model": "Watch"] as JSON,
        ]
    }

    private func series(_ rows: SyncedRow...) -> JSON {
        [
            "type": Self.stepCount, "unit": "count", "source": "My Watch",
            "samples": SyncedRow.text(of: rows),
        ]
    }

    private func row(_ id: UUID, _ count: Double, from start: String = "08:00") -> SyncedRow {
        SyncedRow(id: id, start: at(start), end: at(start) + 600, value: count)
    }

    private func total(_ count: Double) -> JSON {
        [
            "type": Self.stepCount, "start": at("00:00"), "end": at("2024-05-02 00:00"),
            "value": count, "unit": "count",
        ]
    }

    @discardableResult
    private func post(
        _ page: JSON, as sender: [String: String]? = nil, query: [String: String] = [:]
    ) async throws -> (status: Status, json: JSON) {
        let answer = try await web.send(
            "POST", "/api/v1/sync", sender ?? phone, query: query, body: page.text)
        return (answer.status, try JSON(parsing: answer.text.utf8))
    }

    @Test func `a page that comes twice adds once`() async throws {
        let page: JSON = ["added": [sample("A", 1100)]]
        #expect(try await post(page).json["added"].number == 1)
        #expect(try await post(page).json["added"].number == 0)
        #expect(try await web.store.sum() == 1100)
    }

    @Test func `an ID that comes twice in a page is one sample, in any spelling`() async throws {
        let page: JSON = [
            "series": [series(row(first, 500), row(first, 500))],
            "added": [sample(first.uuidString, 500), sample(first.text, 500)],
        ]
        #expect(try await post(page).json["added"].number == 1)
    }

    @Test func `equal samples with two IDs are two, and each is deleted alone`() async throws {
        try await post(["series": [series(row(first, 500), row(second, 500))]])
        #expect(try await web.store.contents().count == 2)
        #expect(try await post(["deleted": [first.uuidString]]).json["deleted"].number == 1)
        #expect(try await web.store.contents().count == 1)
    }

    @Test func `a row is a UUID and three doubles, and is the same sample as one in JSON`()
        async throws
    {
        // From Python: UUID(int=7).bytes + struct.pack("<3d", 1714518000, 1714518600, 500)
        let rows = "AAAAAAAAAAAAAAAAAAAABwAAAPxdjNlBAAAAkl6M2UEAAAAAAEB/QA=="
        let id = "00000000-0000-0000-0000-000000000007"
        try await post([
            "series": [JSON.object([.init("samples", .string(rows))]).appending(series())]
        ])
        #expect(try await web.store.sum() == 500)
        #expect(try await post(["added": [sample(id, 500)]]).json["added"].number == 0)
        #expect(try await post(["deleted": [id]]).json["deleted"].number == 1)
    }

    @Test(arguments: [Double.nan, .infinity])
    func `a row whose value or time is no number is refused`(number: Double) async throws {
        let never = Date(timeIntervalSince1970: number)
        let timeless = SyncedRow(id: second, start: never, end: never, value: 1)
        for bad in [row(second, number), timeless] {
            let page: JSON = ["series": [series(row(first, 5), bad)]]
            #expect(try await post(page).status == .unprocessableContent)
        }
    }

    @Test func `a page that comes late does not bring a deleted sample back`() async throws {
        let page: JSON = ["added": [sample("A", 1100), sample("B", 200, from: "09:00")]]
        try await post(page)
        try await post(["deleted": ["A", "never sent"]])
        try await post(page)
        #expect(try await web.store.sum() == 200)
    }

    @Test func `one phone cannot delete what another has sent`() async throws {
        try await post(["added": [sample("A", 1100)]])
        let other = try await web.token("Other", [.actAsPhone])
        #expect(try await post(["deleted": ["A"]], as: other).json["deleted"].number == 0)
        #expect(try await web.store.sum() == 1100)
    }

    @Test func `the total of Health is the day's, with or without its samples`() async throws {
        try await post(["totals": [total(8002)]])
        #expect(try await web.store.sum() == 8002)
        try await post(["added": [sample("A", 1100)]])
        #expect(try await web.store.sum() == 8002)
    }

    @Test func `one bad entry refuses the page, unless it may be skipped`() async throws {
        try await post(["added": [sample("A", 1100)]])
        let page: JSON = [
            "series": [series(row(first, 200, from: "09:00"), row(second, -5, from: "10:00"))],
            "deleted": ["A"],
        ]
        #expect(try await post(page).status == .unprocessableContent)
        #expect(try await web.store.sum() == 1100)

        let report = try await post(page, query: ["partial": "true"]).json
        #expect(report["skipped"].number == 1 && report["warnings"].elements.count == 1)
        #expect(try await web.store.sum() == 200)
    }

    @Test(arguments: [
        (#"{"adde": []}"#, "is no part of a page"),
        (#"{"deleted": [7]}"#, "UUID"),
        (#"{"added": [{"type": "steps", "start": "2024-05-01", "value": 1}]}"#, "id is missing"),
        (#"{"added": [{"id": "A", "type": "steps", "start": 1e300, "value": 1}]}"#, "a date"),
        (#"{"series": [{"type": "steps", "samples": "AAAA"}]}"#, "rows of 40 bytes"),
        (#"{"series": [{"type": "steps", "samples": {"A": 1}}]}"#, "Base64"),
        (
            #"{"totals": [{"type": "weight", "start": 0, "end": 9, "value": 6, "unit": "kg"}]}"#,
            "total"
        ),
        (#"{"series": [7]}"#, "samples is missing"),
        (#"{"app": {"shared": 1}}"#, "cannot be read"),
        (#"{"added": ["#, "line 1"),
    ])
    func `a bad page is refused with its cause`(page: String, cause: String) async throws {
        let answer = try await web.send("POST", "/api/v1/sync", phone, body: page)
        #expect((400..<500).contains(answer.status.rawValue))
        #expect(answer.text.contains(cause), "\(answer.text)")
        #expect(try await web.store.contents() == [])
    }

    @Test func `a page that is too large or cut short is never kept in part`() async throws {
        let rows = String(repeating: "A", count: 1_100_000)
        let page: JSON = ["added": [sample("A", 5)], "series": [["samples": rows] as JSON]]
        let answer = try await post(page, query: ["partial": "true"])
        #expect(answer.json["detail"].string?.contains("longer than 1 MB") == true)
        #expect(try await web.store.contents() == [])
    }

    @Test func `a phone that is paired again can still delete what it sent`() async throws {
        try await post(["added": [sample("A", 1100)]])
        let tab = try await TestTab(on: web, greets: false)
        try await tab.post("/phone/renew", ["name": "iPhone"])
        try await tab.answerDialog("confirm")
        while web.site.newPairing == nil { await Task.yield() }
        #expect(try await post([:]).status == .unauthorized)
        let renewed = ["authorization": "Bearer \(web.site.newPairing?.token ?? "")"]
        #expect(try await post(["deleted": ["A"]], as: renewed).json["deleted"].number == 1)
    }

    @Test func `a folder that was copied back is found out, though it has as many batches again`()
        async throws
    {
        let first = try await post(["added": [sample("A", 1)]]).json["app"]["store"].string ?? ""
        let next = try await post(["added": [sample("B", 1)]]).json["app"]["store"].string ?? ""
        web.clock.now += 60
        func startsAgain(after receipt: String) async throws -> Bool? {
            let page: JSON = ["added": [sample(UUID().text, 1)], "app": ["store": receipt] as JSON]
            return try await post(page).json["app"]["startsAgain"].bool
        }
        // The phone had been told of the batch that this page will now get.
        let batch = try #require(next.firstMatch(of: /-(\d+)\s/).flatMap { Int($0.1) })
        #expect(
            try await startsAgain(after: next.replacing(/-\d+\s/, with: "-\(batch + 1) ")) == true)
        #expect(try await startsAgain(after: first) == false)
    }

    @Test func `only a phone's token hears of coins and drinks`() async throws {
        let greeting: JSON = ["app": JSON.object([])]
        let steps = try await web.token("Pedometer", [.write(.stepCount)])
        let toPedometer = try await post(greeting, as: steps).json["app"]
        #expect(toPedometer["shared"].isNull && toPedometer["drinks"].isNull)
        let toPhone = try await post(greeting).json["app"]
        #expect(!toPhone["shared"].isNull && !toPhone["drinks"].isNull)
    }
}
