import Caffeine
import CaffeineStorage
import CommandTable
import Foundation
import HealthCore
import JSONText
import Reports
import Wording

@MainActor
enum CaffeineCommands {
    private static let at = Option("at", "M", "When. Default: now")

    static let all: [Command<Action>] = [
        Command(
            "caffeine", "Your caffeine level, cups today, and what is left at bedtime",
            options: [
                at,
                Option(flag: "status", "One line, for tmux or a prompt"),
                Option(flag: "waybar", "One line of JSON, for Waybar"),
            ],
            examples: ["caffeine", "caffeine --status"], run: show),
        Command(
            "caffeine add DRINK|MG", "Log a drink, by name or in milligrams", options: [at],
            examples: ["caffeine add \"small coffee\"", "caffeine add 80 --at 08:30"], run: add),
        Command(
            "caffeine edit UUID [DRINK|MG]", "Change a drink or its time; `last` is the latest",
            options: [at], examples: ["caffeine edit last --at 14:00"], run: edit),
        Command("caffeine remove UUID", "Remove a drink; `last` is the latest", run: remove),
        Command("caffeine undo", "Take back the last add, edit or remove", run: undo),
        Command(
            "caffeine log", "List the drinks of the month up to a moment", options: [at, .csv],
            run: log),
        Command(
            "caffeine drinks",
            "List drinks, and the latest time for each that meets your bedtime target",
            options: [at, .csv], run: listDrinks),
        Command(
            "caffeine drinks add NAME MG", "Define a drink of your own",
            examples: ["caffeine drinks add \"Cold brew\" 200"], run: defineDrink),
        Command("caffeine drinks remove NAME", "Forget a drink of your own", run: forgetDrink),
        Command(
            "caffeine set", "Show or change the half-life, the bedtime and its target",
            options: [
                Option("half-life", "HOURS", "Default: 5"),
                Option("bedtime", "HH:MM", "Default: 23:00"),
                Option("target", "MG", "The most you want left at bedtime. Default: 50"),
            ],
            examples: ["caffeine set --bedtime 22:30 --target 40"], run: set),
        Command(
            "caffeine sleep", "Compare your sleep after high and low bedtime caffeine",
            run: compareSleep),
    ]

    // MARK: - Looking

    private static func show(_ session: Session) async throws {
        let report = try await report(session)
        let screen = CaffeineScreen(report: report, style: session.output.style)
        if session.arguments.has("waybar") {
            try session.output.print(json: screen.waybar)
        } else if session.arguments.has("status") {
            try session.output.reply(json: report.json, text: report.status)
        } else if session.output.format == .json {
            try session.output.print(json: report.jsonWithForecast)
        } else {
            try session.output.print(screen.text)
        }
    }

    private static func log(_ session: Session) async throws {
        let doses = try await report(session).doses
        try session.output.list(
            doses, empty: "No drinks in that month.",
            columns: [
                Column("When") { doses.calendar.shortText($0.date) },
                Column(number: "mg") { $0.drink.milligrams.brief },
                Column("Drink") { $0.drink.name.isEmpty ? $0.source : $0.drink.name },
                Column(toCopy: "UUID") { $0.id.text },
            ])
    }

    private static func listDrinks(_ session: Session) async throws {
        let report = try await report(session)
        func text(of latest: Date?) -> String {
            guard let latest else { return "too late" }
            return report.curve.calendar.clockText(latest, seenFrom: report.moment)
        }
        var drinks = report.drinks
        if session.output.format == .text {
            drinks.rows = report.drinksByHabit
        }
        try session.output.list(
            drinks,
            columns: [
                Column("Drink") { $0.drink.name },
                Column(number: "mg") { $0.drink.milligrams.brief },
                Column("Fits until") { text(of: $0.latest) },
            ])
    }

    private static func compareSleep(_ session: Session) async throws {
        let comparison = try await CaffeineModel.loaded(from: session.store).compareSleep()
        try session.output.reply(json: comparison.json, text: comparison.text)
    }

    private static func report(_ session: Session) async throws -> CaffeineReport {
        CaffeineReport(try await .loaded(from: session.store, at: session.moment("at")))
    }

    // MARK: - Logging drinks

    private static func add(_ session: Session) async throws {
        let model = try await CaffeineModel.loaded(from: session.store)
        let drink = try drink(session.arguments.operands[0], in: model)
        let dose = try await model.add(drink, at: session.moment("at"))
        try reply("Logged", dose, in: model, to: session.output)
    }

    private static func edit(_ session: Session) async throws {
        let model = try await CaffeineModel.loaded(from: session.store)
        let old = try await dose(session.arguments.operands[0], in: model)
        let newDrink = try session.arguments.operand(1).map { try drink($0, in: model) }
        let newDate = try await session.moment("at")
        let new = try await model.add(
            newDrink ?? old.drink, at: newDate ?? old.date, replacing: old.id)
        try reply("Changed to", new, in: model, to: session.output)
    }

    private static func remove(_ session: Session) async throws {
        let model = try await CaffeineModel.loaded(from: session.store)
        let dose = try await dose(session.arguments.operands[0], in: model)
        try await model.remove(dose.id)
        try reply("Removed", dose, in: model, to: session.output)
    }

    private static func undo(_ session: Session) async throws {
        let model = try await CaffeineModel.loaded(from: session.store)
        let undone = try await model.undo()
        if let restored = undone.restored {
            try reply("Restored", restored, in: model, to: session.output)
        } else {
            try reply("Removed", undone.removed, in: model, to: session.output)
        }
    }

    private static func drink(_ text: String, in model: CaffeineModel) throws -> Drink {
        try checkingUsage { try Drink(text, among: model.curve.settings.drinks) }
    }

    private static func dose(_ text: String, in model: CaffeineModel) async throws -> Dose {
        let dose =
            text == "last" ? model.curve.doses.last : try await model.dose(UUID(argument: text))
        guard let dose else {
            throw HealthError(.notFound, "There is no such drink.", remedy: .listDoses)
        }
        return dose
    }

    private static func reply(
        _ verb: String, _ dose: Dose?, in model: CaffeineModel, to output: Output
    ) throws {
        guard let dose else { return }
        let calendar = model.curve.calendar
        let parts = [
            dose.drink.name.lowercasingFirst, "\(dose.drink.milligrams.brief) mg",
            calendar.shortText(dose.date),
        ]
        let what = parts.filter { !$0.isEmpty }.joined(separator: ", ")
        try output.reply(
            json: dose.json(in: calendar),
            text: "\(verb) \(what). Now: \(CaffeineReport(model).status)")
    }

    // MARK: - Settings

    private static func defineDrink(_ session: Session) async throws {
        let operands = session.arguments.operands
        let drink = Drink(operands[0], milligrams: try Double(argument: operands[1], called: "MG"))
        try await updateSettings(session) { $0.keep(drink) }
        try await listDrinks(session)
    }

    private static func forgetDrink(_ session: Session) async throws {
        let name = session.arguments.operands[0]
        try await updateSettings(session) { try $0.forgetDrink(named: name) }
        try await listDrinks(session)
    }

    private static func set(_ session: Session) async throws {
        let arguments = session.arguments
        let settings = try await updateSettings(session) { settings in
            if let hours = arguments["half-life"] {
                settings.halfLifeHours = try Double(argument: hours, called: "--half-life")
            }
            if let milligrams = arguments["target"] {
                settings.bedtimeTarget = try Double(argument: milligrams, called: "--target")
            }
            if let time = arguments["bedtime"] {
                try settings.setBedtime(time)
            }
        }
        try session.output.reply(
            json: settings.json,
            text: """
                Half-life \(settings.halfLifeHours.brief) h, bedtime \(settings.bedtimeText), \
                target \(settings.bedtimeTarget.brief) mg.
                """)
    }

    @discardableResult
    private static func updateSettings(
        _ session: Session, _ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws -> CaffeineSettings {
        let model = try await CaffeineModel.loaded(from: session.store)
        try await model.updateSettings { settings in
            try checkingUsage {
                try change(&settings)
                try settings.validate()
            }
        }
        return model.curve.settings
    }
}
