import CommandTable
import JSONText
import Reports
import Walk
import Wording

@MainActor
enum CoinCommands {
    static let all: [Command<Action>] = [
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
    ]

    private static func listAchievements(_ session: Session) async throws {
        try session.output.list(
            WalkReport(await session.walk()).achievements,
            columns: [
                Column("Achievement") { $0.achievement.title },
                Column(number: "Coins") { $0.achievement.coins.grouped },
                Column(number: "Earned") { $0.times > 0 ? "× \($0.times.grouped)" : noValue },
            ])
    }

    private static func listLedger(_ session: Session) async throws {
        try session.output.list(
            WalkReport(await session.walk()).ledger, empty: "No coins yet.",
            columns: [
                Column("Day") { $0.day.description },
                Column(number: "Coins") { $0.coins.grouped },
                Column("Kind") { $0.kind.rawValue },
                Column("For") { $0.achievement?.title ?? $0.name },
            ])
    }

    private static func listRewards(_ session: Session) async throws {
        let report = WalkReport(try await session.walk())
        if session.output.format == .text {
            try session.output.print("You have \(report.coins.counted("coin")).")
        }
        try session.output.list(
            report.rewards, empty: "No rewards yet. Try: genki walk reward add \"a Switch\" 5000",
            columns: [
                Column("Reward") { $0.reward.name },
                Column(number: "Coins") { $0.reward.coins.grouped },
                Column(number: "Progress") { $0.isAffordable ? "ready" : $0.fraction.percentText },
                Column("At this rate") { $0.expectedDay?.description ?? "" },
            ])
    }

    private static func addReward(_ session: Session) async throws {
        let operands = session.arguments.operands
        let coins = Int(operands[1].replacing(",", with: ""))
        let reward = Reward(operands[0], coins: coins ?? 0)
        try checkingUsage(reward.validate)
        try await session.walk().add(reward)
        try await listRewards(session)
    }

    private static func removeReward(_ session: Session) async throws {
        try await session.walk().removeReward(named: session.arguments.operands[0])
        try await listRewards(session)
    }

    private static func redeem(_ session: Session) async throws {
        let model = try await session.walk()
        let reward = try await model.redeem(session.arguments.operands[0])
        let coinsLeft = model.record.ledger.balance
        try session.output.reply(
            json: ["redeemed": reward.name, "cost": reward.coins, "coins": coinsLeft],
            text: "🎁 Enjoy: \(reward.name). You have \(coinsLeft.counted("coin")) left.")
    }
}
