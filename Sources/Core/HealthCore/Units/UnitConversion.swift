import Foundation

/// The straight line that takes values from one unit to another.
package struct UnitConversion: Sendable, Equatable {
    package static let identity = UnitConversion(scale: 1, shift: 0)

    /// A double has almost 16 digits, and a conversion spoils the last one or two.
    private static let trustedDigits = 14.0
    /// Outside these sizes the rounding would itself be inexact.
    private static let smallestRounded = 1e-8
    private static let largestRounded = 1e13

    package let scale: Double
    package let shift: Double

    @inlinable
    package func callAsFunction(_ value: Double) -> Double {
        value * scale + shift
    }

    /// Converts and drops the noise, so that 0.096 g is 96 mg and not 96.00000000000001.
    package func applyAndRound(_ value: Double) -> Double {
        guard self != .identity else { return value }
        let result = self(value)
        let size = max(abs(result), abs(shift))
        guard size > Self.smallestRounded, size < Self.largestRounded else { return result }
        let wholeDigits = log10(size).rounded(.down) + 1
        let stepsPerUnit = pow(10, Self.trustedDigits - wholeDigits)
        return (result * stepsPerUnit).rounded() / stepsPerUnit
    }
}
