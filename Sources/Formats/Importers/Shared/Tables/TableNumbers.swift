import JSONText

/// Reads a table's values as spreadsheets write them, and refuses those that could be two numbers.
struct TableNumbers {
    private static let numberCharacters = "0123456789.,+-eE"
    private static let digitsInGroup = 3

    /// True where cells are parted by semicolons. Elsewhere `1,234` could be either.
    let hasDecimalComma: Bool

    /// Nil for an empty cell.
    /// - Parameter name: What a message calls the value.
    func number(in cell: String, named name: String) throws -> Double? {
        cell.isEmpty ? nil : try value(of: cell).requiredNumber(name)
    }

    /// A number, the text of one, or else the cell as it is.
    func value(of cell: String) throws -> JSON {
        // Spaces and apostrophes only ever group digits.
        let text = cell.replacing("−", with: "-").filter {
            !$0.isWhitespace && $0 != "’" && $0 != "'"
        }
        if hasDecimalComma, text.mayHaveThousandsPoint {
            throw ambiguity(of: cell, mark: "point", wantedMark: "comma")
        }
        if text.allSatisfy(Self.numberCharacters.contains), let comma = text.lastIndex(of: ",") {
            return .string(try withDecimalPoint(text, lastComma: comma, cell: cell))
        }
        guard let number = Double(text) else { return .string(cell) }
        return .number(number)
    }

    private func withDecimalPoint(_ text: String, lastComma: String.Index, cell: String) throws
        -> String
    {
        let afterComma = text[lastComma...].dropFirst()
        let commasGroupDigits = afterComma.contains(".") || text[..<lastComma].contains(",")
        if commasGroupDigits {
            return text.replacing(",", with: "")
        }
        let mayHaveThousandsComma =
            afterComma.count == Self.digitsInGroup && !text.contains(".") && !text.hasPrefix("0")
        if mayHaveThousandsComma, !hasDecimalComma {
            throw ambiguity(of: cell, mark: "comma", wantedMark: "point")
        }
        return text.replacing(".", with: "").replacing(",", with: ".")
    }

    private func ambiguity(of cell: String, mark: String, wantedMark: String) -> BadEntry {
        BadEntry(
            """
            its value “\(cell)” could have a decimal or a thousands \(mark); save the column \
            without thousands separators and with a decimal \(wantedMark)
            """)
    }
}
