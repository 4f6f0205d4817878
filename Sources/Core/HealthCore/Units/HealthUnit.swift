import Foundation

/// A unit of measure, written as HealthKit writes it.
///
/// ```swift
/// let oxygenUptake: HealthUnit = "mL/min·kg"
/// try HealthUnit("m").convert(628, to: "yd")   // 686.79
/// ```
///
/// A symbol that Genki has never seen is still a unit. It converts only to itself.
public struct HealthUnit: Hashable, Sendable, CustomStringConvertible, ExpressibleByStringLiteral {
    /// The unit as it was written.
    public let symbol: String
    let meaning: UnitMeaning

    /// Reads a unit: symbols with SI prefixes, joined by `*` or `·`, `/`, `^` and parentheses.
    public init(_ symbol: String) {
        self.symbol = symbol
        meaning = UnitParser.meaning(of: symbol) ?? .unknown(symbol)
    }

    /// Reads a unit from a literal.
    public init(stringLiteral symbol: String) { self.init(symbol) }

    /// The unit's symbol.
    public var description: String { symbol }

    /// Whether Genki knows every symbol in the unit.
    public var isKnown: Bool { meaning.isKnown }

    /// Whether the two units measure the same kind of thing.
    public func isConvertible(to other: HealthUnit) -> Bool {
        meaning.powers == other.meaning.powers
    }

    /// Expresses a value of this unit in another.
    /// - Throws: ``HealthError`` with the code `incompatibleUnits` where the dimensions differ.
    public func convert(_ value: Double, to other: HealthUnit) throws -> Double {
        guard let conversion = conversion(to: other) else {
            throw HealthError(
                .incompatibleUnits, "\(symbol) cannot be converted to \(other.symbol).")
        }
        return conversion.applyAndRound(value)
    }

    package func conversion(to other: HealthUnit) -> UnitConversion? {
        guard isConvertible(to: other) else { return nil }
        return UnitConversion(
            scale: meaning.scale / other.meaning.scale,
            shift: (meaning.zero - other.meaning.zero) / other.meaning.scale)
    }

    /// Metres, expressed in this unit of length.
    package func length(_ meters: Double) -> Double { meters / self.meters }

    /// How many metres this unit of length is.
    package var meters: Double { meaning.scale }

    /// Units are equal where they mean the same, as `Cal` and `kcal` do.
    public static func == (left: HealthUnit, right: HealthUnit) -> Bool {
        guard let conversion = left.conversion(to: right) else { return false }
        let roundingError = 1e-12
        return abs(conversion.scale - 1) < roundingError && conversion.shift == 0
    }

    /// Hashes the unit's dimension.
    public func hash(into hasher: inout Hasher) { hasher.combine(meaning.powers) }
}
