import CommandTable
import GenkiStore
import JSONText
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
            "walk speed", "Your time for each 10 km, and your best efforts",
            examples: ["walk speed"], run: speed),
        Command(
            "walk rest [on|off]", "Let one missed day in each week keep the streak",
            examples: ["walk rest on"], run: rest),
        Command(
            "walk add DISTANCE MINUTES",
            "Type in a walk that no device recorded; it earns no coins",
            options: [Option("at", "M", "When it started. Default: it has just ended")],
            examples: ["walk add 3km 40", "walk add 5km 60 --at 3h"], run: addWalk),
    ]

    private static func show(_ session: Session) async throws {
        let output = session.output
        let moment = try await session.moment("on")
        let paid = try await unlessStoreIsUnwritable(session) { try await session.walk() }
        let model = if let paid { paid } else { try await unpaidModel(session) }
        let shown =
            session.timeZone == nil ? model : try await .loaded(from: session.store, pays: false)
        var day: Day?
        if let moment {
            day = try await session.store.calendar().day(of: moment)
        }
        let report = WalkReport(shown, on: day)

        guard output.format != .json else { return try output.print(json: report.jsonWithOutlook) }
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
        try await model.celebrate(through: output.sheets)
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
        guard let from = session.arguments["from"] else {
            return model.needsGoal ? nil : model.record.today
        }
        let moment = try await session.ask { try $0.calendar().bound(from, now: $0.now) }
        return try await session.storeInItsOwnZone.calendar().day(of: moment)
    }

    private static func speed(_ session: Session) async throws {
        let report = WalkReport(try await .loaded(from: session.store, pays: false))
        let output = session.output
        guard output.format != .json else { return try output.print(json: report.speedJSON) }
        guard !report.speeds.isEmpty else {
            return output.remark(
                "Speeds come from the routes of walks and runs, and there are none yet.")
        }
        let screens = report.speeds.map {
            SpeedScreen(speeds: $0, unit: report.record.unit, style: output.style)
        }
        try output.print(screens.map(\.text).joined(separator: "\n\n"))
    }

    private static func rest(_ session: Session) async throws {
        let word = session.arguments.operand(0)
        if let word, word != "on", word != "off" {
            throw UsageError("Write on or off, not “\(word)”.")
        }
        let model = try await session.walk()
        if let word {
            try await model.allowRestDay(word == "on")
        }
        let isAllowed = model.record.settings.allowsRestDay
        let rule =
            isAllowed
            ? "One missed day from Monday to Sunday keeps your streak."
            : "A missed day ends your streak."
        let streak = WalkReport(model).streak
        try session.output.reply(
            json: ["restDay": isAllowed, "streak": streak],
            text: "\(rule) It is \(streak.counted("day")) long.")
    }

    private static func addWalk(_ session: Session) async throws {
        let operands = session.arguments.operands
        let model = try await WalkModel.loaded(from: session.store, pays: false)
        let unit = model.record.unit
        let minutes = try Double(argument: operands[1], called: "MINUTES")
        let walk = try checkingUsage {
            try TypedWalk(meters: unit.distance(typedAs: operands[0]), minutes: minutes)
        }
        let workout = try await model.add(walk, startingAt: session.moment("at"))
        let start = try await session.store.calendar().shortText(workout.start)
        try session.output.reply(
            json: ["uuid": workout.id.text],
            text: """
                Saved a walk of \(unit.distanceText(walk.meters)) from \(start) as \
                \(workout.id.shortText).
                It counts toward the goal, and earns no coins, since no device measured it.
                """)
    }
}
