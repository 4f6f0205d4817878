import Foundation
import HealthCore

extension Sample {
    /// A sample that the person typed in: a number, or the name of a category value.
    package init(
        typedIn text: String, unit: HealthUnit?, of type: SampleType, from start: Date, to end: Date
    ) throws {
        let content: Content
        switch type.kind {
        case .quantity:
            content = .quantity(try Quantity(typedIn: text, unit: unit, of: type))
        case .category:
            content = .category(type.categoryValue(named: text))
        case .correlation, .workout:
            throw HealthError(
                .invalid, "A \(type.kind) cannot be typed in; add its quantities one by one.")
        }
        self.init(
            type: type, content: content, start: start, end: end,
            metadata: [MetadataKey.wasUserEntered: true])
        try validate()
    }
}

extension Quantity {
    /// Catches slips of the finger that would make a valid sample.
    fileprivate init(typedIn text: String, unit: HealthUnit?, of type: SampleType) throws {
        guard let value = Double(text) else {
            throw HealthError(.invalid, "“\(text)” is not a number.")
        }
        let unit = unit ?? type.customaryUnit ?? "count"
        guard value >= 0 || type.canBeNegative else {
            throw HealthError(.invalid, "\(type.title) cannot be negative.")
        }
        guard !unit.isPercent || value <= 1 else {
            let fraction = (value / unit.displayScale).brief
            throw HealthError(
                .invalid, "As in HealthKit, % holds a fraction: write \(fraction) for \(text)%.")
        }
        self.init(value, unit)
    }
}
