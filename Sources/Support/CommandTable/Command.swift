/// One row of a program's table of commands, from which parsing, help, completions and the man page
/// all come.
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
        run action: Action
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
    var requiredOperands: [String] { operands.filter { !$0.hasPrefix("[") } }
    var takesAnyNumberOfOperands: Bool { usage.contains("...") }
}
