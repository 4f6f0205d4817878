import CommandTable
import Reports
import Walk
import Wording

@MainActor
enum MenuCommands {
    static let all: [Command<Action>] = [
        Command(
            "walk menu", "Show or edit the strength menu that the goal unlocks",
            options: Exercise.standard.map { Option($0.optionName, "N", "How many") },
            examples: ["walk menu --push-ups 30"], run: setCounts),
        Command(
            "walk menu add NAME COUNT", "Add an exercise of your own, or change its count",
            examples: ["walk menu add Lunges 16"], run: add),
        Command("walk menu remove NAME", "Take an exercise off the menu", run: remove),
        Command("walk menu start", "Go through today's strength menu, set by set", run: start),
        Command(
            "walk menu done", "Finish today's strength menu, which saves a workout", run: finish),
    ]

    private static func setCounts(_ session: Session) async throws {
        let model = try await session.walk()
        var counts: [Exercise: Int] = [:]
        for exercise in Exercise.standard {
            counts[exercise] = try session.arguments.integer(
                exercise.optionName, in: StrengthMenu.allowedCounts)
        }
        if !counts.isEmpty {
            try await model.setMenu(counts)
        }
        try show(model, on: session.output)
    }

    private static func add(_ session: Session) async throws {
        let operands = session.arguments.operands
        guard let count = Int(operands[1]), StrengthMenu.allowedCounts.contains(count) else {
            throw UsageError("COUNT must be a whole number \(StrengthMenu.allowedCounts.text).")
        }
        _ = try checkingUsage { try Exercise(own: operands[0]) }
        let model = try await session.walk()
        try await model.addExercise(named: operands[0], count: count)
        try show(model, on: session.output)
    }

    private static func remove(_ session: Session) async throws {
        let model = try await session.walk()
        try await model.removeExercise(named: session.arguments.operands[0])
        try show(model, on: session.output)
    }

    private static func start(_ session: Session) async throws {
        guard session.canAsk else {
            throw UsageError(
                "This needs a terminal. `genki walk menu done` finishes the menu at once.")
        }
        let model = try await session.walk()
        try await model.guideThroughMenu(on: session.output.sheets)
        try session.output.print()
        try show(model, on: session.output)
    }

    private static func finish(_ session: Session) async throws {
        let model = try await session.walk()
        try await model.finishMenu()
        try show(model, on: session.output)
    }

    private static func show(_ model: WalkModel, on output: Output) throws {
        let report = WalkReport(model)
        let lines = [
            "💪 \(model.record.todaysMenu.list).", state(in: report), growth(in: model.record),
        ]
        try output.reply(json: report.menuJSON, text: lines.joined(separator: "\n   "))
    }

    private static func state(in report: WalkReport) -> String {
        switch report.menuState {
        case .locked where report.day.reachedGoal:
            "Typed distance does not unlock it, since no device measured it."
        case .locked: "Walking today's goal unlocks it."
        case .unlocked: "It is unlocked: `genki walk menu start`, or `genki walk menu done`."
        case .finished: "Finished for today."
        }
    }

    private static func growth(in record: WalkRecord) -> String {
        switch record.settings.menuProgress.trend(on: record.today) {
        case .eased: "It is lighter after your break."
        case .grows(afterFinishes: 0): "It grows tomorrow."
        case .grows(let finishes): "Finish it \(finishes.counted("more time")), and it grows."
        case .fullyGrown: "It has grown to twice the counts that you set."
        }
    }
}

extension Exercise {
    /// `back-extensions`.
    fileprivate var optionName: String { title.lowercased().replacing(" ", with: "-") }
}
