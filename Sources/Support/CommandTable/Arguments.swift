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

    package func hasAny(_ options: String...) -> Bool { options.contains(where: has) }

    /// Every value of an option that may be repeated, or list several with commas.
    package func list(_ option: String) -> [String] {
        values[option, default: []].flatMap { $0.split(separator: ",").map(String.init) }
    }

    /// An operand that may be left out.
    package func operand(_ index: Int) -> String? {
        operands.indices.contains(index) ? operands[index] : nil
    }

    package func integer(_ option: String, in range: ClosedRange<Int>) throws -> Int? {
        guard let text = self[option] else { return nil }
        guard let number = Int(text), range.contains(number) else {
            let end = range.upperBound == .max ? "up" : "to \(range.upperBound)"
            throw UsageError(
                "--\(option) takes a whole number from \(range.lowerBound) \(end), not “\(text)”.")
        }
        return number
    }
}
