import Foundation
import HealthCore

/// What stands in a figure's place where there is no data.
package let noValue = "–"

extension Double {
    /// Past this size a number is written with an exponent.
    static let largestSpelledOut = 1e12

    /// The same on every computer, whatever its language.
    private static let numberStyle = FloatingPointFormatStyle<Double>(
        locale: Locale(identifier: "en_US")
    ).rounded(rule: .toNearestOrAwayFromZero)

    /// For people: thousands grouped, and a fixed number of decimals.
    package func fixed(_ decimals: Int = 0) -> String {
        text(decimals: decimals...decimals)
    }

    /// For people: about three significant digits, and never less than the whole number.
    package var brief: String {
        switch abs(self) {
        case 100...: text(decimals: 0...0)
        case 10...: text(decimals: 0...1)
        case 0.1...: text(decimals: 0...2)
        default: text(decimals: 0...4)
        }
    }

    /// A fraction as "74%". It is rounded down, so that 100% means all of it.
    package var percentText: String {
        (self * 100).rounded(.down).fixed() + "%"
    }

    private func text(decimals: ClosedRange<Int>) -> String {
        guard abs(self) < Self.largestSpelledOut else { return description }
        // A small negative number would otherwise come out as "-0".
        let roundsToZero = abs(self) * pow(10, Double(decimals.upperBound)) < 0.5
        let style = Self.numberStyle.precision(.fractionLength(decimals))
        return style.format(roundsToZero ? 0 : self)
    }
}

extension Int {
    /// "2,000".
    package var grouped: String { Double(self).fixed() }

    /// "1 sample", "2,000 samples".
    package func counted(_ noun: String) -> String {
        self == 1 ? "1 \(noun)" : "\(grouped) \(noun)s"
    }
}

extension ClosedRange<Double> {
    /// "from 0.5 to 48".
    package var text: String { "from \(lowerBound.brief) to \(upperBound.brief)" }
}

extension ClosedRange<Int> {
    /// "from 0 to 1,000".
    package var text: String { "from \(lowerBound.grouped) to \(upperBound.grouped)" }
}
