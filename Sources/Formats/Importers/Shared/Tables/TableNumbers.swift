import JSONText

/// Reads a table's values as spreadsheets write them, and refuses those that could be two numbers.
struct TableNumbers {
    enum DecimalMark: Character {
        case point = "."
        case comma = ","
    }

    private static let numberCharacters = "0123456789.,+-eE"
    private static let digitsInGroup = 3

    /// A comma where cells are parted by semicolons.
    let usualMark: DecimalMark
    /// What the table's other numbers show. It is asked only about a number such as `8,123`.
    let markShownElsewhere: () throws -> DecimalMark?

    /// The decimal mark of a cell that can be read in one way only.
    static func evidentMark(in cell: String) -> DecimalMark? {
        guard cell.allSatisfy({ $0.isNumber || DecimalMark(rawValue: $0) != nil }),
            let last = cell.lastIndex(where: { !$0.isNumber }),
            let mark = DecimalMark(rawValue: cell[last]),
            // A version, or a number with several groups.
            !cell[..<last].contains(mark.rawValue)
        else { return nil }
        return mayGroupDigits(cell, by: mark) ? nil : mark
    }

    /// Nil for an empty cell.
    /// - Parameter name: What a message calls the value.
    func number(in cell: String, named name: String) throws -> Double? {
        cell.isEmpty ? nil : try value(of: cell).requiredNumber(name)
    }

    /// A number, or else the cell as it is.
    func value(of cell: String) throws -> JSON {
        var digits = cell
        if usualMark == .point, let number = digits.withUTF8({ Double(plainDecimal: Bytes($0)) }) {
            return .number(number)
        }
        // Spaces and apostrophes only ever group digits.
        let text = cell.replacing("−", with: "-").filter {
            !$0.isWhitespace && $0 != "’" && $0 != "'"
        }
        var plain = text
        if text.allSatisfy(Self.numberCharacters.contains) {
            let mark = try decimalMark(of: text, cell: cell)
            let groupMark: DecimalMark = mark == .point ? .comma : .point
            plain = text.filter { $0 != groupMark.rawValue }.replacing(",", with: ".")
        }
        return Double(plain).map(JSON.number) ?? .string(cell)
    }

    private func decimalMark(of text: String, cell: String) throws -> DecimalMark {
        guard let last = text.compactMap(DecimalMark.init).last else { return .point }
        if last == .comma, text.count(where: { $0 == "," }) > 1 { return .point }
        guard last != usualMark, Self.mayGroupDigits(text, by: last) else { return last }
        guard let shown = try markShownElsewhere() else {
            throw BadEntry(
                """
                its value “\(cell)” could have a decimal or a thousands \(last); save the column \
                without thousands separators and with a decimal \(usualMark)
                """)
        }
        return shown
    }

    private static func mayGroupDigits(_ text: String, by mark: DecimalMark) -> Bool {
        let digits = text.trimmingPrefix("-")
        let groups = digits.split(separator: mark.rawValue, omittingEmptySubsequences: false)
        guard groups.count == 2, groups.joined().allSatisfy(\.isNumber) else { return false }
        return (1...digitsInGroup).contains(groups[0].count) && groups[1].count == digitsInGroup
            && !digits.hasPrefix("0")
    }
}
