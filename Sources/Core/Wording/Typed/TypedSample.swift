import Foundation
import HealthCore

extension Sample {
    /// A sample that the person typed in: a number, the name of a category value, or a blood
    /// pressure such as `120/80`.
    package init(
        typedIn text: String, unit: HealthUnit?, of type: SampleType, from start: Date, to end: Date
    ) throws {
        guard type != .bloodPressure else {
            let halves = text.split(separator: "/").map { $0.trimmingCharacters(in: .whitespaces) }
            guard halves.count == 2 else {
                throw HealthError(.invalid, "Write a blood pressure like 120/80, not “\(text)”.")
            }
            try self.init(typedSystolic: halves[0], diastolic: halves[1], unit: unit, at: start)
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
        case .record:
            throw HealthError(.invalid, "\(type.title) cannot be typed in, only imported.")
        }
        self.init(
            type: type, content: content, start: start, end: end,
            metadata: [MetadataKey.wasUserEntered: true])
        try validate()
    }

    /// A blood pressure that the person typed in.
    package init(systolic: Quantity, diastolic: Quantity, at moment: Date) throws {
        guard try systolic.value > diastolic.value(in: systolic.unit) else {
            throw HealthError(.invalid, "The systolic pressure must be the higher.")
        }
        let typed: Metadata = [MetadataKey.wasUserEntered: true]
        let members = [
            (SampleType.bloodPressureSystolic, systolic), (.bloodPressureDiastolic, diastolic),
        ].map {
            Sample(type: $0, quantity: $1, from: moment, to: moment, metadata: typed)
        }
        self.init(
            correlation: .bloodPressure, of: members, from: moment, to: moment, metadata: typed)
        try validate()
    }

    package init(typedSystolic: String, diastolic: String, unit: HealthUnit?, at moment: Date)
        throws
    {
        try self.init(
            systolic: Quantity(typedIn: typedSystolic, unit: unit, of: .bloodPressureSystolic),
            diastolic: Quantity(typedIn: diastolic, unit: unit, of: .bloodPressureDiastolic),
            at: moment)
    }

    /// The UUID that lists show: of a blood pressure, its systolic half's.
    package var listedID: UUID { members.first { $0.type == .bloodPressureSystolic }?.id ?? id }
}

extension Quantity {
    /// Catches slips of the finger that would make a valid sample.
    package init(typedIn text: String, unit: HealthUnit?, of type: SampleType) throws {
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
