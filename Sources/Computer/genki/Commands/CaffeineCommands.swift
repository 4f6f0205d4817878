import Caffeine
import CaffeineStorage
import CommandTable
import Foundation
import HealthCore
import HealthJSON
import JSONText
import Reports
import Wording

enum CaffeineCommands {
    private static let at = Option("at", "M", "When. Default: now")

    static let all: [Command<Action>] = [
        Command(
            "caffeine", "Your caffeine level, cups today, and what is left at bedtime",
            options: [
                at, Option(flag: "status", "One line, for tmux or a prompt"),
                Option(flag: "waybar", "One line of JSON, for Waybar"),
            ],
            examples: ["caffeine", "caffeine --status"], show),
        Command(
            "caffeine add DRINK|MG", "Log a drink, by name or in milligrams", options: [at],
            examples: ["caffeine add \"small coffee\"", "caffeine add 80 --at 08:30"]
        ) { session in
            let model = try await model(session)
            let dose = try await model.add(
                drink(session.arguments.operands[0], model), at: session.moment("at"))
            try reply(dose, "Logged", model, session)
        },
        Command(
            "caffeine edit UUID [DRINK|MG]", "Change a drink or its time; `last` is the latest",
            options: [at],
            examples: ["caffeine edit last --at 14:00"]
        ) { session in
            let model = try await model(session)
            let old = try await dose(session.arguments.operands[0], model, session)
            let new = try await model.add(
                session.arguments.operand(1).map { try drink($0, model) } ?? old.drink,
                at: session.moment("at") ?? old.date, replacing: old.id)
            try reply(new, "Changed to", model, session)
        },
        Command("caffeine remove UUID", "Remove a drink; `last` is the latest") { session in
            let model = try await model(session)
            let old = try await dose(session.arguments.operands[0], model, session)
            try await model.remove(old.id)
            try reply(old, "Removed", model, session)
        },
        Command("caffeine undo", "Take back the last add, edit or remove") { session in
            let model = try await model(session)
            let (removed, restored) = try await model.undo()
            try reply(restored ?? removed, restored == nil ? "Removed" : "Restored", model, session)
        },
        Command("caffeine log", "List the drinks of the month up to a moment", options: [at, .csv])
        { session in
            let model = try await model(session, at: session.moment("at"))
            let calendar = model.curve.calendar
            try session.list(
                model.curve.doses.filter { $0.date <= model.now },
                keys: ["uuid", "at", "name", "milligrams", "source"],
                json: { $0.json(in: calendar) },
                empty: "No drinks in that month.",
                columns: [
                    Column("When") { calendar.shortText($0.date) },
                    Column(number: "mg") { $0.drink.milligrams.brief },
                    Column("Drink") { $0.drink.name.isEmpty ? $0.source : $0.drink.name },
                    Column("UUID") { $0.id.text },
                ])
        },
        Command(
            "caffeine drinks",
            "List drinks, and the latest time for each that meets your bedtime target",
            options: [at, .csv]
        ) { session in
            try await drinks(model(session, at: session.moment("at")), session)
        },
        Command(
            "caffeine drinks add NAME MG", "Define a drink of your own",
            examples: ["caffeine drinks add \"Cold brew\" 200"]
        ) { session in
            let drink = Drink(
                session.arguments.operands[0],
                milligrams: try number(session.arguments.operands[1], for: "MG"))
            try await drinks(
                update(session) {
                    $0.keep(drink)
                }, session)
        },
        Command("caffeine drinks remove NAME", "Forget a drink of your own") { session in
            let name = session.arguments.operands[0]
            let model = try await update(session) { settings in
                let drink = try Drink(name, among: settings.ownDrinks)
                settings.ownDrinks.removeAll { $0 == drink }
            }
            try drinks(model, session)
        },
        Command(
            "caffeine set", "Show or change the half-life, the bedtime and its target",
            options: [
                Option("half-life", "HOURS", "Default: 5"),
                Option("bedtime", "HH:MM", "Default: 23:00"),
                Option("target", "MG", "The most you want left at bedtime. Default: 50"),
            ],
            examples: ["caffeine set --bedtime 22:30 --target 40"], set),
        Command("caffeine sleep", "Compare your sleep after high and low bedtime caffeine", sleep),
    ]

    @MainActor private static func model(_ session: Session, at moment: Date? = nil) async throws
        -> CaffeineModel
    {
        let store = try session.store
        let model = CaffeineModel(log: StoreCaffeineLog(store)) { moment ?? store.now }
        try await model.refresh()
        return model
    }

    @MainActor private static func update(
        _ session: Session, _ change: @escaping @Sendable (inout CaffeineSettings) throws -> Void
    ) async throws -> CaffeineModel {
        let model = try await model(session)
        try await model.updateSettings { settings in
            try usage {
                try change(&settings)
                try settings.validate()
            }
        }
        return model
    }

    @MainActor private static func drink(_ text: String, _ model: CaffeineModel) throws -> Drink {
        try usage { try Drink(text, among: model.curve.settings.drinks) }
    }

    @MainActor private static func dose(_ text: String, _ model: CaffeineModel, _ session: Session)
        async throws -> Dose
    {
        let id = text == "last" ? model.curve.doses.last?.id : try uuid(text)
        let start = if let id { try await session.store.sample(id)?.start } else { nil as Date? }
        guard let start,
            let dose = try await self.model(session, at: start).curve.doses.first(where: {
                $0.id == id
            })
        else {
            throw HealthError(.notFound, "There is no such drink. `genki caffeine log` lists them.")
        }
        return dose
    }

    @MainActor private static func reply(
        _ dose: Dose?, _ verb: String, _ model: CaffeineModel, _ session: Session
    )
        throws
    {
        guard let dose else { return }
        let what =
            (dose.drink.name.isEmpty ? "" : dose.drink.name.lowercasingFirst + ", ")
            + "\(dose.drink.milligrams.brief) mg"
        try session.reply(
            dose.json(in: model.curve.calendar),
            "\(verb) \(what), \(model.curve.calendar.shortText(dose.date)). Now: \(status(model))")
    }

    @MainActor private static func status(_ model: CaffeineModel) -> String {
        "☕ \(model.milligrams.fixed()) mg · \(model.cupsToday.fixed(1)) cups"
    }

    @MainActor private static func show(_ session: Session) async throws {
        let model = try await model(session, at: session.moment("at"))
        let (curve, style, band) = (model.curve, session.style, Band(milligrams: model.milligrams))
        let bedtime = curve.bedtime(after: model.now)
        let atBedtime =
            "\(curve.milligrams(at: bedtime).fixed()) mg at bedtime (\(curve.settings.bedtimeText)); your target is \(curve.settings.bedtimeTarget.fixed()) mg"
        if session.arguments.has("waybar") {
            return try session.output.write(line: [
                "text": status(model), "tooltip": atBedtime, "class": band.rawValue,
                "percentage": min(100, (model.milligrams / 4).rounded()),
            ])
        }
        if session.arguments.has("status") { return try session.reply(model.json, status(model)) }
        let points = (0...24).map {
            (
                date: model.now + Double($0) * 3600,
                level: curve.milligrams(at: model.now + Double($0) * 3600)
            )
        }
        guard !session.wantsJSON else {
            let forecast = points.map {
                ["at": curve.calendar.isoText($0.date.wholeSecond), "milligrams": $0.level] as JSON
            }
            return try session.output.write(
                line: .object(model.json.members + [JSON.Member("curve", forecast.json)]))
        }
        func banded(_ text: String, _ band: Band) -> String {
            style(text, .bold) + " "
                + style(
                    "(\(band.rawValue))", band == .low ? .green : band == .medium ? .yellow : .red)
        }
        try session.print(
            "☕ \(banded("\(model.milligrams.fixed()) mg", band))   \(banded("\(model.cupsToday.fixed(1)) cups today", Band(cups: model.cupsToday)))\n"
        )
        let peak = max(100, points.map(\.level).max() ?? 0)
        for row in (0..<4).reversed() {
            let cells = points.map {
                String(
                    repeating: Array(" ▁▂▃▄▅▆▇█")[
                        min(8, max(0, Int(($0.level / peak * 32).rounded(.up)) - row * 8))],
                    count: 2)
            }
            try session.print(
                "   "
                    + zip(points, cells).map { style($1, $0.date < bedtime ? .yellow : .blue) }
                    .joined())
        }
        try session.print(
            "   "
                + style(
                    stride(from: 0, to: 24, by: 6).map {
                        curve.calendar.clockText(points[$0].date) + "       "
                    }
                    .joined(), .dim))
        try session.print("\n" + atBedtime + ".")
        let coffee = Drink.standard[0]
        try session.print(
            curve.latestTime(for: coffee, now: model.now).map {
                "A small coffee fits until \(curve.calendar.clockText($0))."
            } ?? "Another small coffee would pass that target.")
        if curve.doses.isEmpty {
            try session.print(style("Log a drink: genki caffeine add \"small coffee\"", .dim))
        }
    }

    @MainActor private static func drinks(_ model: CaffeineModel, _ session: Session) throws {
        let curve = model.curve
        try session.list(
            curve.settings.drinks.map { ($0, curve.latestTime(for: $0, now: model.now)) },
            keys: ["name", "milligrams", "latest"],
            json: {
                [
                    "name": $0.0.name, "milligrams": $0.0.milligrams,
                    "latest": $0.1.map { curve.calendar.isoText($0.wholeSecond) },
                ]
            }, empty: "",
            columns: [
                Column("Drink") { $0.0.name }, Column(number: "mg") { $0.0.milligrams.brief },
                Column("Fits until") { $0.1.map(curve.calendar.clockText) ?? "too late" },
            ])
    }

    @MainActor private static func set(_ session: Session) async throws {
        let arguments = session.arguments
        let settings = try await update(session) { settings in
            settings.halfLifeHours =
                try arguments["half-life"].map { try number($0, for: "--half-life") }
                ?? settings.halfLifeHours
            settings.bedtimeTarget =
                try arguments["target"].map { try number($0, for: "--target") }
                ?? settings.bedtimeTarget
            if let bedtime = arguments["bedtime"] { try settings.setBedtime(bedtime) }
        }.curve.settings
        try session.reply(
            [
                "halfLifeHours": settings.halfLifeHours, "bedtime": settings.bedtimeText,
                "bedtimeTarget": settings.bedtimeTarget,
            ],
            "Half-life \(settings.halfLifeHours.brief) h, bedtime \(settings.bedtimeText), target \(settings.bedtimeTarget.brief) mg."
        )
    }

    @MainActor private static func sleep(_ session: Session) async throws {
        let model = try await model(session)
        try await model.compareSleep()
        guard let comparison = model.sleep else { return }
        func json(_ group: SleepComparison.Group) -> JSON {
            ["nights": group.nights, "asleep": group.nights > 0 ? group.mean : nil]
        }
        func line(_ group: SleepComparison.Group, _ side: String) -> String {
            "\(side) \(comparison.threshold.fixed()) mg at bedtime: \(group.nights.counted("night"))"
                + (group.nights > 0 ? ", \(group.mean.hoursAndMinutes) asleep on average\n" : "\n")
        }
        let verdict = comparison.difference.map { seconds, margin in
            "After more caffeine you slept \(seconds.hoursAndMinutes) \(seconds < 0 ? "less" : "more"), give or take \(margin.hoursAndMinutes) (95%). "
                + (abs(seconds) > margin
                    ? "That shows what went together, not the cause." : "That could be chance.")
        }
        try session.reply(
            [
                "threshold": comparison.threshold, "low": json(comparison.low),
                "high": json(comparison.high),
                "difference": comparison.difference?.seconds,
                "margin": comparison.difference?.margin,
            ],
            line(comparison.low, "Up to") + line(comparison.high, "Over")
                + (verdict
                    ?? "Too few nights to compare: each side needs \(SleepComparison.fewestNights).")
        )
    }
}
