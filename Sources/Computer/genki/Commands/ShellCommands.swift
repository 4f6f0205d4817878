import Caffeine
import CommandTable
import HealthCore

@MainActor
enum ShellCommands {
    static let all: [Command<Action>] = [
        Command(
            "completions SHELL", "Print the completion script for bash, zsh or fish",
            examples: ["completions bash >> ~/.bashrc"], run: printScript),
        Command(
            "complete [WORD...]",
            "Print what may follow some words; the completion scripts call this",
            run: complete),
        Command(
            "manual", "Print the man page", examples: ["manual | man -l -"],
            run: { try $0.output.print(Genki.program.manual) }),
    ]

    private static func printScript(_ session: Session) throws {
        guard let script = Genki.program.completionScript(for: session.arguments.operands[0]) else {
            throw UsageError("SHELL is bash, zsh or fish.")
        }
        try session.output.print(script)
    }

    private static func complete(_ session: Session) throws {
        let words = session.arguments.operands
        let found = Genki.program.completions(
            after: words.dropLast(), prefix: words.last ?? "", values: values)
        for word in found {
            try session.output.print(word)
        }
    }

    private static func values(for placeholder: String) -> [String] {
        if placeholder.contains("TYPE") { return SampleType.all.map(\.name) }
        if placeholder.contains("DRINK") { return Drink.standard.map(\.name.folded) }
        return []
    }
}
