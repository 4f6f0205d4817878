import HealthCore

/// An XML element that is being written, on lines of its own.
struct XMLMarkup {
    static let declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

    private let name: String
    private var attributes = ""
    private var content = ""

    init(_ name: String) { self.name = name }

    var text: String {
        if content.isEmpty {
            return "<\(name)\(attributes)/>\n"
        }
        return startTag + content + endTag
    }

    /// For an element that is too large to be copied into its parent.
    var startTag: String { "<\(name)\(attributes)>\n" }
    var endTag: String { "</\(name)>\n" }

    /// Adds an attribute, unless it has no value.
    mutating func set(_ key: String, _ value: String?) {
        guard let value else { return }
        attributes += " \(key)=\"\(Self.escaped(value))\""
    }

    mutating func set(_ key: String, number: Double?) {
        set(key, number?.shortestText)
    }

    mutating func append(_ child: XMLMarkup) {
        content += child.text
    }

    /// Adds an element that holds only text, with no line end after it.
    mutating func append(_ name: String, text: String) {
        content += "<\(name)>\(Self.escaped(text))</\(name)>"
    }

    /// XML cannot hold most control characters at all, so those are dropped.
    private static func escaped(_ text: String) -> String {
        guard text.utf8.contains(where: mayNeedEscaping) else { return text }
        var escaped = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": escaped += "&amp;"
            case "<": escaped += "&lt;"
            case ">": escaped += "&gt;"
            case "\"": escaped += "&quot;"
            case "\t", "\n", "\r": escaped += "&#\(scalar.value);"
            case ..<" ", "\u{FFFE}", "\u{FFFF}": break
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }

    private static func mayNeedEscaping(_ byte: UInt8) -> Bool {
        // U+FFFE and U+FFFF begin with this.
        let firstByteOfNoncharacters: UInt8 = 0xEF
        return byte < UInt8(ascii: " ") || byte == firstByteOfNoncharacters
            || "&<>\"".utf8.contains(byte)
    }
}
