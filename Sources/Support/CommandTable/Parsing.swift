import Wording

extension Program {
    /// What a command line asks for.
    package enum Request {
        case run(Command<Action>, Arguments)
        case print(String)
    }

    /// Options may stand anywhere, also before the command's words.
    package func parse(_ given: [String]) throws -> Request {
        let line = sort(given)
        if line.wantsVersion { return .print("\(name) \(version)") }
        if line.wantsHelp { return .print(help(for: line.words)) }

        let command = try command(for: line)
        var arguments = Arguments(operands: line.operands)
        // A misspelt option leaves its value among the operands, so options are judged first.
        for given in line.options {
            let option = try option(for: given, of: command)
            arguments.values[option.name, default: []].append(given.value ?? "")
        }
        try check(line.operands, for: command)
        return .run(command, arguments)
    }

    private struct GivenOption {
        /// With its dashes.
        let name: String
        let value: String?
    }

    /// The arguments by their kind, not yet checked.
    private struct SortedLine {
        var words: [String] = []
        var operands: [String] = []
        var options: [GivenOption] = []
        var wantsHelp = false
        var wantsVersion = false
    }

    private func sort(_ given: [String]) -> SortedLine {
        var line = SortedLine()
        var rest = given[...]
        while let token = rest.popFirst() {
            switch token {
            case "--":
                line.operands += rest
                return line
            case "--help", "-h":
                line.wantsHelp = true
            case "help" where line.words.isEmpty && !line.wantsHelp:
                line.wantsHelp = true
            case "--version":
                line.wantsVersion = true
            case _ where looksLikeOption(token):
                line.options.append(option(token, valueFrom: &rest, after: line.words))
            case _ where line.operands.isEmpty && nextWords(after: line.words).contains(token):
                line.words.append(token)
            default:
                line.operands.append(token)
            }
        }
        return line
    }

    /// A lone dash is standard input, and `-5` is a number.
    private func looksLikeOption(_ token: String) -> Bool {
        token.hasPrefix("-") && token != "-" && Double(token) == nil
    }

    private func option(
        _ token: String, valueFrom rest: inout ArraySlice<String>, after words: [String]
    ) -> GivenOption {
        if let equals = token.firstIndex(of: "=") {
            return GivenOption(
                name: String(token[..<equals]), value: String(token[equals...].dropFirst()))
        }
        let candidates = commonOptions + commands(startingWith: words).flatMap(\.options)
        let takesValue = candidates.first { $0.isWritten(as: token) }?.takesValue ?? false
        return GivenOption(name: token, value: takesValue ? rest.popFirst() : nil)
    }

    private func command(for line: SortedLine) throws -> Command<Action> {
        let found = command(line.words)
        let next = nextWords(after: line.words)
        let seeHelp = "See `\(invocation(line.words)) --help`."
        let takesOperands = found?.operands.isEmpty == false
        if let word = line.operands.first, !next.isEmpty, !takesOperands {
            let typed = (line.words + [word]).joined(separator: " ")
            throw UsageError(
                "There is no command “\(typed)”.\(word.suggestion(from: next)) \(seeHelp)")
        }
        guard let found else {
            let typed = line.words.joined(separator: " ")
            throw UsageError("“\(typed)” needs one of: \(next.joined(separator: ", ")). \(seeHelp)")
        }
        return found
    }

    private func check(_ operands: [String], for command: Command<Action>) throws {
        let usage = "Usage: \(name) \(command.usage)"
        if let missing = command.requiredOperands.dropFirst(operands.count).first {
            throw UsageError("\(missing) is missing. \(usage)")
        }
        if let extra = operands.dropFirst(command.operands.count).first,
            !command.takesAnyNumberOfOperands
        {
            throw UsageError("“\(extra)” is one argument too many. \(usage)")
        }
    }

    private func option(for given: GivenOption, of command: Command<Action>) throws -> Option {
        let known = command.options + commonOptions
        guard let option = known.first(where: { $0.isWritten(as: given.name) }) else {
            let suggestion = given.name.suggestion(from: known.map(\.longForm))
            throw UsageError(
                "`\(invocation(command.words))` has no option \(given.name).\(suggestion)")
        }
        guard let placeholder = option.placeholder else {
            guard given.value == nil else { throw UsageError("\(given.name) takes no value.") }
            return option
        }
        guard let value = given.value else {
            throw UsageError("\(given.name) needs a value: \(placeholder).")
        }
        guard option.choices.isEmpty || option.choices.contains(value) else {
            let choices = option.choices.joined(separator: ", ")
            throw UsageError("\(given.name) takes \(choices), not “\(value)”.")
        }
        return option
    }
}
