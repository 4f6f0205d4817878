/// Reads HealthKit's unit strings. As there, all that follows a `/` divides: `mL/min·kg` is mL /
/// (min · kg).
struct UnitParser {
    private static let lengthLimit = 100
    private static let powerLimit = 9
    private var rest: Substring

    static func meaning(of text: String) -> UnitMeaning? {
        guard text.utf8.count <= lengthLimit else { return nil }
        var parser = UnitParser(rest: text[...])
        guard let meaning = parser.quotient(), parser.rest.isEmpty, meaning.scale.isNormal else {
            return nil
        }
        return meaning
    }

    private mutating func quotient() -> UnitMeaning? {
        guard var result = product() else { return nil }
        while take("/") {
            guard let divisor = product() else { return nil }
            result = result.times(divisor.raised(to: -1))
        }
        return result
    }

    private mutating func product() -> UnitMeaning? {
        guard var result = power() else { return nil }
        while take("*") || take("·") || take(".") {
            guard let factor = power() else { return nil }
            result = result.times(factor)
        }
        return result
    }

    private mutating func power() -> UnitMeaning? {
        guard let base = factor() else { return nil }
        guard take("^") else { return base }
        let digits = rest.prefix { $0 == "-" || $0.isNumber }
        rest = rest.dropFirst(digits.count)
        guard let exponent = Int(digits), exponent.magnitude <= Self.powerLimit else { return nil }
        let result = base.raised(to: exponent)
        return result.powers.values.allSatisfy { abs($0) <= Self.powerLimit } ? result : nil
    }

    private mutating func factor() -> UnitMeaning? {
        if take("(") {
            let inner = quotient()
            return take(")") ? inner : nil
        }
        var symbol = rest.prefix { !"*·./^()<".contains($0) }
        if rest[symbol.endIndex...].first == "<", let close = rest.firstIndex(of: ">"),
            close > symbol.endIndex
        {
            symbol = rest[...close]
        }
        rest = rest[symbol.endIndex...]
        if symbol == "1" { return UnitMeaning() }
        return symbol.isEmpty ? nil : .of(symbol: String(symbol))
    }

    private mutating func take(_ character: Character) -> Bool {
        guard rest.first == character else { return false }
        rest = rest.dropFirst()
        return true
    }
}
