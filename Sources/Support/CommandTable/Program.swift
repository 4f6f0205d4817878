/// A program's table of commands.
package struct Program<Action: Sendable>: Sendable {
    /// Commands that help lists under one heading.
    package struct Section: Sendable {
        let title: String
        let commands: [Command<Action>]

        package init(_ title: String, _ groups: [Command<Action>]...) {
            self.title = title
            commands = groups.flatMap { $0 }
        }
    }

    let name: String
    let version: String
    let summary: String
    let commonOptions: [Option]
    let sections: [Section]
    /// Paragraphs for the end of the help and the man page.
    let notes: [String]

    package init(
        name: String, version: String, summary: String, commonOptions: [Option],
        sections: [Section], notes: [String]
    ) {
        self.name = name
        self.version = version
        self.summary = summary
        self.commonOptions = commonOptions
        self.sections = sections
        self.notes = notes
    }

    var commands: [Command<Action>] { sections.flatMap(\.commands) }

    func command(_ words: [String]) -> Command<Action>? {
        commands.first { $0.words == words }
    }

    /// The command with those words, and all below it.
    func commands(startingWith words: [String]) -> [Command<Action>] {
        commands.filter { $0.words.starts(with: words) }
    }

    /// The words that lead on from some, each once and in the table's order.
    func nextWords(after words: [String]) -> [String] {
        var next: [String] = []
        for command in commands(startingWith: words) {
            if let word = command.words.dropFirst(words.count).first, !next.contains(word) {
                next.append(word)
            }
        }
        return next
    }

    /// What a person types for a command: `genki walk goal`.
    func invocation(_ words: [String]) -> String {
        ([name] + words).joined(separator: " ")
    }
}
