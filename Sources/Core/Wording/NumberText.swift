import Foundation
import HealthCore

extension Double {
    /// For people: thousands grouped, and a fixed number of decimals.
    package func fixed(_ decimals: Int = 0) -> String {
        guard abs(self) < 1e12 else { return description }
        let scale = Int(pow(10, Double(decimals)))
        let scaled = Int((abs(self) * Double(scale)).rounded())
        var digits = Array(String(scaled / scale))
        for index in stride(from: digits.count - 3, to: 0, by: -3) { digits.insert(",", at: index) }
        return (self < 0 && scaled > 0 ? "-" : "") + String(digits)
            + (decimals > 0 ? "." + (scaled % scale).padded(to: decimals) : "")
    }

    /// For people: about three significant digits, and never less than the whole number.
    package var brief: String {
        let text = fixed(abs(self) >= 100 ? 0 : abs(self) >= 10 ? 1 : abs(self) >= 0.1 ? 2 : 4)
        return text.contains(".")
            ? String(text.reversed().drop { $0 == "0" }.trimmingPrefix(".").reversed()) : text
    }

    /// Seconds as "7 h 05 min".
    package var hoursAndMinutes: String {
        let minutes = Int((min(abs(self), 1e12) / 60).rounded())
        return minutes < 60
            ? "\(minutes) min"
            : "\(Double(minutes / 60).fixed()) h \((minutes % 60).padded(to: 2)) min"
    }

    /// Seconds as "11:54" or "1:59:02".
    package var stopwatch: String {
        let seconds = Int(min(abs(self), 1e12).rounded())
        let rest = (seconds % 60).padded(to: 2)
        return seconds < 3600
            ? "\(seconds / 60):\(rest)"
            : "\(seconds / 3600):\((seconds / 60 % 60).padded(to: 2)):\(rest)"
    }
}

extension Int {
    package var grouped: String { Double(self).fixed() }

    /// "1 sample", "2,000 samples".
    package func counted(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }
}

extension HealthUnit {
    /// What people read after a number: nothing for a count, "km/h" for `km/hr`.
    package var label: String {
        [
            "count": "", "count/min": "/min", "km/hr": "km/h", "mi/hr": "mph", "degC": "°C",
            "degF": "°F",
            "dBASPL": "dB", "hr": "h", "appleEffortScore": "",
        ][symbol]
            ?? symbol.split(separator: "<").map { $0.split(separator: ">").last ?? "" }.joined()
    }

    /// What to multiply by for people. `%` holds a fraction.
    package var displayScale: Double { symbol == "%" ? 100 : 1 }

    package func text(_ value: Double) -> String {
        let number = (value * displayScale).brief
        return label.isEmpty
            ? number : number + (symbol == "%" || label.hasPrefix("/") ? "" : " ") + label
    }

    /// Metres in this unit of length, as "10.4 km".
    package func distanceText(_ meters: Double, decimals: Int = 1) -> String {
        "\(length(meters).fixed(decimals)) \(symbol)"
    }

}

extension Sample {
    /// The content in a few words, such as "628 m" or "Asleep deep".
    package var valueText: String {
        switch content {
        case .quantity(let quantity): quantity.unit.text(quantity.value)
        case .category(let value):
            value.name == "notApplicable" ? duration.hoursAndMinutes : value.name.spelledOut
        case .correlation:
            members.sorted { $0.type > $1.type }.map(\.valueText).joined(separator: " / ")
        case .workout(let workout): workout.activity.name.spelledOut
        }
    }
}
