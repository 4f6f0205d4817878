import GenkiStore
import HTTPServer
import Reports
import Walk
import WalkStorage
import Wording

extension Page {
    static var walk: Page {
        Page(
            routes: [
                .view("/walk", make: WalkRoutes.page),
                .get("/walk/routes") { try await $0.mapOfWalks().plainLines },
                .get("/walk/map") { try await $0.mapOfWalks().compactLines },
                .saving("/walk/add", run: WalkRoutes.addWalk),
                .saving("/walk/rest") { call, form in
                    try await call.walk().allowRestDay(form["allowed"] == "yes")
                },
                .saving("/walk/rewards", run: WalkRoutes.addReward),
                .action("/walk/rewards/remove") { call, form in
                    try await call.walk().removeReward(named: form.text("name"))
                },
                .action("/walk/redeem", run: WalkRoutes.redeem),
                .saving("/walk/menu", run: WalkRoutes.setMenu),
                .saving("/walk/menu/add") { call, form in
                    try await call.walk().addExercise(
                        named: form.text("name"), count: Int(form.number("count")))
                },
                .action("/walk/menu/remove") { call, form in
                    try await call.walk().removeExercise(named: form.text("name"))
                },
                .action("/walk/menu/start") { call, _ in
                    call.converse { try await call.walk().guideThroughMenu(on: $0) }
                },
                .action("/walk/menu/done") { call, _ in try await call.walk().finishMenu() },
            ],
            specimens: [
                Specimen("walk") {
                    WalkPage(
                        model: Fakes.walk(metersToday: 7400),
                        walks: Fakes.walks.suffix(3).reversed(), atlas: RouteAtlas(Fakes.walks))
                },
                Specimen("walk-goal-reached") {
                    WalkPage(model: Fakes.walk(metersToday: 11_200))
                },
                Specimen("walk-empty") {
                    WalkPage(model: FakeWalk(record: WalkRecord(today: Fakes.today)))
                },
                Specimen(dialog: "choose-goal") { GoalChoice(unit: "km", usualDistance: 7400) },
                Specimen(dialog: "goal") {
                    GoalReached(Fakes.walk(metersToday: 11_200).report.day, streak: 3, unit: "km")
                },
                Specimen(dialog: "coins") {
                    let ledger = Fakes.walk(metersToday: 11_200).record.ledger
                    return CoinsEarned(ledger.entries.suffix(5), balance: ledger.balance, badges: 9)
                },
                Specimen(dialog: "menu") { MenuOffer(.standard) },
                Specimen(dialog: "set") { MenuStep.all(of: .standard)[2] },
            ])
    }
}

extension Call {
    /// It pays no coins, so that a page answers also while an import holds the store.
    func walk() async throws -> WalkModel { try await .loaded(from: store, pays: false) }
}

@MainActor
private enum WalkRoutes {
    private static let walksShown = 6

    static func page(_ call: Call) async throws -> any View {
        var page = WalkPage(
            model: try await call.walk(),
            walks: try await call.workoutBook().latestOnFoot(count: walksShown),
            atlas: try await call.mapOfWalks().atlas)
        if let year = Int(call.request["year"] ?? ""), Day.years.contains(year) {
            page.year = year
        }
        return page
    }

    static func addWalk(_ call: Call, _ form: Form) async throws {
        let meters = try call.environment.unit.distance(typedAs: form.text("distance"))
        let walk = try TypedWalk(meters: meters, minutes: form.number("minutes"))
        try await call.walk().add(walk, startingAt: call.moment(form["at"]))
    }

    static func addReward(_ call: Call, _ form: Form) async throws {
        let reward = Reward(form.text("name"), coins: Int(try form.number("coins")))
        try await call.walk().add(reward)
    }

    static func redeem(_ call: Call, _ form: Form) async throws {
        let model = try await call.walk()
        let reward = try model.record.reward(named: form.text("name"))
        let question = Confirmation(
            question: say("Redeem \(reward.name)?"),
            detail: say("It costs \(Localized.coins(reward.coins))."),
            verb: say("Redeem"))
        call.confirm(question) {
            try await model.redeem(reward.name)
            call.toast(say("Enjoy: \(reward.name)"))
        }
    }

    static func setMenu(_ call: Call, _ form: Form) async throws {
        let model = try await call.walk()
        var counts: [Exercise: Int] = [:]
        for exercise in model.record.todaysMenu.entries.map(\.exercise)
        where form[exercise.key] != nil {
            counts[exercise] = Int(try form.number(exercise.key))
        }
        try await model.setMenu(counts)
    }
}
