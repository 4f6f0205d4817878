import Foundation
import HealthCore

/// What stands in a figure's place where there is no data.
package let noValue = "–"

extension Double {
    /// Past this size a number is written with an exponent.
    static let largestSpelledOut = 1e12
    private static let digitsInGroup = 3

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

    /// Written by hand, since a format style's first use adds a tenth to a short command.
    private func text(decimals: ClosedRange<Int>) -> String {
        guard !isNaN else { return noValue }
        guard abs(self) < Self.largestSpelledOut else { return description }
        let scale = pow(10, Double(decimals.upperBound))
        let scaled = Int64((abs(self) * scale).rounded())
        let (whole, fraction) = scaled.quotientAndRemainder(dividingBy: Int64(scale))

        var text = self < 0 && scaled > 0 ? "-" : ""
        text += Self.groupingThousands(of: whole)
        var fractionDigits = Int(fraction).padded(to: decimals.upperBound)
        while fractionDigits.count > decimals.lowerBound, fractionDigits.last == "0" {
            fractionDigits.removeLast()
        }
        return fractionDigits.isEmpty ? text : text + "." + fractionDigits
    }

    private static func groupingThousands(of whole: Int64) -> String {
        var digits = Array(String(whole))
        for index in stride(from: digits.count - digitsInGroup, to: 0, by: -digitsInGroup) {
            digits.insert(",", at: index)
        }
        return String(digits)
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
