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
                .get("/walk/routes") { try await $0.site.mapOfWalks.response(from: $0.store) },
                .saving("/walk/rewards", run: WalkRoutes.addReward),
                .action("/walk/rewards/remove") { call, form in
                    try await call.walk().removeReward(named: form.text("name"))
                },
                .action("/walk/redeem", run: WalkRoutes.redeem),
                .saving("/walk/menu", run: WalkRoutes.setMenu),
                .action("/walk/menu/done") { call, _ in try await call.walk().finishMenu() },
            ],
            specimens: [
                Specimen("walk") { WalkPage(model: Fakes.walk(metersToday: 7400), walks: []) },
                Specimen("walk-goal-reached") {
                    WalkPage(model: Fakes.walk(metersToday: 11_200), walks: [])
                },
                Specimen("walk-empty") {
                    WalkPage(model: FakeWalk(record: WalkRecord(today: Fakes.today)), walks: [])
                },
                Specimen(dialog: "choose-goal") { GoalChoice(unit: "km", usualDistance: 7400) },
                Specimen(dialog: "goal") {
                    GoalReached(Fakes.walk(metersToday: 11_200).report.day, streak: 3, unit: "km")
                },
                Specimen(dialog: "coins") {
                    let ledger = Fakes.walk(metersToday: 11_200).record.ledger
                    return CoinsEarned(ledger.entries.suffix(5), balance: ledger.balance)
                },
                Specimen(dialog: "menu") { StrengthMenu.standard },
            ])
    }
}

extension Call {
    /// It pays no coins, so that a page answers also while an import holds the store.
    func walk() async throws -> WalkModel { try await .loaded(from: store, pays: false) }
}

@MainActor
private enum WalkRoutes {
    private nonisolated static let walksShown = 6

    static func page(_ call: Call) async throws -> any View {
        let walks = try await call.store.read { try $0.latestWorkoutsOnFoot(count: walksShown) }
        var page = WalkPage(model: try await call.walk(), walks: walks)
        if let year = Int(call.request["year"] ?? ""), Day.years.contains(year) {
            page.year = year
        }
        return page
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
            detail: say("It costs \(reward.coins.grouped) coins."),
            verb: say("Redeem"))
        call.confirm(question) {
            try await model.redeem(reward.name)
            call.toast(say("Enjoy: \(reward.name)"))
        }
    }

    static func setMenu(_ call: Call, _ form: Form) async throws {
        var counts: [StrengthMenu.Exercise: Int] = [:]
        for exercise in StrengthMenu.Exercise.allCases {
            counts[exercise] = Int(try form.number(exercise.rawValue))
        }
        try await call.walk().setMenu(counts)
    }
}
