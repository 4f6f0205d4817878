import Caffeine
import CommandTable
import HealthCore

enum ShellCommands {
    static let all: [Command<Action>] = [
        Command(
            "completions SHELL", "Print the completion script for bash, zsh or fish",
            examples: ["completions bash >> ~/.bashrc"]
        ) { session in
            guard let script = Genki.program.completionScript(for: session.arguments.operands[0])
            else {
                throw UsageError("SHELL is bash, zsh or fish.")
            }
            try session.print(script)
        },
        Command(
            "complete [WORD...]",
            "Print what may follow some words; the completion scripts call this"
        ) { session in
            let words = session.arguments.operands
            let found = Genki.program.completions(after: words.dropLast(), prefix: words.last ?? "")
            { placeholder in
                placeholder.contains("TYPE")
                    ? SampleType.all.map(\.name)
                    : placeholder.contains("DRINK") ? Drink.standard.map(\.name.folded) : []
            }
            for word in found { try session.print(word) }
        },
        Command("manual", "Print the man page", examples: ["manual | man -l -"]) {
            try $0.print(Genki.program.manual)
        },
    ]
}
