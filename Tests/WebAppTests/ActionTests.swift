import Caffeine
import CaffeineStorage
import Credentials
import Fixtures
import Foundation
import GenkiStore
import Preferences
import Presentation
import Testing
import Walk
import WalkStorage

@testable import WebApp

/// What each form of the web app does. The store starts with today's goal reached and celebrated,
/// so that no news comes between a form and its dialog.
@MainActor @Suite(.timeLimit(.minutes(10))) struct ActionTests {
    let site: TestSite
    let tab: TestTab
    var store: HealthStore { site.store }

    init() async throws {
        site = try TestSite()
        let start = at("2024-06-01 08:00")
        try await site.store.save([
            Sample(
                .distanceWalkingRunning, Amount(11, .kilometer), from: start, to: start + 7200,
                source: Source("Watch")),
            steps(500, "10:00", "11:00", by: "Watch"),
            steps(400, "10:00", "11:00", by: "iPhone"),
        ])
        let walk = try await WalkModel.loaded(from: site.store)
        try await walk.askForGoal(through: nil)
        try await walk.celebrate(
            through: SheetQueue(presenter: TerminalPresenter(write: { _ in }, ask: nil)))
        tab = try await TestTab(on: site)
    }

    private func caffeine() async throws -> CaffeineCurve {
        try await CaffeineModel.loaded(from: store).curve
    }
    private func walk() async throws -> WalkRecord {
        try await WalkModel.loaded(from: store, pays: false).record
    }
    private func preferences() async throws -> WebPreferences {
        try await store.read { try $0.webPreferences() }
    }

    // MARK: - Caffeine

    @Test func `an amount with a name is logged at its time and kept as a drink`() async throws {
        try await tab.post(
            "/caffeine/add", ["drink": "200", "name": "Cold brew & 氷", "at": "2024-06-01T09:30"])
        let brew = Drink("Cold brew & 氷", milligrams: 200)
        #expect(try await caffeine().doses.map(\.drink) == [brew])
        #expect(try await caffeine().doses.map(\.date) == [at("2024-06-01 09:30")])
        #expect(try await caffeine().settings.ownDrinks == [brew])
    }

    @Test func `a removed drink comes back with Undo`() async throws {
        try await tab.post("/caffeine/add", ["drink": "Green tea"])
        let dose = try #require(await caffeine().doses.first)
        try await tab.post("/caffeine/remove", ["id": dose.id.text])
        #expect(try await caffeine().doses.isEmpty)
        try await tab.post("/caffeine/undo")
        #expect(try await caffeine().doses.map(\.drink.name) == ["Green tea"])
    }

    @Test func `a drink of an hour ago is logged then`() async throws {
        try await tab.post("/caffeine/add", ["at": "1h", "drink": "Small coffee"])
        #expect(try await caffeine().doses.map(\.date) == [at("2024-06-01 11:00")])
    }

    @Test func `editing a drink keeps what was left alone, and Cancel keeps all`() async throws {
        let start = at("2024-06-01 09:30:42")
        let dose = try #require(
            await CaffeineModel.loaded(from: store).add(.smallCoffee, at: start))
        for (choice, kind) in [("no", "Black tea"), ("yes", "Green tea")] {
            try await tab.post("/caffeine/edit", ["id": dose.id.text])
            try await tab.answerDialog(
                "edit", with: ["choice": choice, "kind": kind, "at": "2024-06-01T09:30"])
        }
        try await tab.next("toast")
        #expect(try await caffeine().doses.map(\.drink.name) == ["Green tea"])
        #expect(try await caffeine().doses.map(\.date) == [start])
    }

    @Test func `an own drink is kept without being drunk, and forgotten`() async throws {
        try await tab.post("/caffeine/drinks", ["name": "Mate", "milligrams": "70"])
        #expect(try await caffeine().settings.ownDrinks == [Drink("Mate", milligrams: 70)])
        #expect(try await caffeine().doses.isEmpty)
        try await tab.post("/caffeine/drinks/remove", ["name": "Mate"])
        #expect(try await caffeine().settings.ownDrinks.isEmpty)
    }

    @Test func `the page looks back to another moment, and says when a time is tomorrow`()
        async throws
    {
        try await tab.post("/caffeine/add", ["drink": "400", "at": "2024-04-01T18:00"])
        let page = try await tab.page("/caffeine", ["at": "2024-04-01T19:00"]).text
        #expect(
            page.contains("You are already over your target for tonight, until tomorrow 09:00."))
    }

    @Test func `the bedtime, its target and the half-life are saved`() async throws {
        try await tab.post(
            "/caffeine/settings", ["bedtime": "22:30", "target": "40", "halfLife": "6.5"])
        let settings = try await caffeine().settings
        #expect(settings.bedtimeText == "22:30")
        #expect(settings.bedtimeTarget == 40)
        #expect(settings.halfLifeHours == 6.5)
    }

    @Test func `a bad value shows its cause and saves nothing`() async throws {
        try await tab.post(
            "/caffeine/settings", ["bedtime": "22:30", "target": "40", "halfLife": "99"])
        #expect(try await tab.answerDialog("error").contains("from 0.5 to 48 hours"))
        #expect(try await caffeine().settings == CaffeineSettings())
    }

    // MARK: - Walk

    @Test func `a reward is added and removed`() async throws {
        try await tab.post("/walk/rewards", ["name": "A bath", "coins": "100"])
        #expect(try await walk().rewards == [Reward("A bath", coins: 100)])
        try await tab.post("/walk/rewards/remove", ["name": "A bath"])
        #expect(try await walk().rewards.isEmpty)
    }

    @Test func `coins are spent only on a yes`() async throws {
        try await tab.post("/walk/rewards", ["name": "Cake", "coins": "3"])
        for choice in ["no", "yes"] {
            try await tab.post("/walk/redeem", ["name": "Cake"])
            #expect(
                try await tab.answerDialog("confirm", with: ["choice": choice]).contains("3 coins"))
        }
        #expect(try await tab.next("toast")["html"].string == "<span>Enjoy: Cake</span>")
        #expect(try await walk().ledger.entries.map(\.coins) == [10, -3])
    }

    @Test func `the strength menu is changed, and finishing it saves its counts`() async throws {
        try await tab.post(
            "/walk/menu", ["pushUps": "5", "sitUps": "0", "backExtensions": "7", "squats": "8"])
        #expect(try await walk().settings.menu.list == "5 push-ups, 7 back extensions, 8 squats")
        try await tab.post("/walk/menu/done")
        #expect(try await store.samples(of: .workout).map { $0.metadata["squats"] } == [8])
        #expect(try await walk().ledger.balance == 15)
    }

    // MARK: - Samples and files

    @Test func `a percentage is typed as one and stored as a fraction`() async throws {
        try await tab.post("/samples", ["type": "oxygenSaturation", "value": "97"])
        #expect(
            try await store.samples(of: .oxygenSaturation).map(\.quantity) == [Quantity(0.97, "%")])
    }

    @Test func `a value that no body has is saved only after a question`() async throws {
        try await tab.post("/samples", ["type": "bodyMass", "value": "637"])
        #expect(try await store.samples(of: .bodyMass).isEmpty)
        #expect(try await tab.answerDialog("confirm").contains("far outside what a body can do"))
        try await tab.waitUntil { try await store.samples(of: .bodyMass).count == 1 }
    }

    @Test func `deleting a workout leads back to the list`() async throws {
        let workout = Sample(Workout(.yoga), from: at("10:00"), to: at("11:00"))
        try await store.save(workout)
        try await tab.post("/samples/delete", ["id": workout.id.text, "then": "workouts"])
        try await tab.answerDialog("confirm")
        #expect(try await tab.next("go")["address"].string == "/workouts")
        #expect(try await store.samples(of: .workout).isEmpty)
    }

    @Test func `a file that breaks off gets a remedy that suits a browser`() async throws {
        try await tab.upload(
            String(export([Record(5, "12:00", "13:00")]).dropLast(20)), named: "cut.xml")
        let dialog = try await tab.answerDialog("error")
        #expect(dialog.contains("cut.xml"))
        #expect(dialog.contains("Export it again"))
    }

    // MARK: - Settings

    @Test func `a goal holds from its date`() async throws {
        try await tab.post("/settings/goal", ["goal": "12.5", "from": "2024-06-10"])
        let goals = try await walk().settings.goals
        #expect(
            goals.changes == [
                Goals.Change(from: Day(year: 2024, month: 6, day: 10), meters: 12_500)
            ])
        #expect(goals.first == Goals.standard)
    }

    @Test func `units and language are saved together`() async throws {
        try await tab.post("/settings/display", ["units": "imperial", "language": "ja"])
        #expect(try await store.preferredUnit(for: .bodyMass) == "lb")
        #expect(try await walk().unit == "mi")
        #expect(try await preferences().language == "ja")
    }

    @Test func `the home zone is set, and a trip is added and removed`() async throws {
        try await tab.post("/settings/zone", ["zone": "Asia/Seoul"])
        try await tab.post("/settings/zone", ["zone": "Europe/Paris", "from": "2024-05-01"])
        #expect(
            try await store.calendar().changes.mapValues(\.identifier) == [mayDay: "Europe/Paris"])
        try await tab.post("/settings/zone", ["zone": "", "from": "2024-05-01"])
        #expect(try await store.calendar().changes.isEmpty)
        #expect(try await store.calendar().timeZone.identifier == "Asia/Seoul")
    }

    @Test func `a trip with an unreadable date does not become the home zone`() async throws {
        try await tab.post("/settings/zone", ["zone": "Europe/Paris", "from": "May 1"])
        #expect(try await tab.answerDialog("error").contains("“May 1” is not a date"))
        #expect(try await store.calendar() == tokyo)
    }

    @Test func `only the tile server that was named may be asked for pictures`() async throws {
        func policy() async throws -> String {
            try await tab.page("/").headers["Content-Security-Policy"] ?? ""
        }
        try await tab.post(
            "/settings/tiles", ["tiles": "https://tiles.example:8443/{z}/{x}/{y}.png"])
        #expect(try await policy().contains("img-src 'self' data: https://tiles.example:8443;"))
        try await tab.post("/settings/tiles", ["tiles": ""])
        #expect(try await policy().contains("img-src 'self';"))
    }

    @Test(arguments: [
        "https://a.example;script-src/{z}/{x}/{y}", "https://a.example */{z}/{x}/{y}",
        "ftp://a.example/{z}/{x}/{y}", "https://a.example/{z}/{x}",
        "https://me@a.example/{z}/{x}/{y}",
    ])
    func `an address that is no tile server's is refused`(address: String) async throws {
        try await tab.post("/settings/tiles", ["tiles": address])
        try await tab.answerDialog("error")
        #expect(try await preferences().tiles == nil)
    }

    @Test func `streets are turned on only by a yes, after saying who learns what`() async throws {
        try await tab.post("/settings/streets")
        let question = try await tab.answerDialog("confirm", with: ["choice": "no"])
        #expect(question.contains("OpenStreetMap") && question.contains("where you walk"))
        try await tab.post("/settings/streets")
        #expect(try await preferences().tiles == nil)
        try await tab.answerDialog("confirm")
        try await tab.next("reload")
        #expect(try await preferences().tiles?.origin == "https://tile.openstreetmap.org")
    }

    @Test func `a source that is moved up wins`() async throws {
        #expect(try await store.sum() == 500)
        try await tab.post("/settings/sources", ["name": "iPhone"])
        #expect(try await store.sum() == 400)
    }

    @Test func `a client keeps what is ticked, and gains nothing that it never had`() async throws {
        try await store.grant([.read(.stepCount), .write(.bodyMass)], to: "App")
        try await tab.post(
            "/settings/clients",
            ["client": "App", "read": SampleType.stepCount.identifier, "read": "*"])
        let client = try #require(await store.clients().first)
        #expect(client.granted == [.read(.stepCount)])
        #expect(client.refused == [.write(.bodyMass)])
    }

    @Test func `signing out everywhere ends other browsers' sessions too`() async throws {
        let other = ["cookie": try await site.cookie()]
        try await tab.post("/settings/sign-out")
        #expect(try await site.send("GET", "/", other).status == .ok)
        try await tab.answerDialog("confirm")
        await #expect(throws: Problem.self) { try await tab.next("nothing, since the events end") }
        #expect(try await site.send("GET", "/", other).status == .unauthorized)
    }

    // MARK: - Phones

    @Test func `a new phone's token is shown for ten minutes`() async throws {
        try await tab.post("/phone/pair", ["name": "Pocket"])
        #expect(try await tab.page("/phone").text.contains("Bearer genki_"))
        site.clock.now += 601
        #expect(try await tab.page("/phone").text.contains("Bearer TOKEN"))
    }

    @Test func `Today notices a phone that has stopped, and not a program that only reads`()
        async throws
    {
        let phone = try await site.token("Pocket", [.actAsPhone])
        let reader = try await site.token("Reader", [.read(.stepCount)])
        _ = try await site.token("Unused", [.actAsPhone])
        _ = try await site.send("GET", "/api/v1/types", reader)
        _ = try await site.send("POST", "/api/v1/import", phone, body: autoExport(daily([5, 6])))
        site.clock.now += 35 * Seconds.perHour
        #expect(try await !tab.page("/").text.contains("has not synced"))
        site.clock.now += 2 * Seconds.perHour
        let warnings = try await tab.page("/").text.matches(of: />(\w+ has not synced.*?)</).map(
            \.1)
        #expect(warnings == ["Pocket has not synced since 1 Jun 2024 12:00."])
    }

    @Test func `Today notices a phone whose last sync failed`() async throws {
        let phone = try await site.token("Pocket", [.actAsPhone])
        _ = try await site.send("POST", "/api/v1/import", phone, body: "nonsense")
        #expect(try await tab.page("/").text.contains("The last sync from Pocket failed."))
    }

    @Test func `a revoked phone's token stops working`() async throws {
        let token = try await site.token("Pocket", [.writeEverything])
        try await tab.post("/phone/revoke", ["name": "Pocket"])
        try await tab.answerDialog("confirm")
        try await tab.waitUntil { try await store.read { try $0.tokens().isEmpty } }
        #expect(try await site.send("GET", "/api/v1/types", token).status == .unauthorized)
    }

    // MARK: - The permission dialog

    private func ask(as client: String) async throws {
        try await store.client(named: client).requestAuthorization(
            [.read(.stepCount), .read(.heartRate)], because: "To chart <your> week.")
    }

    private func client(_ name: String) async throws -> ClientRecord {
        try #require(await store.clients().first { $0.name == name })
    }

    @Test func `allowing grants what is ticked, and nothing that was not asked for`() async throws {
        try await ask(as: "App")
        let dialog = try await tab.answerDialog(
            "permission",
            with: ["choice": "yes", "read": SampleType.stepCount.identifier, "write": "*"])
        #expect(dialog.contains("App asks for access"))
        #expect(dialog.contains("To chart &lt;your&gt; week."))
        try await tab.waitUntil { try await client("App").pending.isEmpty }
        #expect(try await client("App").granted == [.read(.stepCount)])
        #expect(try await client("App").refused == [.read(.heartRate)])
    }

    @Test func `not allowing refuses all, whatever is ticked`() async throws {
        try await ask(as: "App")
        try await tab.answerDialog(
            "permission", with: ["choice": "no", "read": SampleType.stepCount.identifier])
        try await tab.waitUntil { try await client("App").pending.isEmpty }
        #expect(try await client("App").granted.isEmpty)
    }

    @Test func `a request that is closed stays open in Settings, and is not asked again`()
        async throws
    {
        try await ask(as: "App")
        try await tab.answerDialog("permission", with: [:])
        try await ask(as: "Later app")
        #expect(try await tab.answerDialog("permission").contains("Later app asks"))
        #expect(try await client("App").pending.count == 2)
    }
}
