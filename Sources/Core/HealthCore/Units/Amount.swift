/// A number with a unit whose dimension the compiler checks.
///
/// ```swift
/// let walked = Amount(628, .meter)
/// walked.value(in: .yard)       // 686.79
/// walked.value(in: .kilogram)   // does not compile
/// ```
public struct Amount<Measure>: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// The same amount without its compile-time dimension.
    public let quantity: Quantity

    /// Makes an amount.
    public init(_ value: Double, _ unit: UnitOf<Measure>) {
        quantity = Quantity(value, unit.erased)
    }

    /// The caller vouches for the dimension.
    package init(unchecked quantity: Quantity) { self.quantity = quantity }

    /// The number in a unit of the same dimension.
    public func value(in unit: UnitOf<Measure>) -> Double { value(inCompatible: unit.erased) }

    /// The number and the unit, such as "628 m".
    public var description: String { quantity.description }

    /// Compares sizes, whatever the units.
    public static func < (left: Amount, right: Amount) -> Bool { left.baseValue < right.baseValue }

    /// Compares sizes, whatever the units.
    public static func == (left: Amount, right: Amount) -> Bool {
        left.baseValue == right.baseValue
    }

    /// Hashes the size.
    public func hash(into hasher: inout Hasher) { hasher.combine(baseValue) }

    private var baseValue: Double {
        let meaning = quantity.unit.meaning
        let toBaseUnit = UnitConversion(scale: meaning.scale, shift: meaning.zero)
        return toBaseUnit.applyAndRound(quantity.value)
    }

    private func value(inCompatible unit: HealthUnit) -> Double {
        quantity.unit.conversion(to: unit)?.applyAndRound(quantity.value) ?? .nan
    }
}

extension Amount: ExpressibleByIntegerLiteral where Measure == Measures.Count {
    /// A count needs no unit: `Sample(.stepCount, 800, at: now)`.
    public init(integerLiteral value: Int) { self.init(Double(value), .count) }
}

/// A unit whose dimension the compiler knows, such as `.meter`.
public struct UnitOf<Measure>: Hashable, Sendable {
    /// The same unit without its compile-time dimension.
    public let erased: HealthUnit

    init(_ symbol: String) { erased = HealthUnit(symbol) }
}
