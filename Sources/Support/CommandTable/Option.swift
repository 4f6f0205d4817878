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

    /// `--output`.
    var longForm: String { "--" + name }
    /// `-o`.
    var shortForm: String? { letter.map { "-\($0)" } }
    var takesValue: Bool { placeholder != nil }

    /// `-o, --output FILE`.
    var synopsis: String {
        var text = longForm
        if let shortForm {
            text = "\(shortForm), \(text)"
        }
        if let placeholder {
            text += " \(placeholder)"
        }
        return text
    }

    func isWritten(as text: String) -> Bool { text == longForm || text == shortForm }
}
