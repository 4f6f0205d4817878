extension Program {
    /// The manual page, in roff.
    package var manual: String {
        var lines = [
            ".TH \(name.uppercased()) 1 \"\" \"\(name) \(version)\"",
            ".SH NAME", "\(name) \\- \(summary)",
            ".SH SYNOPSIS", ".B \(name)", "[COMMAND] [OPTIONS]",
            ".SH DESCRIPTION",
        ]
        let paragraphs = notes.map { escaped($0.replacing("\n", with: " ")) }
        lines.append(paragraphs.joined(separator: "\n.PP\n"))
        lines.append(".SH OPTIONS")
        lines += commonOptions.flatMap(entry)
        for section in sections {
            lines.append(".SH \"\(section.title.uppercased())\"")
            lines += section.commands.flatMap(entry)
        }
        return lines.joined(separator: "\n")
    }

    private func entry(for command: Command<Action>) -> [String] {
        var lines = [".SS " + escaped("\(name) \(command.usage)"), escaped(command.summary)]
        lines += command.options.flatMap(entry)
        if !command.examples.isEmpty {
            lines += [".PP", ".EX"]
            lines += command.examples.map { escaped("\(name) \($0)") }
            lines.append(".EE")
        }
        return lines
    }

    private func entry(for option: Option) -> [String] {
        [".TP", ".B " + escaped(option.synopsis), escaped(option.help)]
    }

    /// Text that roff takes as it is. `\&` keeps a leading dot from being read as a request.
    private func escaped(_ text: String) -> String {
        "\\&" + text.replacing("\\", with: "\\e").replacing("-", with: "\\-")
    }
}
