import HealthCore

public final class HKUnit: NSObject, @unchecked Sendable {
    let stored: HealthUnit

    init(_ stored: HealthUnit) { self.stored = stored }

    public convenience init(from string: String) {
        self.init(HealthUnit(string.isEmpty ? "1" : string))
        precondition(stored.isKnown, "“\(string)” is not a unit.")
    }

    public var unitString: String { stored.symbol == "1" ? "" : stored.symbol }

    /// Whether all dimensions cancel out, as in `dL/L`. A count or a percentage has none, yet is a unit.
    public func isNull() -> Bool {
        let scalars = factors.filter { HealthUnit($0.symbol).isConvertible(to: "1") }
        return stored.isConvertible(to: "1") && scalars.reduce(0) { $0 + $1.power } == 0
    }

    public func unitMultiplied(by unit: HKUnit) -> HKUnit {
        HKUnit(factors: factors + unit.factors)
    }
    public func unitDivided(by unit: HKUnit) -> HKUnit { unitMultiplied(by: unit.reciprocal()) }
    public func unitRaised(toPower power: Int) -> HKUnit {
        HKUnit(factors: factors.map { ($0.symbol, $0.power * power) })
    }
    public func reciprocal() -> HKUnit { unitRaised(toPower: -1) }

    public override var description: String { unitString }
    public override var hash: Int { stored.hashValue }

    /// A count and a percentage are of one size, but not one unit.
    public override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? HKUnit else { return false }
        return stored == other.stored && unitString.contains("%") == other.unitString.contains("%")
    }

    private typealias Factor = (symbol: String, power: Int)

    private var factors: [Factor] {
        guard !stored.symbol.contains("(") else { return [("(\(stored.symbol))", 1)] }
        return stored.symbol.split(separator: "/").enumerated().flatMap { index, product in
            // A full stop multiplies, except within a molar mass.
            product.matches(of: #/(?:<[^>]*>|[^*·.])+/#).map(\.output).filter { $0 != "1" }.map {
                factor -> Factor in
                let parts = factor.split(separator: "^")
                return (
                    String(parts[0]),
                    (index == 0 ? 1 : -1) * (parts.dropFirst().first.flatMap { Int($0) } ?? 1)
                )
            }
        }
    }

    private convenience init(factors: [Factor]) {
        let powers = Dictionary(factors, uniquingKeysWith: +).sorted { $0.key < $1.key }
        func product(sign: Int) -> String {
            powers.filter { $0.value.signum() == sign }
                .map { abs($0.value) == 1 ? $0.key : "\($0.key)^\(abs($0.value))" }.joined(
                    separator: "·")
        }
        let (above, below) = (product(sign: 1), product(sign: -1))
        self.init(HealthUnit((above.isEmpty ? "1" : above) + (below.isEmpty ? "" : "/" + below)))
    }
}
