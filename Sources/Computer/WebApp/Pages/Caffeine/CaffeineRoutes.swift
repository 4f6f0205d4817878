import Caffeine
import CaffeineStorage
import Wording

extension Page {
    static var caffeine: Page {
        Page(
            routes: [
                .view("/caffeine") { call in
                    let model = try await call.caffeine()
                    try await model.compareSleep()
                    return CaffeinePage(model: model)
                },
                .action("/caffeine/add", run: CaffeineRoutes.add),
                .action("/caffeine/remove") { call, form in
                    try await call.caffeine().remove(form.sampleID())
                    call.toast(say("Removed"), undo: "/caffeine/undo")
                },
                .action("/caffeine/undo") { call, _ in
                    try await call.caffeine().undo()
                    call.toast(say("Undone"))
                },
                .saving("/caffeine/settings", run: CaffeineRoutes.saveSettings),
            ],
            specimens: [
                Specimen("caffeine") { CaffeinePage(model: Fakes.caffeine(cups: 2, nights: 30)) },
                Specimen("caffeine-high") {
                    CaffeinePage(model: Fakes.caffeine(cups: 7, nights: 4))
                },
                Specimen("caffeine-empty") {
                    CaffeinePage(model: Fakes.caffeine(cups: 0, nights: 0))
                },
            ])
    }
}

extension Call {
    func caffeine() async throws -> CaffeineModel { try await .loaded(from: store) }
}

@MainActor
private enum CaffeineRoutes {
    /// With a name, the amount is also kept as a drink of the person's own.
    static func add(_ call: Call, _ form: Form) async throws {
        let model = try await call.caffeine()
        var drink = try Drink(form.text("drink"), among: model.curve.settings.drinks)
        if let name = form["name"] {
            drink = Drink(name, milligrams: drink.milligrams)
            try await model.updateSettings { [drink] in $0.keep(drink) }
        }
        try await model.add(drink, at: call.moment(form["at"]))
        let what = drink.name.isEmpty ? drink.amountText : say(name: drink.name)
        call.toast(say("Added \(what)"), undo: "/caffeine/undo")
    }

    static func saveSettings(_ call: Call, _ form: Form) async throws {
        try await call.caffeine().updateSettings { settings in
            settings.halfLifeHours = try form.number("halfLife")
            settings.bedtimeTarget = try form.number("target")
            try settings.setBedtime(form.text("bedtime"))
        }
    }
}

extension Drink {
    var amountText: String { "\(milligrams.brief) mg" }
}
