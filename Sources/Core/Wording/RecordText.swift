import HealthCore

extension HealthRecord {
    /// The record in a few words, such as "ALT: 24 U/L".
    package var summary: String {
        switch self {
        case .electrocardiogram(let recording):
            recording.classification ?? noValue
        case .audiogram(let audiogram):
            audiogram.points.count.counted("tone")
        case .stateOfMind(let state):
            state.pleasantness.rawValue.spelledOut
        case .dose(let dose):
            "\(dose.name): \(dose.status.rawValue.spelledOut.lowercased())"
        case .clinical(let record):
            [record.name, record.resultText].compactMap(\.self).joined(separator: ": ")
        }
    }
}

extension ClinicalRecord {
    private static let systolicCode = "8480-6"
    private static let diastolicCode = "8462-4"

    /// What was found; nil for a record that has no result, such as a medication.
    package var resultText: String? {
        if let own = result.valueText { return own }
        if let pressure = bloodPressureText { return pressure }
        let parts = components.compactMap { component in
            component.result.valueText.map { "\(component.name) \($0)" }
        }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }

    private var bloodPressureText: String? {
        guard let systolic = components.first(where: { $0.code == Self.systolicCode })?.result,
            let diastolic = components.first(where: { $0.code == Self.diastolicCode })?.result,
            let upper = systolic.value, diastolic.value != nil, systolic.unit == diastolic.unit,
            let lower = diastolic.valueText
        else { return nil }
        return "\(upper.shortestText)/\(lower)"
    }
}

extension ClinicalResult {
    private static let everydayUnits = [
        "mm[Hg]": "mmHg", "Cel": "°C", "[degF]": "°F", "[lb_av]": "lb", "[in_i]": "in", "%": "%",
    ]

    /// The unit as people read it.
    package var unitLabel: String? {
        let written = unit ?? unitCode
        return Self.everydayUnits[unitCode ?? written ?? ""] ?? written
    }

    /// With every digit that the lab gave.
    package var valueText: String? {
        guard let value else { return text }
        let number = (comparator ?? "") + value.shortestText
        return [number, unitLabel].compactMap(\.self).joined(separator: " ")
    }

    /// The lab's range, in its own words where it has any.
    package var rangeLabel: String? {
        if let rangeText { return rangeText }
        switch (low, high) {
        case (let low?, let high?): return "\(low.shortestText)–\(high.shortestText)"
        case (let low?, nil): return "≥\(low.shortestText)"
        case (nil, let high?): return "≤\(high.shortestText)"
        case (nil, nil): return nil
        }
    }
}
