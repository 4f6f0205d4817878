import Caffeine
import CaffeineStorage
import HTTPServer
import HealthCore
import Presentation
import Wording

extension Page {
    static var caffeine: Page {
        Page(
            routes: [
                .view("/caffeine", make: CaffeineRoutes.page),
                .action("/caffeine/add", run: CaffeineRoutes.add),
                .action("/caffeine/edit", run: CaffeineRoutes.edit),
                .action("/caffeine/remove") { call, form in
                    try await call.caffeine().remove(form.sampleID())
                    call.toast(say("Removed"), undo: "/caffeine/undo")
                },
                .action("/caffeine/undo") { call, _ in
                    try await call.caffeine().undo()
                    call.toast(say("Undone"))
                },
                .saving("/caffeine/drinks") { call, form in
                    let drink = Drink(form.text("name"), milligrams: try form.number("milligrams"))
                    try await call.caffeine().updateSettings { $0.keep(drink) }
                },
                .action("/caffeine/drinks/remove") { call, form in
                    try await call.caffeine().updateSettings {
                        try $0.forgetDrink(named: form.text("name"))
                    }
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
                Specimen(dialog: "edit") {
                    let model = Fakes.caffeine(cups: 1, nights: 0)
                    return DoseEditor(dose: model.curve.doses[0], report: model.report)
                },
            ])
    }
}

extension Call {
    func caffeine() async throws -> CaffeineModel { try await .loaded(from: store) }
}

@MainActor
private enum CaffeineRoutes {
    static func page(_ call: Call) async throws -> any View {
        let moment = try call.moment(call.request.given("at"))
        let model = try await CaffeineModel.loaded(from: call.store, at: moment)
        try await model.compareSleep()
        return CaffeinePage(model: model, isLookingBack: moment != nil)
    }

    /// With a name, the amount is also kept as a drink of the person's own.
    static func add(_ call: Call, _ form: Form) async throws {
        let model = try await call.caffeine()
        var drink = try Drink(form.drinkText ?? "", among: model.curve.settings.drinks)
        if let name = form["name"] {
            drink = Drink(name, milligrams: drink.milligrams)
            try await model.updateSettings { [drink] in $0.keep(drink) }
        }
        try await model.add(drink, at: call.moment(form["at"]))
        let what = drink.name.isEmpty ? drink.amountText : drink.localName
        call.toast(say("Added \(what)"), undo: "/caffeine/undo")
    }

    static func edit(_ call: Call, _ form: Form) async throws {
        let model = try await call.caffeine()
        guard let dose = try await model.dose(form.sampleID()) else {
            throw HealthError(.notFound, "There is no such drink.")
        }
        call.converse { sheets in
            guard let form = await sheets.present(DoseEditor(dose: dose, report: model.report))
            else { return }
            let drink = try form.drinkText.map { try Drink($0, among: model.curve.settings.drinks) }
            // The field has no seconds, so a time that was left alone keeps its own.
            let isSameTime = form["at"] == InputField.value(of: dose.date)
            let date = isSameTime ? nil : try call.moment(form["at"])
            try await model.add(drink ?? dose.drink, at: date ?? dose.date, replacing: dose.id)
            call.toast(say("Saved"), undo: "/caffeine/undo")
        }
    }

    static func saveSettings(_ call: Call, _ form: Form) async throws {
        try await call.caffeine().updateSettings { settings in
            settings.halfLifeHours = try form.number("halfLife")
            settings.bedtimeTarget = try form.number("target")
            try settings.setBedtime(form.text("bedtime"))
        }
    }
}

extension Form {
    /// A button's drink or a typed amount goes before the drink that a list shows.
    fileprivate var drinkText: String? { self["drink"] ?? self["kind"] }
}
