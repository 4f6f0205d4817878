import Foundation

extension Program {
    /// The overview for no words; else the command and those below it.
    func help(for words: [String]) -> String {
        guard !words.isEmpty else {
            let lists = sections.map { section in
                "\(section.title):\n"
                    + columns(
                        section.commands.filter { $0.words.count == 1 || isFirstOfGroup($0) }.map {
                            ($0.words[0], $0.summary)
                        })
            }
            let usage =
                "Usage: \(name) [COMMAND] [OPTIONS]\n`\(name) COMMAND --help` explains a command, with examples."
            return
                (["\(name): \(summary)", usage] + lists + [
                    "Options for every command:\n"
                        + columns(commonOptions.map { ($0.synopsis, $0.help) })
                ] + notes).joined(separator: "\n\n")
        }
        let family = commands.filter { $0.words.starts(with: words) }
        let (own, below) = (family.first { $0.words == words }, family.filter { $0.words != words })
        let examples = family.flatMap(\.examples)
        let parts = [
            own.map { "Usage: \(name) \($0.usage) [OPTIONS]\n\n\($0.summary)" },
            below.isEmpty ? nil : "Commands:\n" + columns(below.map { ($0.usage, $0.summary) }),
            "Options:\n"
                + columns(((own?.options ?? []) + commonOptions).map { ($0.synopsis, $0.help) }),
            examples.isEmpty
                ? nil : "Examples:\n" + examples.map { "  \(name) \($0)" }.joined(separator: "\n"),
        ]
        return parts.compactMap { $0 }.joined(separator: "\n\n")
    }

    /// The manual page, in roff.
    package var manual: String {
        func plain(_ text: String) -> String {
            "\\&" + text.replacing("\\", with: "\\e").replacing("-", with: "\\-")
        }
        func list(_ options: [Option]) -> [String] {
            options.flatMap { [".TP", ".B " + plain($0.synopsis), plain($0.help)] }
        }
        var lines = [
            ".TH \(name.uppercased()) 1 \"\" \"\(name) \(version)\"", ".SH NAME",
            "\(name) \\- \(summary)",
            ".SH SYNOPSIS", ".B \(name)", "[COMMAND] [OPTIONS]",
        ]
        lines +=
            [".SH DESCRIPTION"]
            + notes.flatMap { [plain($0.replacing("\n", with: " ")), ".PP"] }.dropLast() + [
                ".SH OPTIONS"
            ] + list(commonOptions)
        for section in sections {
            lines.append(".SH \"\(section.title.uppercased())\"")
            for command in section.commands {
                lines +=
                    [".SS " + plain("\(name) \(command.usage)"), plain(command.summary)]
                    + list(command.options)
                if !command.examples.isEmpty {
                    lines +=
                        [".PP", ".EX"] + command.examples.map { plain("\(name) \($0)") } + [".EE"]
                }
            }
        }
        return lines.joined(separator: "\n")
    }

    /// What may come next after some words, for a shell's completion. Empty where a file's name is as good a guess.
    package func completions(
        after typed: [String], prefix: String, operandValues: (String) -> [String]
    ) -> [String] {
        let words = typed.reduce(into: [String]()) {
            if nextWords(after: $0).contains($1) { $0.append($1) }
        }
        let command = commands.first { $0.words == words }
        let options = (command?.options ?? []) + commonOptions
        let all: [String]
        if let option = options.first(where: { "--" + $0.name == typed.last }),
            let placeholder = option.placeholder
        {
            all = option.choices + operandValues(placeholder)
        } else if prefix.hasPrefix("-") {
            all = options.map { "--" + $0.name } + ["--help"]
        } else {
            all =
                typed.last == words.last
                ? nextWords(after: words) + operandValues(command?.operands.first ?? "") : []
        }
        return all.filter { $0.hasPrefix(prefix) }
    }

    /// A script that makes a shell ask the program itself, through `complete`.
    package func completionScript(for shell: String) -> String? {
        let scripts = [
            "bash": """
            _\(name)() { mapfile -t COMPREPLY < <(\(name) complete -- "${COMP_WORDS[@]:1:COMP_CWORD}"); }
            complete -o default -F _\(name) \(name)
            """,
            "zsh": """
            #compdef \(name)
            local -a found=(${(f)"$(\(name) complete -- "${(@)words[2,CURRENT]}")"})
            if (( $#found )); then compadd -a found; else _files; fi
            """,
            "fish":
                "complete -c \(name) -a '(\(name) complete -- (commandline -opc)[2..] (commandline -ct | string collect -a))'",
        ]
        return scripts[shell]
    }

    private func isFirstOfGroup(_ command: Command<Action>) -> Bool {
        !command.words.isEmpty
            && commands.first { $0.words.first == command.words.first }?.words == command.words
    }

    private func columns(_ rows: [(String, String)]) -> String {
        let width = min(28, rows.map(\.0.count).max() ?? 0)
        return rows.map {
            "  \($0)\($0.count > width ? "\n" + String(repeating: " ", count: width + 2) : String(repeating: " ", count: width - $0.count))  \($1)"
        }.joined(separator: "\n")
    }
}
