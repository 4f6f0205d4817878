import CommandTable
import Console
import HealthCore
import HealthJSON
import JSONText
import Presentation
import Reports
import Walk
import WalkStorage
import Wording

enum WalkCommands {
    static let all: [Command<Action>] = [
        Command(
            "walk", "Today's distance against your goal, with streaks and coins",
            options: [Option("on", "DATE", "Another day")],
            examples: ["walk", "walk --on 2024-05-01 --json"], show),
        Command(
            "walk goal [DISTANCE]", "Show or set the daily goal",
            options: [
                Option(
                    "from", "DATE", "The first day it holds; `start` for all time. Default: today")
            ],
            examples: ["walk goal 8km", "walk goal 5mi --from 2024-01-01"], goal),
        Command(
            "walk achievements", "List what earns coins, and how often you have", options: [.csv]
        ) { session in
            let ledger = try await ready(session).record.ledger
            try session.list(
                Achievement.all, keys: ["name", "title", "coins", "times"],
                json: {
                    [
                        "name": $0.name, "title": $0.title, "coins": $0.coins,
                        "times": ledger.timesEarned($0),
                    ]
                },
                empty: "",
                columns: [
                    Column("Achievement", \.title), Column(number: "Coins") { $0.coins.grouped },
                    Column(number: "Earned") {
                        ledger.timesEarned($0) > 0 ? "× \(ledger.timesEarned($0).grouped)" : noValue
                    },
                ])
        },
        Command("walk reward", "List your rewards and how close you are", options: [.csv]) {
            try rewards(await ready($0), $0)
        },
        Command(
            "walk reward add NAME COINS", "Promise yourself something",
            examples: ["walk reward add \"a Switch\" 5000"]
        ) { session in
            let reward = Reward(
                session.arguments.operands[0],
                coins: Int(session.arguments.operands[1].replacing(",", with: "")) ?? 0)
            try usage(reward.validate)
            let model = try await ready(session)
            try await model.add(reward)
            try rewards(model, session)
        },
        Command("walk reward remove NAME", "Drop a reward") { session in
            let model = try await ready(session)
            try await model.removeReward(named: session.arguments.operands[0])
            try rewards(model, session)
        },
        Command(
            "walk redeem NAME", "Spend coins on a reward", examples: ["walk redeem \"a Switch\""]
        ) { session in
            let model = try await ready(session)
            let (reward, left) = (
                try await model.redeem(session.arguments.operands[0]), model.record.ledger.balance
            )
            try session.reply(
                ["redeemed": reward.name, "cost": reward.coins, "coins": left],
                "🎁 Enjoy: \(reward.name). You have \(left.counted("coin")) left.")
        },
        Command("walk history", "List every coin that came and went", options: [.csv]) { session in
            try session.list(
                await ready(session).record.ledger.entries,
                keys: ["id", "date", "kind", "name", "coins"],
                json: {
                    [
                        "id": $0.id, "date": $0.day, "kind": $0.kind.rawValue, "name": $0.name,
                        "coins": $0.coins,
                    ]
                },
                empty: "No coins yet.",
                columns: [
                    Column("Day") { $0.day.description },
                    Column(number: "Coins") { $0.coins.grouped },
                    Column("Kind", \.kind.rawValue),
                    Column("For") { $0.achievement?.title ?? $0.name },
                ])
        },
        Command(
            "walk menu", "Show or edit the strength menu that the goal unlocks",
            options: StrengthMenu.Exercise.allCases.map { Option($0.option, "N", "How many") },
            examples: ["walk menu --push-ups 30"]
        ) { session in
            let model = try await ready(session)
            let counts = try StrengthMenu.Exercise.allCases.compactMap { exercise in
                try session.arguments.integer(exercise.option, in: 0...1000).map { (exercise, $0) }
            }
            if !counts.isEmpty { try await model.setMenu(Dictionary(uniqueKeysWithValues: counts)) }
            try menu(model, session)
        },
        Command("walk menu done", "Finish today's strength menu, which saves a workout") {
            session in
            let model = try await ready(session)
            try await model.finishMenu()
            try menu(model, session)
        },
    ]

    /// The model, with the goal chosen and everything paid.
    @MainActor private static func ready(_ session: Session) async throws -> WalkModel {
        let model = try session.walkModel()
        try await model.refresh()
        try await model.askForGoal(
            through: session.wantsText && Terminal.isInteractive ? sheets(session) : nil)
        return model
    }

    @MainActor private static func sheets(_ session: Session) -> SheetQueue {
        func write(_ text: String) {
            try? session.print("\n" + text)
            try? session.output.flush()
        }
        return SheetQueue(
            presenter: TerminalPresenter(
                write: write, ask: Terminal.isInteractive ? { await Terminal.ask($0) } : nil))
    }

    @MainActor private static func show(_ session: Session) async throws {
        let moment = try await session.moment("on")
        let model = try await ready(session)
        let day = try await session.store.read { snapshot in
            try snapshot.calendar().day(of: moment ?? snapshot.now)
        }
        // Coins are paid by the store's own days, whatever --tz shows.
        let shown =
            session.timeZone == nil ? model : WalkModel(log: StoreWalkLog(try session.store))
        if shown !== model { try await shown.refresh(pays: false) }
        guard !session.wantsJSON else { return try session.output.write(line: shown.json(on: day)) }
        guard !shown.history.days.isEmpty else {
            return try session.print(
                "Walk has no steps or distance yet. `genki import` reads an Apple Health export, or GPX, TCX and FIT files."
            )
        }
        try WalkScreen(record: shown.record, history: shown.history, style: session.style).lines(
            on: day
        ).forEach(
            session.print)
        if moment == nil { try await model.celebrate(through: sheets(session)) }
    }

    @MainActor private static func goal(_ session: Session) async throws {
        let model = try session.walkModel()
        try await model.refresh()
        if let text = session.arguments.operand(0) {
            let meters = try usage { try Goals.meters(from: text, in: model.record.unit) }
            guard Goals.allowed.contains(meters) else {
                throw UsageError("The goal must be from 0.1 to 200 km.")
            }
            let isForAllTime =
                session.arguments["from"] == "start"
                || (model.needsGoal && !session.arguments.has("from"))
            let from = isForAllTime ? nil : try await session.moment("from")
            try await model.setGoal(
                meters,
                from: isForAllTime
                    ? nil : session.storeInItsOwnZone.calendar().day(of: from ?? session.store.now))
        }
        let (goals, unit) = (model.record.settings.goals, model.record.unit)
        let (now, changes) = (
            goals.goal(on: model.record.today), goals.changes.sorted { $0.key < $1.key }
        )
        try session.reply(
            ["goal": now, "changes": changes.map { ["from": $0.key, "goal": $0.value] as JSON }],
            "Your daily goal is \(unit.distanceText(now))."
                + changes.map { "\n  \(unit.distanceText($0.value)) from \($0.key)" }.joined())
    }

    @MainActor private static func rewards(_ model: WalkModel, _ session: Session) throws {
        let balance = model.record.ledger.balance
        if session.wantsText { try session.print("You have \(balance.counted("coin")).") }
        try session.list(
            model.record.rewards, keys: ["name", "coins", "progress"],
            json: { ["name": $0.name, "coins": $0.coins, "progress": $0.progress(with: balance)] },
            empty: "No rewards yet. Try: genki walk reward add \"a Switch\" 5000",
            columns: [
                Column("Reward", \.name), Column(number: "Coins") { $0.coins.grouped },
                Column(number: "Progress") {
                    balance >= $0.coins ? "ready" : "\(Int($0.progress(with: balance) * 100))%"
                },
            ])
    }

    @MainActor private static func menu(_ model: WalkModel, _ session: Session) throws {
        let (menu, state) = (model.record.settings.menu, model.record.menuState(in: model.history))
        let advice =
            state == .locked
            ? "Walking today's goal unlocks it."
            : state == .unlocked
                ? "It is unlocked: `genki walk menu done` finishes it." : "Finished for today."
        try session.reply(
            .object(
                [JSON.Member("state", state.rawValue.json)]
                    + StrengthMenu.Exercise.allCases.map { JSON.Member($0.rawValue, menu[$0].json) }
            ),
            "💪 \(menu.list). \(advice)")
    }
}

extension StrengthMenu.Exercise {
    fileprivate var option: String { title.lowercased().replacing(" ", with: "-") }
}

extension Session {
    func walkModel() throws -> WalkModel { WalkModel(log: StoreWalkLog(try storeInItsOwnZone)) }
}
