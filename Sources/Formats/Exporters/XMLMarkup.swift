import HealthCore
import HealthJSON

/// An XML element that is being written, on lines of its own.
struct XMLMarkup {
    static let declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    /// Enough for most tags, which then never have to grow.
    private static let usualTagLength = 256

    private let name: String
    /// The start tag, without its end.
    private var head = LineTemplate()
    private var content: [UInt8] = []

    init(_ name: String) {
        self.name = name
        head.bytes.reserveCapacity(Self.usualTagLength)
        head.append("<")
        head.append(name)
    }

    var lines: LineTemplate {
        var lines = head
        writeRest(to: &lines.bytes)
        return lines
    }

    var text: String { String(decoding: lines.bytes, as: UTF8.self) }

    /// For an element that is too large to be copied into its parent.
    var startTag: String { String(decoding: head.bytes, as: UTF8.self) + ">\n" }
    var endTag: String { "</\(name)>\n" }

    /// Adds an attribute, unless it has no value.
    mutating func set(_ key: String, _ value: String?, as field: LineTemplate.Field? = nil) {
        guard let value else { return }
        set(key) { $0.append(Self.escaped(value), as: field) }
    }

    mutating func set(_ key: String, number: Double?) {
        guard let number else { return }
        set(key) { number.writeShortestText(to: &$0.bytes) }
    }

    /// - Parameter writeValue: Writes text that needs no escaping.
    mutating func set(_ key: String, by writeValue: (inout LineTemplate) -> Void) {
        head.bytes.append(UInt8(ascii: " "))
        head.append(key)
        head.bytes.append(UInt8(ascii: "="))
        head.bytes.append(UInt8(ascii: "\""))
        writeValue(&head)
        head.bytes.append(UInt8(ascii: "\""))
    }

    mutating func append(_ child: XMLMarkup) {
        content += child.head.bytes
        child.writeRest(to: &content)
    }

    /// Adds an element that holds only text, with no line end after it.
    mutating func append(_ name: String, text: String) {
        content += "<\(name)>\(Self.escaped(text))</\(name)>".utf8
    }

    private func writeRest(to bytes: inout [UInt8]) {
        if content.isEmpty {
            bytes += "/>\n".utf8
        } else {
            bytes += ">\n".utf8
            bytes += content
            bytes += endTag.utf8
        }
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
        let firstByteOfNoncharacters: Unicode.Scalar = "\u{EF}"
        switch Unicode.Scalar(byte) {
        case ..<" ", "&", "<", ">", "\"", firstByteOfNoncharacters: return true
        default: return false
        }
    }
}
