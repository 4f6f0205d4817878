import CommandTable
import GenkiStore
import JSONText
import Platform
import Reports
import Wording

@MainActor
enum WatchCommand {
    static let all: [Command<Action>] = [
        Command(
            "watch [TYPE]", "Print today's figure whenever it changes; with no type, every change",
            options: [.from, .to, .interval, .unit], examples: ["watch steps", "watch --json"],
            run: run)
    ]

    private static func run(_ session: Session) async throws {
        try await Signals.cancelling(exitStatusWhenStuck: ExitStatus.done.rawValue) {
            if let type = session.arguments.operand(0) {
                try await watchFigures(of: type, session)
            } else {
                try await watchChanges(session)
            }
        }
    }

    private static func watchFigures(of type: String, _ session: Session) async throws {
        let arguments = session.arguments
        let range = TypedRange(from: arguments["from"] ?? "today", to: arguments["to"] ?? "today")
        var question = StatisticsQuestion(
            type: type, range: range, by: try .init(named: arguments["by"]))
        question.options.unit = arguments.unit

        var shown = JSON.null
        func showIfChanged() async throws {
            let report = try await session.ask(question.answer)
            guard report.json != shown else { return }
            shown = report.json
            let time = report.calendar.clockText(try session.store.now)
            let figures = report.intervals.map { $0.value.map(report.unit.text) ?? noValue }
            try session.output.reply(
                json: shown,
                text: "\(time)  \(report.type.title): \(figures.joined(separator: "  "))")
            try session.output.flush()
        }

        // Listening begins before the first read, so that no change falls between the two.
        let updates = try session.store.commitsAndMinutes()
        try await showIfChanged()
        for await _ in updates {
            try await showIfChanged()
        }
    }

    private static func watchChanges(_ session: Session) async throws {
        let store = try session.store
        let calendar = try await store.calendar()
        let anchor = try await store.latestAnchor()
        session.output.remark("Watching for changes. Ctrl-C stops.")
        for try await page in store.liveChanges(since: anchor) {
            var lines = page.added.map {
                "+ \(calendar.shortText($0.start))  \($0.type.name)  \($0.valueText)"
            }
            lines += page.deleted.map { "- \($0.type.name)  \($0.id.text)" }
            guard !lines.isEmpty else { continue }
            try session.output.reply(
                json: page.json(in: calendar), text: lines.joined(separator: "\n"))
            try session.output.flush()
        }
    }
}
