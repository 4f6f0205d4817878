import HealthCore
import Wording

/// A program's commands, and the reading of its arguments.
package struct Program<Action: Sendable>: Sendable {
    package enum Request {
        case run(Command<Action>, Arguments)
        case print(String)
    }

    let name: String
    let version: String
    let summary: String
    let commonOptions: [Option]
    let sections: [(title: String, commands: [Command<Action>])]
    /// Paragraphs for the end of the help and the man page.
    let notes: [String]

    package init(
        name: String, version: String, summary: String, commonOptions: [Option],
        sections: [(title: String, commands: [Command<Action>])], notes: [String]
    ) {
        (self.name, self.version, self.summary, self.commonOptions, self.sections, self.notes) = (
            name, version, summary, commonOptions, sections, notes
        )
    }

    var commands: [Command<Action>] { sections.flatMap(\.commands) }

    /// Options may stand anywhere, also before the command's words.
    package func parse(_ given: [String]) throws -> Request {
        var (rest, words, arguments) = (given[...], [String](), Arguments())
        var (wantsHelp, optionsEnded) = (false, false)
        var pending: [(name: String, value: String?)] = []
        while let token = rest.popFirst() {
            let isOption =
                !optionsEnded && token.count > 1 && token.hasPrefix("-") && Double(token) == nil
            if !isOption {
                if words.isEmpty, token == "help", !wantsHelp {
                    wantsHelp = true
                } else if arguments.operands.isEmpty, !optionsEnded,
                    nextWords(after: words).contains(token)
                {
                    words.append(token)
                } else {
                    arguments.operands.append(token)
                }
            } else if token == "--" {
                optionsEnded = true
            } else if token == "--help" || token == "-h" {
                wantsHelp = true
            } else if token == "--version" {
                return .print("\(name) \(version)")
            } else {
                let parts = token.split(
                    separator: "=", maxSplits: 1, omittingEmptySubsequences: false
                ).map(String.init)
                let candidates =
                    commonOptions
                    + commands.filter { $0.words.starts(with: words) }.flatMap(\.options)
                let takesValue = option(parts[0], among: candidates)?.placeholder != nil
                pending.append(
                    (parts[0], parts.count == 2 ? parts[1] : takesValue ? rest.popFirst() : nil))
            }
        }
        if wantsHelp { return .print(help(for: words)) }
        let command = try command(for: words, operands: arguments.operands)
        // A misspelt option leaves its value among the operands, so options are judged first.
        for (name, value) in pending {
            let option = try validated(name, value, for: command)
            arguments.values[option.name, default: []].append(value ?? "")
        }
        try check(arguments.operands, for: command)
        return .run(command, arguments)
    }

    func nextWords(after words: [String]) -> [String] {
        commands.filter { $0.words.count > words.count && $0.words.starts(with: words) }.map {
            $0.words[words.count]
        }
        .reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }

    private func command(for words: [String], operands: [String]) throws -> Command<Action> {
        let (found, next) = (commands.first { $0.words == words }, nextWords(after: words))
        let hint = " See `\(([name] + words).joined(separator: " ")) --help`."
        if let first = operands.first, !next.isEmpty, found?.operands.isEmpty ?? true {
            throw UsageError(
                "There is no command “\((words + [first]).joined(separator: " "))”.\(first.suggestion(from: next))\(hint)"
            )
        }
        guard let command = found else {
            throw UsageError(
                "“\(words.joined(separator: " "))” needs one of: \(next.joined(separator: ", ")).\(hint)"
            )
        }
        return command
    }

    private func check(_ operands: [String], for command: Command<Action>) throws {
        let required = command.operands.filter { !$0.hasPrefix("[") }
        guard operands.count >= required.count else {
            throw UsageError(
                "\(required[operands.count]) is missing. Usage: \(name) \(command.usage)")
        }
        guard operands.count <= command.operands.count || command.usage.contains("...") else {
            throw UsageError(
                "“\(operands[command.operands.count])” is one argument too many. Usage: \(name) \(command.usage)"
            )
        }
    }

    private func validated(_ given: String, _ value: String?, for command: Command<Action>) throws
        -> Option
    {
        let known = command.options + commonOptions
        guard let option = option(given, among: known) else {
            throw UsageError(
                "`\(([name] + command.words).joined(separator: " "))` has no option \(given).\(given.suggestion(from: known.map { "--" + $0.name }))"
            )
        }
        guard (option.placeholder == nil) == (value == nil) else {
            throw UsageError(
                option.placeholder.map { "\(given) needs a value: \($0)." }
                    ?? "\(given) takes no value.")
        }
        guard option.choices.isEmpty || option.choices.contains(value ?? "") else {
            throw UsageError(
                "\(given) takes \(option.choices.joined(separator: ", ")), not “\(value ?? "")”.")
        }
        return option
    }

    private func option(_ given: String, among options: [Option]) -> Option? {
        options.first { given == "--" + $0.name || given == $0.letter.map { "-\($0)" } }
    }
}
