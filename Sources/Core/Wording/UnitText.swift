import HealthCore

extension HealthUnit {
    private static let everydayLabels = [
        "count": "", "count/min": "/min", "km/hr": "km/h", "mi/hr": "mph", "degC": "°C",
        "degF": "°F", "dBASPL": "dB", "hr": "h", "appleEffortScore": "", "valence": "",
    ]

    /// What people read after a number: nothing for a count, "km/h" for `km/hr`.
    package var label: String {
        Self.everydayLabels[symbol] ?? symbolWithoutMolarMass
    }

    package var isPercent: Bool { symbol == "%" }

    /// What to multiply by for people. `%` holds a fraction.
    package var displayScale: Double { isPercent ? 100 : 1 }

    /// A value in this unit, as "628 m", "97%" or "64/min".
    package func text(_ value: Double) -> String {
        let number = (value * displayScale).brief
        let takesSpace = !label.isEmpty && !isPercent && !label.hasPrefix("/")
        return takesSpace ? "\(number) \(label)" : number + label
    }

    /// Metres in this unit of length, as "10.4 km".
    package func distanceText(_ meters: Double, decimals: Int = 1) -> String {
        "\(length(meters).fixed(decimals)) \(symbol)"
    }

    /// Metres a second in this unit of length an hour, as "5.2 km/h".
    package func speedText(_ metersPerSecond: Double) -> String {
        "\(length(metersPerSecond * Seconds.perHour).fixed(1)) \(speedLabel)"
    }

    package var speedLabel: String { HealthUnit("\(symbol)/hr").label }

    /// The unit of heights that goes with this unit of distance.
    package var forHeights: HealthUnit { symbol == "mi" ? "ft" : "m" }

    /// A climb in metres, as "56 m" or "184 ft".
    package func climbText(_ meters: Double) -> String {
        forHeights.distanceText(meters, decimals: 0)
    }

    /// A stride in metres, as "75 cm" or "30 in".
    package func strideText(_ meters: Double) -> String {
        HealthUnit(symbol == "mi" ? "in" : "cm").distanceText(meters, decimals: 0)
    }

    /// `mmol/L` for `mmol<180.156>/L`.
    private var symbolWithoutMolarMass: String {
        guard let open = symbol.firstIndex(of: "<"), let close = symbol[open...].firstIndex(of: ">")
        else { return symbol }
        return symbol.replacingCharacters(in: open...close, with: "")
    }
}
