import GenkiStore

// Foundation on Linux has these initializers only as unavailable ones. `Any` takes more than `CVarArg` does there.
extension NSPredicate {
    public convenience init(format: String, _ arguments: Any...) {
        self.init(PredicateFormat.condition(format, arguments))
    }

    public convenience init(format: String, argumentArray arguments: [Any]?) {
        self.init(PredicateFormat.condition(format, arguments ?? []))
    }
}

/// Reads the part of the predicate language that HealthKit accepts: comparisons of key paths, joined by logic.
struct PredicateFormat {
    private var tokens: ArraySlice<String>
    private var arguments: ArraySlice<Any>

    static func condition(_ format: String, _ arguments: [Any]) -> Condition {
        let token = #/'[^']*'|"[^"]*"|[<>=!&|]+|[-\w.%@]+|\S/#
        var parser = Self(
            tokens: format.matches(of: token).map { String($0.output) }[...],
            arguments: arguments[...])
        guard let condition = parser.disjunction(), parser.tokens.isEmpty else {
            return .invalid("“\(format)” is not a predicate that HealthKit can run.")
        }
        return condition
    }

    private mutating func disjunction() -> Condition? {
        guard let first = conjunction() else { return nil }
        return take("OR", "||") ? disjunction().map { .any([first, $0]) } : first
    }

    private mutating func conjunction() -> Condition? {
        guard let first = term() else { return nil }
        return take("AND", "&&") ? conjunction().map { .all([first, $0]) } : first
    }

    private mutating func term() -> Condition? {
        if take("NOT", "!") { return term().map(Condition.not) }
        if take("TRUEPREDICATE") { return .all([]) }
        if take("FALSEPREDICATE") { return .any([]) }
        guard take("(") else { return comparison() }
        let inner = disjunction()
        return take(")") ? inner : nil
    }

    private mutating func comparison() -> Condition? {
        guard let path = keyPath(), let symbol = tokens.popFirst()?.uppercased() else { return nil }
        let comparisons: [String: SampleFilter.Comparison] = [
            "=": .equal, "==": .equal, "!=": .notEqual, "<>": .notEqual, "<": .less,
            "<=": .lessOrEqual,
            "=<": .lessOrEqual, ">": .greater, ">=": .greaterOrEqual, "=>": .greaterOrEqual,
        ]
        let comparison = comparisons[symbol]
        if comparison == .equal || comparison == .notEqual, take("NIL", "NULL") {
            return Condition(lacking: path).map { comparison == .equal ? $0 : .not($0) }
        }
        guard let value = value() else { return nil }
        if symbol == "IN", let values = value as? any Sequence {
            return Condition(path, in: values)
        }
        if symbol == "BETWEEN", let ends = value as? [Any], ends.count == 2 {
            return .all([
                Condition(path, .greaterOrEqual, ends[0]), Condition(path, .lessOrEqual, ends[1]),
            ])
        }
        return Condition(path, comparison, value)
    }

    private mutating func keyPath() -> String? {
        guard let token = tokens.popFirst() else { return nil }
        let parts = token.split(separator: ".").map {
            $0 == "%K" ? arguments.popFirst() as? String : String($0)
        }
        return parts.contains(nil) ? nil : parts.compactMap { $0 }.joined(separator: ".")
    }

    private mutating func value() -> Any? {
        if take("YES", "TRUE") { return true }
        if take("NO", "FALSE") { return false }
        if take("{") {
            var values: [Any] = []
            repeat {
                guard let value = value() else { return nil }
                values.append(value)
            } while take(",")
            return take("}") ? values : nil
        }
        guard let token = tokens.popFirst() else { return nil }
        if token.hasPrefix("%") { return arguments.popFirst() }
        if token.count >= 2, token.hasPrefix("'") || token.hasPrefix("\"") {
            return String(token.dropFirst().dropLast())
        }
        return Double(token)
    }

    private mutating func take(_ words: String...) -> Bool {
        guard let token = tokens.first, words.contains(token.uppercased()) else { return false }
        tokens.removeFirst()
        return true
    }
}
