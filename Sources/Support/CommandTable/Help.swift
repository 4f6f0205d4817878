import Foundation
import Wording

/// Help is written for a terminal of this many columns.
private let lineWidth = 80

extension Program {
    /// The overview for no words; else the command and those below it.
    func help(for words: [String]) -> String {
        let paragraphs = words.isEmpty ? overview : explanation(of: words)
        return paragraphs.joined(separator: "\n\n")
    }

    private var overview: [String] {
        var paragraphs = [
            "\(name): \(summary)",
            """
            Usage: \(name) [COMMAND] [OPTIONS]
            `\(name) COMMAND --help` explains a command, with examples.
            """,
        ]
        for section in sections {
            let entries = section.commands.filter(isInOverview).map {
                HelpEntry(term: $0.words[0], meaning: $0.summary)
            }
            paragraphs.append(entries.listed(under: section.title))
        }
        paragraphs.append(
            commonOptions.map(HelpEntry.init).listed(under: "Options for every command"))
        return paragraphs + notes.map(Self.wrapped)
    }

    private static func wrapped(_ paragraph: String) -> String {
        let lines = paragraph.components(separatedBy: "\n")
        return lines.flatMap { $0.wrapped(to: lineWidth) }.joined(separator: "\n")
    }

    /// Commands that share a first word get one line between them.
    private func isInOverview(_ command: Command<Action>) -> Bool {
        guard let firstWord = command.words.first else { return false }
        return command.words.count == 1
            || commands(startingWith: [firstWord]).first?.words == command.words
    }

    private func explanation(of words: [String]) -> [String] {
        let own = command(words)
        let family = commands(startingWith: words)
        var paragraphs: [String] = []
        if let own {
            paragraphs += ["Usage: \(name) \(own.usage) [OPTIONS]", Self.wrapped(own.summary)]
        }
        let below = family.filter { $0.words != words }
        if !below.isEmpty {
            let entries = below.map { HelpEntry(term: $0.usage, meaning: $0.summary) }
            paragraphs.append(entries.listed(under: "Commands"))
        }
        let options = (own?.options ?? []) + commonOptions
        paragraphs.append(options.map(HelpEntry.init).listed(under: "Options"))
        let examples = family.flatMap(\.examples).map { "  \(name) \($0)" }
        if !examples.isEmpty {
            paragraphs.append((["Examples:"] + examples).joined(separator: "\n"))
        }
        return paragraphs
    }
}

private struct HelpEntry {
    /// A longer term gets a line of its own.
    static let widestTerm = 28

    let term: String
    let meaning: String

    func text(termWidth: Int) -> String {
        let indent = "  "
        let margin = indent + String(repeating: " ", count: termWidth) + "  "
        let meaning = meaning.wrapped(to: lineWidth - margin.count).joined(separator: "\n" + margin)
        guard term.count <= termWidth else { return "\(indent)\(term)\n\(margin)\(meaning)" }
        let padded = term.padding(toLength: termWidth, withPad: " ", startingAt: 0)
        return "\(indent)\(padded)  \(meaning)"
    }
}

extension HelpEntry {
    init(_ option: Option) { self.init(term: option.synopsis, meaning: option.help) }
}

extension [HelpEntry] {
    fileprivate func listed(under title: String) -> String {
        let termWidth = Swift.min(HelpEntry.widestTerm, map(\.term.count).max() ?? 0)
        let lines = map { $0.text(termWidth: termWidth) }
        return (["\(title):"] + lines).joined(separator: "\n")
    }
}
