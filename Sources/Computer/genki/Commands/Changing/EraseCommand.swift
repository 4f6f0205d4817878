import CommandTable
import Console
import GenkiStore
import JSONText
import Reports
import Wording

@MainActor
enum EraseCommand {
    static let all: [Command<Action>] = [
        Command(
            "erase [TYPE]",
            "Remove data for good; with no type or option, only what was deleted or undone",
            options: [
                Option("source", "NAME", "Only this source's"), .from, .to,
                Option(flag: "yes", "Do not ask first"),
            ],
            examples: ["erase --yes", "erase weight --to 2020-12-31 --yes"],
            run: run)
    ]

    private static let limits = """
        Earlier backups and other stores keep their copies, \
        and importing the same data again brings it back.
        """

    private static func run(_ session: Session) async throws {
        let arguments = session.arguments
        let erasure = try await session.ask {
            try $0.erasure(
                ofType: arguments.operand(0), source: arguments["source"], in: arguments.range)
        }
        if !arguments.has("yes") {
            try await confirm(session.store.count(erasure), chosenBy: arguments)
        }
        let counts = try await session.store.erase(erasure)
        try session.output.reply(json: counts.json, text: "Erased \(text(of: counts)).")
        session.output.remark(limits)
    }

    private static func confirm(_ counts: ErasureCounts, chosenBy arguments: Arguments) async throws
    {
        let choices = [
            arguments.operand(0).map { "of the type \($0)" },
            arguments["source"].map { "by \($0)" },
            arguments["from"].map { "from \($0)" },
            arguments["to"].map { "to \($0)" },
        ].compactMap(\.self)
        var plan = "This erases \(text(of: counts)), for good."
        if !choices.isEmpty {
            plan += " You chose all \(choices.joined(separator: " "))."
        }
        guard Terminal.isInteractive else {
            throw UsageError("\(plan) Nothing was erased yet: add --yes to go ahead.")
        }
        guard await Terminal.confirm("\(plan.printable)\n\(limits)\nErase?") else {
            throw HealthError(.invalid, "Nothing was erased.")
        }
    }

    private static func text(of counts: ErasureCounts) -> String {
        var text = (counts.shown + counts.hidden).counted("sample")
        if counts.hidden > 0 {
            text += " (\(counts.hidden.grouped) already deleted, undone or hidden)"
        }
        if counts.rings > 0 {
            text += " and the rings of \(counts.rings.counted("day"))"
        }
        if !counts.copies.isEmpty {
            text += ", and the whole of \(counts.copies.joined(separator: ", "))"
        }
        return text
    }
}
