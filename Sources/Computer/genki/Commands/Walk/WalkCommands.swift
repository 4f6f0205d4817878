import CommandTable
import Console
import GenkiStore
import JSONText
import Presentation
import Reports
import Walk
import WalkStorage
import Wording

@MainActor
enum WalkCommands {
    static let all: [Command<Action>] = [
        Command(
            "walk", "Today's distance against your goal, with streaks and coins",
            options: [Option("on", "DATE", "Another day")],
            examples: ["walk", "walk --on 2024-05-01 --json"], run: show),
        Command(
            "walk goal [DISTANCE]", "Show or set the daily goal",
            options: [
                Option(
                    "from", "DATE", "The first day it holds; `start` for all time. Default: today")
            ],
            examples: ["walk goal 8km", "walk goal 5mi --from 2024-01-01"], run: goal),
        Command(
            "walk achievements", "List what earns coins, and how often you have", options: [.csv],
            run: listAchievements),
        Command(
            "walk reward", "List your rewards and how close you are", options: [.csv],
            run: listRewards),
        Command(
            "walk reward add NAME COINS", "Promise yourself something",
            examples: ["walk reward add \"a Switch\" 5000"], run: addReward),
        Command("walk reward remove NAME", "Drop a reward", run: removeReward),
        Command(
            "walk redeem NAME", "Spend coins on a reward", examples: ["walk redeem \"a Switch\""],
            run: redeem),
        Command(
            "walk history", "List every coin that came and went", options: [.csv], run: listLedger),
        Command(
            "walk menu", "Show or edit the strength menu that the goal unlocks",
            options: StrengthMenu.Exercise.allCases.map { Option($0.optionName, "N", "How many") },
            examples: ["walk menu --push-ups 30"], run: menu),
        Command(
            "walk menu done", "Finish today's strength menu, which saves a workout", run: finishMenu
        ),
    ]

    /// The model, with the goal chosen and everything paid. Coins are paid by the store's own days,
    /// whatever `--tz` shows.
    private static func model(_ session: Session) async throws -> WalkModel {
        let model = try await WalkModel.loaded(from: session.storeInItsOwnZone)
        let canAsk = session.output.format == .text && Terminal.isInteractive
        try await model.askForGoal(through: canAsk ? sheets(on: session.output) : nil)
        return model
    }

    private static func sheets(on output: Output) -> SheetQueue {
        func write(_ text: String) {
            try? output.print("\n" + text)
            try? output.flush()
        }
        guard Terminal.isInteractive else {
            return SheetQueue(presenter: TerminalPresenter(write: write, ask: nil))
        }
        return SheetQueue(presenter: TerminalPresenter(write: write) { await Terminal.ask($0) })
    }

    // MARK: - The day and its goal

    private static func show(_ session: Session) async throws {
        let output = session.output
        let moment = try await session.moment("on")
        let paid = try await unlessStoreIsUnwritable(session) { try await Self.model(session) }
        let model = if let paid { paid } else { try await unpaidModel(session) }
        let shown =
            session.timeZone == nil ? model : try await .loaded(from: session.store, pays: false)
        var day: Day?
        if let moment {
            day = try await session.store.calendar().day(of: moment)
        }
        let report = WalkReport(shown, on: day)

        guard output.format != .json else { return try output.print(json: report.json) }
        guard !report.history.days.isEmpty else {
            return try output.print(
                """
                Walk has no steps or distance yet. \
                `genki import` reads an Apple Health export, or GPX, TCX and FIT files.
                """)
        }
        try output.print(WalkScreen(report: report, style: output.style).text)
        if day == nil, paid != nil {
            try await unlessStoreIsUnwritable(session) { try await celebrate(model, on: output) }
        }
    }

    private static func unpaidModel(_ session: Session) async throws -> WalkModel {
        let model = try await WalkModel.loaded(from: session.storeInItsOwnZone, pays: false)
        try model.previewPayment(of: model)
        return model
    }

    /// The day can be shown on a full or read-only disk too. Its coins are paid later.
    @discardableResult
    private static func unlessStoreIsUnwritable<Value>(
        _ session: Session, _ write: () async throws -> Value
    ) async throws -> Value? {
        do {
            return try await write()
        } catch let error as HealthError where error.meansNothingCanBeWritten {
            session.output.remark("warning: \(error) Coins are shown and not saved.")
            return nil
        }
    }

    private static func celebrate(_ model: WalkModel, on output: Output) async throws {
        let offeredBefore = model.record.settings.offeredDay
        try await model.celebrate(through: sheets(on: output))
        let wasMenuOffered = model.record.settings.offeredDay != offeredBefore
        if wasMenuOffered, model.record.menuState(in: model.history) == .unlocked {
            try output.print("   `genki walk menu done` finishes it at any time today.")
        }
    }

    private static func goal(_ session: Session) async throws {
        let model = try await WalkModel.loaded(from: session.storeInItsOwnZone)
        let unit = model.record.unit
        if let text = session.arguments.operand(0) {
            let meters = try checkingUsage { try Goals.meters(from: text, in: unit) }
            try await model.setGoal(meters, from: firstDay(ofGoalIn: model, session))
        }
        let report = WalkReport(model)
        var lines = ["Your daily goal is \(unit.distanceText(report.day.goal))."]
        for change in model.record.settings.goals.changes {
            lines.append("  \(unit.distanceText(change.meters)) from \(change.day)")
        }
        try session.output.reply(json: report.goalJSON, text: lines.joined(separator: "\n"))
    }

    /// Nil for all time, which is also what a person's very first goal holds for.
    private static func firstDay(ofGoalIn model: WalkModel, _ session: Session) async throws -> Day?
    {
        if session.arguments["from"] == "start" { return nil }
        if let moment = try await session.moment("from") {
            return try await session.storeInItsOwnZone.calendar().day(of: moment)
        }
        return model.needsGoal ? nil : model.record.today
    }

    // MARK: - Coins and rewards

    private static func listAchievements(_ session: Session) async throws {
        try session.output.list(
            WalkReport(await model(session)).achievements,
            columns: [
                Column("Achievement") { $0.achievement.title },
                Column(number: "Coins") { $0.achievement.coins.grouped },
                Column(number: "Earned") { $0.times > 0 ? "× \($0.times.grouped)" : noValue },
            ])
    }

    private static func listLedger(_ session: Session) async throws {
        try session.output.list(
            WalkReport(await model(session)).ledger, empty: "No coins yet.",
            columns: [
                Column("Day") { $0.day.description },
                Column(number: "Coins") { $0.coins.grouped },
                Column("Kind") { $0.kind.rawValue },
                Column("For") { $0.achievement?.title ?? $0.name },
            ])
    }

    private static func listRewards(_ session: Session) async throws {
        let report = WalkReport(try await model(session))
        if session.output.format == .text {
            try session.output.print("You have \(report.coins.counted("coin")).")
        }
        try session.output.list(
            report.rewards, empty: "No rewards yet. Try: genki walk reward add \"a Switch\" 5000",
            columns: [
                Column("Reward") { $0.reward.name },
                Column(number: "Coins") { $0.reward.coins.grouped },
                Column(number: "Progress") { $0.isAffordable ? "ready" : $0.fraction.percentText },
            ])
    }

    private static func addReward(_ session: Session) async throws {
        let operands = session.arguments.operands
        let coins = Int(operands[1].replacing(",", with: ""))
        let reward = Reward(operands[0], coins: coins ?? 0)
        try checkingUsage(reward.validate)
        try await model(session).add(reward)
        try await listRewards(session)
    }

    private static func removeReward(_ session: Session) async throws {
        try await model(session).removeReward(named: session.arguments.operands[0])
        try await listRewards(session)
    }

    private static func redeem(_ session: Session) async throws {
        let model = try await model(session)
        let reward = try await model.redeem(session.arguments.operands[0])
        let coinsLeft = model.record.ledger.balance
        try session.output.reply(
            json: ["redeemed": reward.name, "cost": reward.coins, "coins": coinsLeft],
            text: "🎁 Enjoy: \(reward.name). You have \(coinsLeft.counted("coin")) left.")
    }

    // MARK: - The strength menu

    private static func menu(_ session: Session) async throws {
        let model = try await model(session)
        var counts: [StrengthMenu.Exercise: Int] = [:]
        for exercise in StrengthMenu.Exercise.allCases {
            counts[exercise] = try session.arguments.integer(
                exercise.optionName, in: StrengthMenu.allowedCounts)
        }
        if !counts.isEmpty {
            try await model.setMenu(counts)
        }
        try showMenu(of: model, on: session.output)
    }

    private static func finishMenu(_ session: Session) async throws {
        let model = try await model(session)
        try await model.finishMenu()
        try showMenu(of: model, on: session.output)
    }

    private static func showMenu(of model: WalkModel, on output: Output) throws {
        let advice =
            switch model.record.menuState(in: model.history) {
            case .locked: "Walking today's goal unlocks it."
            case .unlocked: "It is unlocked: `genki walk menu done` finishes it."
            case .finished: "Finished for today."
            }
        try output.reply(
            json: WalkReport(model).menuJSON,
            text: "💪 \(model.record.settings.menu.list). \(advice)")
    }
}

extension StrengthMenu.Exercise {
    /// `back-extensions`.
    fileprivate var optionName: String { title.lowercased().replacing(" ", with: "-") }
}
