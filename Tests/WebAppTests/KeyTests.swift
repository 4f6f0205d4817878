import Credentials
import Fixtures
import Foundation
import GenkiImport
import HTTPServer
import JSONText
import Testing

@testable import WebApp

/// Every kind of key, through every route and with every format of body.
@MainActor struct KeyTests {
    enum Key: CaseIterable {
        case none, reader, steps, phone, narrowed, everything

        var writes: Bool { self != .none && self != .reader }
    }

    let web: TestSite
    var store: HealthStore { web.store }

    /// A Watch's steps on two days, its run, a walk that has earned coins, and a GPX file.
    init() async throws {
        web = try TestSite()
        let records = [
            Record(1000, "08:00", "09:00"), Record(1000, "2024-05-02 08:00", "2024-05-02 09:00"),
            Record(12, "10:00", "12:00").of("DistanceWalkingRunning", in: "km"),
        ]
        let body = records.map { $0.xml() }.joined() + workout(by: "Watch")
        try await store.importing(export(body: body))
        try await store.importing(gpx(straightWalk(from: at("15:00"), seconds: 600)))
    }

    func header(for key: Key) async throws -> [String: String] {
        switch key {
        case .none: return [:]
        case .reader: return try await web.token("key", [.readEverything])
        case .steps: return try await web.token("key", [.write(.stepCount)])
        case .phone: return try await web.token("key", [.actAsPhone])
        case .everything: return try await web.token("key", [.writeEverything])
        case .narrowed:
            let header = try await header(for: .everything)
            try await store.write { try $0.narrowToken(named: "key") }
            return header
        }
    }

    /// Each tries to rewrite, outrank or hide what the store has.
    func bodies() async throws -> [String: String] {
        let typedIn: JSON = [
            "type": "steps", "value": 0, "unit": "count", "start": at("2024-05-02 00:00"),
            "end": at("2024-05-03 00:00"), "metadata": ["HKWasUserEntered": true] as JSON,
            "device": ["model": "Watch"] as JSON,
        ]
        let watchSample = try #require(await store.samples(of: .stepCount).first)
        let relabelled = try watchSample.json(in: tokyo).text
            .replacing(#""metadata":{}"#, with: #""metadata":{"note":"changed"}"#)
        let other = try HealthStore.test()
        try await other.importing(store.changeFile().text)
        try await other.delete(other.samples(of: .stepCount).map(\.id))
        try await other.set(.bloodType, to: nil)
        let sameSteps = metric("step_count", ["2024-05-01 08:00": 1000], zone: newYork)
        return [
            "export": export(
                on: "2099-01-01", in: newYork, [Record(0, "00:00", "2024-05-05 00:00")]),
            "changes": try await other.changeFile().text,
            "typed in": typedIn.text,
            "JSON Lines": relabelled,
            "CSV": "type,start,end,value,metadata\nsteps,2024-05-01 08:00,2024-05-01 09:00,0,"
                + #""{""HKWasUserEntered"":true}""#,
            "Health Auto Export": autoExport(sameSteps).replacing("1000", with: "1"),
            "Health Connect": healthConnect([
                "steps": [interval(at("08:00")..<at("09:00"), ["count": 1000], app: "app")]
            ]),
            "Shortcut": #"{"date":"2024-05-02","totals":{"steps":1}}"#,
            "GPX over a run": gpx(straightWalk(from: at("10:00"), seconds: 1800), type: "running"),
            "GPX over a walk": gpx(straightWalk(from: at("15:00"), seconds: 700)),
        ]
    }

    func paths(of route: Route) async throws -> [String] {
        guard route.path.contains("{") else { return [route.path] }
        let ids = try await (store.samples(of: .stepCount) + store.samples(of: .workout))
            .filter { $0.source.name == "Watch" }.map(\.id.text)
        return (ids + ["steps"]).map { route.path.replacing(/\{\w+\}/, with: $0) }
    }

    func sendEverything(with header: [String: String]) async throws {
        let bodies = try await bodies().sorted { $0.key < $1.key }.map(\.value)
        for route in Route.all {
            for path in try await paths(of: route) {
                for body in route.method == "GET" ? [""] : bodies {
                    // The clock moves on, so that no request is refused for its rate.
                    web.clock.now += 1
                    _ = try await web.send(route.method, path, header, body: body)
                }
            }
        }
    }

    /// All that is not the key's own: each row's record, rings, characteristics and the calendar.
    func whatOthersWrote() async throws -> [String] {
        let lines = try await store.changeFile().text.split(separator: "\n").map(String.init)
        let records = lines.filter { !$0.contains(#""client":"key""#) && !$0.contains("anchor") }
        return try await records.sorted() + [store.calendar().timeZone.identifier]
    }

    @Test(arguments: Key.allCases.filter { !$0.writes })
    func aKeyThatMayNotWriteChangesNoByte(_ key: Key) async throws {
        let header = try await header(for: key)
        let before = try await store.bytes()
        try await sendEverything(with: header)
        #expect(try await store.bytes() == before)
    }

    @Test(arguments: [Key.steps, .phone, .narrowed])
    func aLimitedKeyLeavesOthersDataAsItIs(_ key: Key) async throws {
        let header = try await header(for: key)
        let before = try await whatOthersWrote()
        let count = try await store.contents().count
        try await sendEverything(with: header)
        #expect(try await whatOthersWrote() == before)
        #expect(try await store.contents().count > count)
        for total in try await store.sums(days: 2) { #expect(total ?? 0 >= 1000) }
        #expect(try await store.check().isEmpty)
    }

    @Test func aKeyThatMayWriteEverythingStillDoes() async throws {
        let header = try await header(for: .everything)
        let changes = try #require(await bodies()["changes"])
        #expect(try await web.send("POST", "/api/v1/import", header, body: changes).status == .ok)
        #expect(try await store.sum() == nil)
    }

    @Test func aBrowsersGetsChangeNoByte() async throws {
        let tab = try await TestTab(on: web, greets: false)
        let before = try await store.bytes()
        for route in Route.all where route.method == "GET" {
            for path in try await paths(of: route) { _ = try await tab.page(path) }
        }
        #expect(try await store.bytes() == before)
    }

    @Test func aReadersBodyIsRefusedBeforeItIsTaken() async throws {
        for path in ["/api/v1/import", "/api/v1/samples"] {
            var request = Request("POST", path)
            request.headers = try await web.token(path, [.readEverything])
            request.headers["host"] = "localhost"
            guard case .refuse(let response) = await web.site.admit(request) else {
                Issue.record("\(path) would take the body")
                continue
            }
            #expect(response.status == .forbidden)
        }
    }

    @Test func walkReportsTheCoinsThatAreDue() async throws {
        let answer = try await web.send("GET", "/api/v1/walk", header(for: .reader))
        #expect(try JSON(parsing: answer.text.utf8)["coins"].integer ?? 0 > 0)
        #expect(try await store.read { try $0.ledgerRows() }.isEmpty)
    }

    @Test func aSingleTypesSamplesRankAsAnAppsUnderItsName() async throws {
        let table =
            "type,start,end,value,source\nsteps,2024-05-01 08:00,2024-05-01 10:00,800,A Watch"
        _ = try await web.send("POST", "/api/v1/import", header(for: .steps), body: table)
        #expect(try await store.sum() == 1400)
        let source = try #require(await store.sources().first { $0.name == "A Watch via key" })
        #expect(source.kind == .app)
    }

    @Test func aSingleTypesTotalsCorrectEachOtherAndOutrankNoDevice() async throws {
        var header = try await header(for: .steps)
        header["automation-aggregation"] = "Hours"
        for steps in [40.0, 100] {
            let body = autoExport(metric("step_count", ["08:00": 7777, "09:00": steps]))
            _ = try await web.send("POST", "/api/v1/import", header, body: body)
        }
        #expect(try await store.sum() == 1100)
    }

    @Test func aSingleTypesNightCountsOnlyWhereThereIsNoOther() async throws {
        let night: JSON = [
            "date": tokyo.exportText(at("00:00")), "sleepStart": tokyo.exportText(at("00:00")),
            "sleepEnd": tokyo.exportText(at("09:00")), "core": 9,
        ]
        let header = try await web.token("key", [.write(.sleepAnalysis)])
        let body = autoExport(metric("sleep_analysis", in: "hr", [night]))
        _ = try await web.send("POST", "/api/v1/import", header, body: body)
        #expect(try await store.nights(on: mayDay...mayDay).map(\.asleep) == [9 * 3600])
        try await store.save(
            Sample(.sleepAnalysis, .asleepDeep, from: at("01:00"), to: at("07:00")))
        #expect(try await store.nights(on: mayDay...mayDay).map(\.asleep) == [6 * 3600])
    }

    @Test func aNarrowedTokenStillCorrectsAndDeletesWhatItSent() async throws {
        let header = try await header(for: .everything)
        func send(meters: Int) async throws {
            let span = at("2024-05-07 08:00")..<at("2024-05-07 09:00")
            let body = """
                {"data": {"workouts": [{"name": "Outdoor Run", "start": "\(tokyo.exportText(span.lowerBound))",
                "end": "\(tokyo.exportText(span.upperBound))", "distance": {"qty": \(meters), "units": "m"}}]}}
                """
            _ = try await web.send("POST", "/api/v1/import", header, body: body)
        }
        try await send(meters: 5000)
        try await store.write { try $0.narrowToken(named: "key") }
        try await send(meters: 9000)
        let run = try #require(await store.samples(of: .workout).last)
        #expect(run.workout?.distance?.value(in: .meter) == 9000)
        let answer = try await web.send("DELETE", "/api/v1/sample/\(run.id.text)", header)
        #expect(answer.status == .noContent)
    }

    @Test func aSingleTypesTokenCannotDeleteWhatAPhoneSentToo() async throws {
        let table = "type,start,end,value\nsteps,2024-05-07 08:00,2024-05-07 09:00,70"
        let app = try await header(for: .steps)
        for header in [app, try await web.token("phone", [.actAsPhone])] {
            _ = try await web.send("POST", "/api/v1/import", header, body: table)
        }
        let id = try #require(await store.samples(of: .stepCount).last).id.text
        #expect(try await web.send("DELETE", "/api/v1/sample/\(id)", app).status == .notFound)
    }

    @Test func aPhoneCorrectsAndDeletesWhatItSentAndReadsNothing() async throws {
        let phone = try await header(for: .phone)
        for (hour, steps) in [(22, 9000), (23, 8000)] {
            let body = #"{"date":"2024-05-05T\#(hour):00:00+09:00","totals":{"steps":\#(steps)}}"#
            web.clock.now += 1
            #expect(try await web.send("POST", "/api/v1/import", phone, body: body).status == .ok)
        }
        #expect(try await store.sum(on: mayDay + 4) == 8000)
        let sent = try await store.samples(of: .stepCount).filter(\.isSummary)
        #expect(try await !web.send("GET", "/api/v1/samples/steps", phone).text.contains("uuid"))
        for path in sent.map({ "/api/v1/sample/\($0.id.text)" }) {
            #expect(try await web.send("DELETE", path, phone).status == .noContent)
        }
        #expect(try await store.sum(on: mayDay + 4) == nil)
    }

    @Test(arguments: [Key.steps, .phone])
    func repliesDoNotTellWhetherAGuessWasRight(_ key: Key) async throws {
        let header = try await header(for: key)
        func counts(guessing steps: Int) async throws -> [Int?] {
            let table = "type,start,end,value\nsteps,2024-05-01 08:00,2024-05-01 09:00,\(steps)"
            let answer = try await web.send("POST", "/api/v1/import", header, body: table)
            let report = try JSON(parsing: answer.text.utf8)
            return [report["added"].integer, report["existing"].integer]
        }
        for expected in [[1, 0], [0, 1]] {
            #expect(try await counts(guessing: 1000) == expected)
            #expect(try await counts(guessing: 999) == expected)
        }
    }

    @Test func aPhonesFirstPayloadDoesNotChooseTheZone() async throws {
        let fresh = try TestSite()
        let phone = try await fresh.token("phone", [.actAsPhone])
        let payload = autoExport(daily([5000, 6000], zone: newYork))
        #expect(try await fresh.send("POST", "/api/v1/import", phone, body: payload).status == .ok)
        #expect(try await fresh.store.calendar() == tokyo)
    }

    @Test func pairingMakesAPhonesTokenAndThePageNarrowsOlderOnes() async throws {
        _ = try await header(for: .everything)
        let tab = try await TestTab(on: web, greets: false)
        try await tab.post("/phone/pair", ["name": "new"])
        #expect(try await tab.page("/phone").text.contains("/phone/narrow"))
        try await tab.post("/phone/narrow", ["name": "key"])
        #expect(try await !tab.page("/phone").text.contains("/phone/narrow"))
        let tokens = try await store.read { try $0.tokens() }
        #expect(tokens.map(\.permissions) == [[.actAsPhone], [.actAsPhone]])
    }

    @Test func signingOutEverywhereEndsTheLink() async throws {
        let key = web.site.gatekeeper.signInKey
        let tab = try await TestTab(on: web, greets: false)
        try await tab.post("/settings/sign-out")
        try await tab.answerDialog("confirm")
        while web.site.gatekeeper.signInKey == key { await Task.yield() }
        #expect(try await web.send("GET", "/", query: ["key": key]).status == .unauthorized)
        #expect(try await web.cookie().hasPrefix("genki"))
    }
}
