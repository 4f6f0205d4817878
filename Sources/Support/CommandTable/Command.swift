/// A flag, or an option with a value.
package struct Option: Sendable {
    package let name: String
    /// What help calls the value; nil for a flag.
    package let placeholder: String?
    package let help: String
    /// The values that are allowed; empty for any.
    package let choices: [String]
    package let letter: Character?

    package init(
        _ name: String, _ placeholder: String? = nil, choices: [String] = [],
        letter: Character? = nil, _ help: String
    ) {
        self.name = name
        self.placeholder = choices.isEmpty ? placeholder : choices.joined(separator: "|")
        self.choices = choices
        self.letter = letter
        self.help = help
    }

    package init(flag name: String, _ help: String) { self.init(name, nil, help) }

    var synopsis: String {
        (letter.map { "-\($0), " } ?? "") + "--\(name)" + (placeholder.map { " \($0)" } ?? "")
    }
}

/// One row of a program's table of commands, from which parsing, help, completions and the man page all come.
package struct Command<Action: Sendable>: Sendable {
    /// The words after the program's name; none for the bare program.
    package let words: [String]
    /// As help shows them: `TYPE`, `[UNIT]`, `FILE...`.
    let operands: [String]
    let summary: String
    let options: [Option]
    let examples: [String]
    package let action: Action

    /// - Parameter usage: The command's words in lower case, then its operands.
    package init(
        _ usage: String, _ summary: String, options: [Option] = [], examples: [String] = [],
        _ action: Action
    ) {
        let parts = usage.split(separator: " ").map(String.init)
        words = Array(parts.prefix { $0.first?.isLowercase == true })
        operands = Array(parts.dropFirst(words.count))
        self.summary = summary
        self.options = options
        self.examples = examples
        self.action = action
    }

    var usage: String { (words + operands).joined(separator: " ") }
}

/// The arguments do not fit the table.
package struct UsageError: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}

/// What was given on the command line.
package struct Arguments: Sendable {
    package var operands: [String] = []
    var values: [String: [String]] = [:]

    package subscript(option: String) -> String? { values[option]?.last }

    package func has(_ option: String) -> Bool { values[option] != nil }

    /// Every value of an option that may be repeated, or list several with commas.
    package func list(_ option: String) -> [String] {
        values[option, default: []].flatMap { $0.split(separator: ",").map(String.init) }
    }

    package func operand(_ index: Int) -> String? {
        operands.indices.contains(index) ? operands[index] : nil
    }

    package func integer(_ option: String, in range: ClosedRange<Int>) throws -> Int? {
        try self[option].map { text in
            guard let number = Int(text), range.contains(number) else {
                throw UsageError(
                    "--\(option) takes a whole number from \(range.lowerBound)\(range.upperBound == .max ? " up" : " to \(range.upperBound)"), not “\(text)”."
                )
            }
            return number
        }
    }
}
