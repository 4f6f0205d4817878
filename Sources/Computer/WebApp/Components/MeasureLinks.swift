import HealthCore
import Insights

extension Day {
    var link: Link { "/day/\(self)" }
}

extension SampleType {
    /// Two types from outside the catalogue could share a name.
    var nameInLinks: String { isKnown ? name : identifier }

    var tint: String {
        switch self {
        case .stepCount: "steps"
        case .distanceWalkingRunning, .workout: "walk"
        case .dietaryCaffeine: "caffeine"
        case .sleepAnalysis: "sleep"
        default: "health"
        }
    }
}

extension DailyMeasure {
    var link: Link { isDerived ? "/measure/\(name)" : "/health/\(name)" }
    var relatedLink: Link { "/related/\(name)" }

    /// A value as a chart's axis shows it.
    func plotted(_ value: Double?) -> Double? { value.map { $0 * unit.displayScale } }

    var axisUnit: String { kind == .timeOfDay ? "" : unit.label }
}

extension MeasurePair {
    var link: Link { "/compare?first=\(first.name)&second=\(second.name)&lag=\(lag)" }
}
