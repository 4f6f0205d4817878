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
            guard let value = Double(text) else {
                throw HealthError(.invalid, "“\(text)” is not a number.")
            }
            let unit = unit ?? type.customaryUnit ?? "count"
            guard value >= 0 || unit.isConvertible(to: "K") || !type.isKnown else {
                throw HealthError(.invalid, "\(type.title) cannot be negative.")
            }
            guard unit.symbol != "%" || value <= 1 else {
                throw HealthError(
                    .invalid,
                    "As in HealthKit, % holds a fraction: write \((value / 100).brief) for \(text)%."
                )
            }
            content = .quantity(Quantity(value, unit))
        case .category: content = .category(type.categoryValue(named: text))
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
