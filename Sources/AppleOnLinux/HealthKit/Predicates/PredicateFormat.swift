import GenkiStore

// Foundation on Linux has these initializers only as unavailable ones. They take `Any`, since few
// types are `CVarArg` there.
extension NSPredicate {
    public convenience init(format: String, _ arguments: Any...) {
        self.init(PredicateParser.condition(format: format, arguments: arguments))
    }

    public convenience init(format: String, argumentArray arguments: [Any]?) {
        self.init(PredicateParser.condition(format: format, arguments: arguments ?? []))
    }
}

/// Reads the part of the predicate language that HealthKit accepts: comparisons of key paths,
/// joined by logic.
///
/// Each method reads one rule of the grammar, and returns nil where the text does not follow it.
private struct PredicateParser {
    private static let comparisons: [String: SampleFilter.Comparison] = [
        "=": .equal, "==": .equal,
        "!=": .notEqual, "<>": .notEqual,
        "<": .less, "<=": .lessOrEqual, "=<": .lessOrEqual,
        ">": .greater, ">=": .greaterOrEqual, "=>": .greaterOrEqual,
    ]

    private var tokens: ArraySlice<String>
    private var arguments: ArraySlice<Any>

    static func condition(format: String, arguments: [Any]) -> PredicateCondition {
        // A quoted text, an operator, a word or a placeholder, or any other single character.
        let token = #/'[^']*'|"[^"]*"|[<>=!&|]+|[-\w.%@]+|\S/#
        let tokens = format.matches(of: token).map { String($0.output) }
        var parser = Self(tokens: tokens[...], arguments: arguments[...])
        guard let condition = parser.disjunction(), parser.tokens.isEmpty else {
            return .invalid("“\(format)” is not a predicate that HealthKit can run.")
        }
        return condition
    }

    private mutating func disjunction() -> PredicateCondition? {
        guard let first = conjunction() else { return nil }
        guard take("OR", "||") else { return first }
        guard let rest = disjunction() else { return nil }
        return .any([first, rest])
    }

    private mutating func conjunction() -> PredicateCondition? {
        guard let first = term() else { return nil }
        guard take("AND", "&&") else { return first }
        guard let rest = conjunction() else { return nil }
        return .all([first, rest])
    }

    private mutating func term() -> PredicateCondition? {
        if take("NOT", "!") { return term().map(PredicateCondition.not) }
        if take("TRUEPREDICATE") { return .always }
        if take("FALSEPREDICATE") { return .never }
        guard take("(") else { return comparison() }
        let inner = disjunction()
        return take(")") ? inner : nil
    }

    private mutating func comparison() -> PredicateCondition? {
        guard let path = keyPath(), let symbol = tokens.popFirst()?.uppercased() else { return nil }
        let comparison = Self.comparisons[symbol]
        if comparison == .equal || comparison == .notEqual, take("NIL", "NULL") {
            guard let isNil = PredicateCondition(lacking: path) else { return nil }
            return comparison == .equal ? isNil : .not(isNil)
        }
        guard let value = value() else { return nil }
        if symbol == "IN", let values = value as? any Sequence {
            return PredicateCondition(path, in: values)
        }
        if symbol == "BETWEEN", let ends = value as? [Any], ends.count == 2 {
            return PredicateCondition(path, from: ends[0], through: ends[1])
        }
        return PredicateCondition(path, comparison, value)
    }

    private mutating func keyPath() -> String? {
        guard let token = tokens.popFirst() else { return nil }
        var keys: [String] = []
        for part in token.split(separator: ".") {
            if part == "%K" {
                guard let key = arguments.popFirst() as? String else { return nil }
                keys.append(key)
            } else {
                keys.append(String(part))
            }
        }
        return keys.joined(separator: ".")
    }

    private mutating func value() -> Any? {
        if take("YES", "TRUE") { return true }
        if take("NO", "FALSE") { return false }
        if take("{") { return restOfList() }
        guard let token = tokens.popFirst() else { return nil }
        if token.hasPrefix("%") { return arguments.popFirst() }
        if token.count >= 2, token.hasPrefix("'") || token.hasPrefix("\"") {
            return String(token.dropFirst().dropLast())
        }
        return Double(token)
    }

    private mutating func restOfList() -> [Any]? {
        var values: [Any] = []
        repeat {
            guard let value = value() else { return nil }
            values.append(value)
        } while take(",")
        return take("}") ? values : nil
    }

    /// Passes the next token if it is one of these, in any case.
    private mutating func take(_ words: String...) -> Bool {
        guard let token = tokens.first, words.contains(token.uppercased()) else { return false }
        tokens.removeFirst()
        return true
    }
}
