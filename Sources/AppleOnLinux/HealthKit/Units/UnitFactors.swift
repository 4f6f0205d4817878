import HealthCore

/// A unit as a product of symbols, each to a power: `mL/min·kg` is mL¹ · min⁻¹ · kg⁻¹.
struct UnitFactors {
    /// The symbol of the unit that has no factors.
    static let one = "1"

    private var powers: [String: Int] = [:]

    init(of unit: HealthUnit) {
        // What has parentheses is not taken apart.
        guard !unit.symbol.contains("(") else {
            powers["(\(unit.symbol))"] = 1
            return
        }
        // A full stop multiplies, except within a molar mass such as `mol<180.16>`.
        let factorPattern = #/(?:<[^>]*>|[^*·.])+/#
        for (index, product) in unit.symbol.split(separator: "/").enumerated() {
            let sign = index == 0 ? 1 : -1
            for match in product.matches(of: factorPattern) where match.output != Self.one {
                let parts = match.output.split(separator: "^")
                let power = parts.dropFirst().first.flatMap { Int($0) } ?? 1
                powers[String(parts[0]), default: 0] += sign * power
            }
        }
    }

    var unit: HealthUnit {
        let numerator = product(ofPowersWithSign: 1) ?? Self.one
        guard let denominator = product(ofPowersWithSign: -1) else { return HealthUnit(numerator) }
        return HealthUnit("\(numerator)/\(denominator)")
    }

    /// The sum of the powers of those symbols that have no dimension, such as `count` and `%`.
    var powerOfScalars: Int {
        let scalars = powers.filter { HealthUnit($0.key).isConvertible(to: HealthUnit(Self.one)) }
        return scalars.values.reduce(0, +)
    }

    func multiplied(by other: UnitFactors) -> UnitFactors {
        var product = self
        product.powers.merge(other.powers, uniquingKeysWith: +)
        return product
    }

    func raised(to exponent: Int) -> UnitFactors {
        var raised = self
        raised.powers = powers.mapValues { $0 * exponent }
        return raised
    }

    /// Nil where there are none.
    private func product(ofPowersWithSign sign: Int) -> String? {
        var texts: [String] = []
        for (symbol, power) in powers.sorted(by: { $0.key < $1.key }) where power.signum() == sign {
            texts.append(abs(power) == 1 ? symbol : "\(symbol)^\(abs(power))")
        }
        return texts.isEmpty ? nil : texts.joined(separator: "·")
    }
}
