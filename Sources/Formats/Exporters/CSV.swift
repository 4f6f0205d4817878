import JSONText

package enum CSV {
    /// A spreadsheet runs a text that begins with one of these as a formula, or changes it.
    private static let unsafeFirstBytes = Array("=+-@\t\r\n' ".utf8)
    private static let bytesToQuote = Array("\",;\t\r\n".utf8)
    private static let quote = UInt8(ascii: "\"")

    /// One row with its line end. Nested values are written as JSON.
    package static func line(_ cells: [JSON]) -> String {
        cells.map(cell).joined(separator: ",") + "\n"
    }

    static func cell(_ value: JSON) -> String {
        switch value {
        case .null: ""
        case .string(let text): quotedIfNeeded(shieldedFromSpreadsheets(text))
        default: quotedIfNeeded(value.text)
        }
    }

    /// An apostrophe makes a spreadsheet take the rest as it is. Importing takes one off again.
    private static func shieldedFromSpreadsheets(_ text: String) -> String {
        guard let first = text.utf8.first, unsafeFirstBytes.contains(first) else { return text }
        return "'" + text
    }

    private static func quotedIfNeeded(_ text: String) -> String {
        guard text.utf8.contains(where: bytesToQuote.contains) else { return text }
        var quoted = [quote]
        for byte in text.utf8 {
            if byte == quote { quoted.append(quote) }
            quoted.append(byte)
        }
        return String(decoding: quoted + [quote], as: UTF8.self)
    }
}
