/// What a person does with a control.
package enum Input {
    case tap
    case text(String)
    case step(Int)
    case date(Date)
}

/// One line of an outline, with those under it.
package struct Node {
    /// Empty for plain text.
    package let role: String
    package var text: String
    package var value: String?
    package var children: [Node]
    var operate: ((Input) -> Void)?

    package init(_ role: String, _ text: String = "", value: String? = nil, _ children: [Node] = [])
    {
        self.role = role
        self.text = text
        self.value = value
        self.children = children
    }

    /// It and all under it, from the top.
    package var all: [Node] { [self] + children.flatMap(\.all) }

    var words: String {
        [text, value ?? ""].filter { !$0.isEmpty }.joined(separator: " = ")
    }

    var lines: [String] {
        let line = role.isEmpty ? words : "[\(role)] \(words)".trimmingCharacters(in: .whitespaces)
        return [line] + children.flatMap(\.lines).map { "  " + $0 }
    }
}
