import GenkiStore

/// A choice of units for everything that people measure in two ways.
package enum UnitSystem: String, Sendable {
    case metric, imperial
    /// As the phone's latest export has them.
    case export

    private static let imperialByMetric: [HealthUnit: HealthUnit] = [
        "km": "mi", "cm": "in", "kg": "lb", "degC": "degF", "km/hr": "mi/hr", "mL": "fl_oz_us",
    ]

    package init(named name: String) throws {
        guard let system = UnitSystem(rawValue: name) else {
            throw HealthError(.invalid, "Units are metric, imperial or export.")
        }
        self = system
    }

    package func apply(in transaction: Transaction) throws {
        for type in SampleType.all {
            guard let metricUnit = type.customaryUnit,
                let imperialUnit = Self.imperialByMetric[metricUnit]
            else { continue }
            switch self {
            case .metric: try transaction.setPreferredUnit(metricUnit, for: type)
            case .imperial: try transaction.setPreferredUnit(imperialUnit, for: type)
            case .export: try transaction.setPreferredUnit(nil, for: type)
            }
        }
    }
}

extension Snapshot {
    /// Miles for people whose unit of distance is imperial, else kilometres.
    package func distanceUnit() throws -> HealthUnit {
        let symbol = try preferredUnit(for: .distanceWalkingRunning)?.symbol
        return ["mi", "yd", "ft"].contains(symbol) ? "mi" : "km"
    }
}
