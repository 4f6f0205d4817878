import CommandTable
import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Platform
import Reports
import Wording

enum SampleCommands {
    static let all: [Command<Action>] = [
        Command(
            "add TYPE VALUE [UNIT]", "Save a sample that you type in",
            options: [
                Option("at", "M", "When it started. Default: now"),
                Option("end", "M", "When it ended"),
            ],
            examples: [
                "add weight 62.5 kg", "add steps 800 --at 08:00 --end 08:10", "add headache mild",
            ], add),
        Command(
            "delete UUID...", "Delete samples; later imports do not bring them back",
            examples: ["delete 0f6c…"], delete
        ),
        Command(
            "watch [TYPE]", "Print today's figure whenever it changes; with no type, every change",
            options: Option.range + [
                Option(
                    "by", choices: StatisticsQuestion.periods.map(\.key),
                    "The length of an interval. Default: day"),
                .unit,
            ],
            examples: ["watch steps", "watch --json"], watch),
    ]

    @MainActor private static func add(_ session: Session) async throws {
        let operands = session.arguments.operands
        let (type, preferred) = try await session.ask { snapshot in
            let type = try snapshot.type(named: operands[0])
            return (type, try snapshot.preferredUnit(for: type))
        }
        let start = try await session.moment("at") ?? session.store.now.wholeSecond
        let sample = try usage { [end = try await session.moment("end")] in
            try Sample(
                typedIn: operands[1],
                unit: session.arguments.operand(2).map { HealthUnit($0) } ?? preferred, of: type,
                from: start, to: end ?? start)
        }
        try await session.store.save(sample)
        try session.reply(
            ["uuid": sample.id.text],
            "Saved \(type.title.lowercasingFirst) \(sample.valueText) as \(sample.id.text)")
    }

    @MainActor private static func delete(_ session: Session) async throws {
        let ids = Set(try session.arguments.operands.map(uuid))
        try await session.store.delete(Array(ids))
        try session.reply(["deleted": ids.count], "Deleted \(ids.count.counted("sample")).")
    }

    @MainActor private static func watch(_ session: Session) async throws {
        let (store, arguments) = (try session.store, session.arguments)
        try await Signals.cancelling(exitStatusWhenStuck: 0) {
            guard let type = arguments.operand(0) else {
                return try await watchChanges(store, session)
            }
            var question = StatisticsQuestion(type: type)
            (question.from, question.to, question.by) = (
                arguments["from"] ?? "today", arguments["to"] ?? "today", arguments["by"] ?? "day"
            )
            question.options.unit = arguments["unit"].map { HealthUnit($0) }
            var (updates, last) = (store.commitsAndMinutes().makeAsyncIterator(), JSON.null)
            repeat {
                let answer = try await session.ask { [question] in try question.answer(from: $0) }
                guard answer.json != last else { continue }
                last = answer.json
                let figures = answer.intervals.map { $0.value.map(answer.unit.text) ?? noValue }
                    .joined(separator: "  ")
                try session.reply(
                    last,
                    "\(answer.calendar.clockText(store.now))  \(answer.type.title): \(figures)")
                try session.output.flush()
            } while await updates.next(isolation: #isolation) != nil
        }
    }

    @MainActor private static func watchChanges(_ store: HealthStore, _ session: Session)
        async throws
    {
        let (calendar, anchor) = (try await store.calendar(), try await store.latestAnchor())
        session.warn("Watching for changes. Ctrl-C stops.")
        for try await page in store.liveChanges(since: anchor)
        where !(page.added.isEmpty && page.deleted.isEmpty) {
            let lines =
                page.added.map {
                    "+ \(calendar.shortText($0.start))  \($0.type.name)  \($0.valueText)"
                }
                + page.deleted.map { "- \($0.type.name)  \($0.id.text)" }
            try session.reply(page.json(in: calendar), lines.joined(separator: "\n"))
            try session.output.flush()
        }
    }
}
