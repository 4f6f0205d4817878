/// A number with a unit that is known only at run time. ``Amount`` is its compile-time twin.
///
/// ```swift
/// try Quantity(628, "m").value(in: "yd")   // 686.79
/// ```
public struct Quantity: Hashable, Sendable, CustomStringConvertible {
    /// The number.
    public let value: Double
    /// What the number counts.
    public let unit: HealthUnit

    /// Makes a quantity.
    public init(_ value: Double, _ unit: HealthUnit) {
        self.value = value
        self.unit = unit
    }

    /// The number in another unit.
    /// - Throws: ``HealthError`` with the code `incompatibleUnits` where the dimensions differ.
    public func value(in other: HealthUnit) throws -> Double { try unit.convert(value, to: other) }

    /// The number and the unit, such as "628 m".
    public var description: String { "\(value.shortestText) \(unit.symbol)" }
}
