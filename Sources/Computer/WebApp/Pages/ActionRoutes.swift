import Caffeine
import Credentials
import Foundation
import GenkiImport
import HTTPServer
import JSONText
import Preferences
import Walk
import Wording

/// The fields that a form posted.
struct Form: Sendable {
    let fields: [(name: String, value: String)]

    /// Nil for a field that is missing or empty.
    subscript(name: String) -> String? {
        fields.last { $0.name == name && !$0.value.isEmpty }?.value
    }

    func text(_ name: String) -> String { self[name] ?? "" }

    func number(_ name: String) throws -> Double {
        guard let number = Double(text(name)), abs(number) < 1e12 else {
            throw HealthError(.invalid, "“\(text(name))” is not a number.")
        }
        return number
    }

    func id() throws -> UUID {
        guard let id = UUID(uuidString: text("id")) else {
            throw HealthError(.notFound, "There is no such sample.")
        }
        return id
    }

    var permissions: Set<Permission> {
        Set(
            fields.filter { $0.name == "read" || $0.name == "write" }.map {
                Permission(subject: $0.value, writes: $0.name == "write")
            })
    }
}

extension Route {
    static let actions: [Route] = caffeineActions + walkActions + sampleActions + settingsActions

    private static let caffeineActions: [Route] = [
        action("/caffeine/add") { call, form in
            let model = try await call.caffeine()
            let given = try Drink(form.text("drink"), among: model.curve.settings.drinks)
            let drink = form["name"].map { Drink($0, milligrams: given.milligrams) } ?? given
            if form["name"] != nil { try await model.updateSettings { $0.keep(drink) } }
            try await model.add(drink, at: call.moment(form["at"]))
            call.toast(
                say(
                    "Added \(drink.name.isEmpty ? "\(drink.milligrams.brief) mg" : say(name: drink.name))"
                ),
                undo: "/caffeine/undo")
        },
        action("/caffeine/remove") { call, form in
            try await call.caffeine().remove(form.id())
            call.toast(say("Removed"), undo: "/caffeine/undo")
        },
        action("/caffeine/undo") { call, _ in
            try await call.caffeine().undo()
            call.toast(say("Undone"))
        },
        saving("/caffeine/settings") { call, form in
            try await call.caffeine().updateSettings { settings in
                (settings.halfLifeHours, settings.bedtimeTarget) = (
                    try form.number("halfLife"), try form.number("target")
                )
                try settings.setBedtime(form.text("bedtime"))
            }
        },
    ]

    private static let walkActions: [Route] = [
        saving("/walk/rewards") { call, form in
            try await call.walk().add(Reward(form.text("name"), coins: Int(form.number("coins"))))
        },
        action("/walk/rewards/remove") { call, form in
            try await call.walk().removeReward(named: form.text("name"))
        },
        action("/walk/redeem") { call, form in
            let (model, name) = (try await call.walk(), form.text("name"))
            let cost = try model.record.reward(named: name).coins
            call.confirm(
                Confirmation(
                    question: say("Redeem \(name)?"),
                    detail: say("It costs \(cost.grouped) coins."),
                    verb: say("Redeem"))
            ) {
                try await model.redeem(name)
                call.toast(say("Enjoy: \(name)"))
            }
        },
        saving("/walk/menu") { call, form in
            try await call.walk().setMenu(
                Dictionary(
                    uniqueKeysWithValues: StrengthMenu.Exercise.allCases.map {
                        ($0, Int(try form.number($0.rawValue)))
                    }
                ))
        },
        action("/walk/menu/done") { call, _ in try await call.walk().finishMenu() },
    ]

    private static let sampleActions: [Route] = [
        saving("/samples") { call, form in
            let (type, unit) = try await call.store.read { snapshot in
                let type = try snapshot.type(named: form.text("type"))
                return (type, try snapshot.preferredUnit(for: type))
            }
            let start = try call.moment(form["at"]) ?? call.store.now.wholeSecond
            let value =
                unit?.symbol == "%" ? String(try form.number("value") / 100) : form.text("value")
            try await call.store.save(
                Sample(
                    typedIn: value, unit: unit, of: type, from: start,
                    to: call.moment(form["end"]) ?? start))
        },
        action("/samples/delete") { call, form in
            let id = try form.id()
            call.confirm(
                Confirmation(
                    question: say("Delete this sample?"),
                    detail: say("It stays deleted, also when a later export has it."),
                    verb: say("Delete"))
            ) {
                try await call.store.delete([id])
                if form["then"] != nil {
                    call.tab?.go(to: "/workouts")
                } else {
                    call.toast(say("Removed"))
                }
            }
        },
        Route("POST", "/import", .person, takesUpload: true) { call in
            guard let file = call.request.upload else {
                throw HealthError(
                    .unreadableFile, "\(call.request["name"] ?? "The file") is empty.")
            }
            call.site.tabs.runImport(
                .file(file, name: call.request["name"] ?? "upload"), in: call.tab)
            return Response(202)
        },
    ]

    private static let settingsActions: [Route] = [
        saving("/settings/goal") { call, form in
            try await call.walk().setGoal(
                Goals.meters(from: form.text("goal"), in: call.environment.unit),
                from: form["from"].flatMap { Day($0) } ?? call.environment.today)
        },
        action("/settings/display") { call, form in
            try await call.store.write { transaction in
                if let system = form["units"] { try transaction.setUnits(system: system) }
                try Preferences.set(language: form.text("language"), in: transaction)
            }
            call.tab?.go(to: "/settings")
        },
        saving("/settings/zone") { call, form in
            try await call.store.write {
                try $0.setTimeZone(
                    form["zone"].map(TimeZone.init(named:)), from: form["from"].flatMap { Day($0) })
            }
        },
        saving("/settings/tiles") { call, form in
            try await call.store.write { try Preferences.set(tiles: form.text("tiles"), in: $0) }
        },
        action("/settings/sources") { call, form in
            try await call.store.write { transaction in
                var names = try transaction.sources().map(\.name)
                if let index = names.firstIndex(of: form.text("name")), index > 0 {
                    names.swapAt(index, index - 1)
                }
                try transaction.setSourceOrder(names)
            }
        },
        saving("/settings/clients") { call, form in
            try await call.store.write { transaction in
                guard
                    let client = try transaction.clients().first(where: {
                        $0.name == form["client"]
                    })
                else {
                    throw HealthError(.notFound, "There is no such client.")
                }
                let all = client.granted.union(client.refused).union(client.pending)
                try transaction.answer(
                    granting: all.intersection(form.permissions),
                    refusing: all.subtracting(form.permissions),
                    to: client.name)
            }
        },
        action("/settings/sign-out") { call, _ in
            call.confirm(
                Confirmation(
                    question: say("Sign out everywhere"),
                    detail: say("To sign in again, open the link that `genki serve` prints."),
                    verb: say("OK"))
            ) {
                try await call.store.write { try $0.endAllSessions() }
                call.site.tabs.sendAll(to: "/")
            }
        },
        action("/phone/pair") { call, form in
            let token = try await call.store.write {
                try $0.createToken(named: form.text("name"), permissions: [.writeEverything])
            }
            call.site.newPairing = (form.text("name"), token, call.store.now + 600)
        },
        action("/phone/revoke") { call, form in
            call.confirm(
                Confirmation(
                    question: say("Revoke \(form.text("name"))?"),
                    detail: say("Its token stops working. Its data stays."), verb: say("Revoke"))
            ) {
                try await call.store.write { try $0.revokeToken(named: form.text("name")) }
            }
        },
    ]

    private static func action(
        _ path: String, _ run: @escaping @MainActor (Call, Form) async throws -> Void
    ) -> Route {
        Route("POST", path, .person) { call in
            try await Environment.$current.withValue(call.environment) {
                try await run(call, Form(fields: call.request.form))
            }
            return Response(204)
        }
    }

    private static func saving(
        _ path: String, _ run: @escaping @MainActor (Call, Form) async throws -> Void
    ) -> Route {
        action(path) { call, form in
            try await run(call, form)
            call.toast(say("Saved"))
        }
    }
}
