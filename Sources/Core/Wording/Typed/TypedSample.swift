import Foundation
import HealthCore

extension Sample {
    /// A sample that the person typed in: a number, the name of a category value, or a blood
    /// pressure such as `120/80`.
    package init(
        typedIn text: String, unit: HealthUnit?, of type: SampleType, from start: Date, to end: Date
    ) throws {
        guard type != .bloodPressure else {
            try self.init(bloodPressure: text, unit: unit, from: start, to: end)
            return
        }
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

    private init(bloodPressure text: String, unit: HealthUnit?, from start: Date, to end: Date)
        throws
    {
        let halves = text.split(separator: "/").map { $0.trimmingCharacters(in: .whitespaces) }
        guard halves.count == 2 else {
            throw HealthError(.invalid, "Write a blood pressure like 120/80, not “\(text)”.")
        }
        let members = try zip(halves, [SampleType.bloodPressureSystolic, .bloodPressureDiastolic])
            .map {
                try Sample(typedIn: $0, unit: unit, of: $1, from: start, to: end)
            }
        guard members[0].storedValue > members[1].storedValue else {
            throw HealthError(.invalid, "In “\(text)”, the first number must be the higher.")
        }
        self.init(
            correlation: .bloodPressure, of: members, from: start, to: end,
            metadata: [MetadataKey.wasUserEntered: true])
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
