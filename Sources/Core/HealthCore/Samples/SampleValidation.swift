import Foundation

extension Sample {
    /// Past this size a value is a fault, and sums of such values could overflow.
    @inlinable package static var valueLimit: Double { 1e100 }

    /// Throws the reason why the sample may not be saved.
    package func validate() throws {
        if let fault {
            throw HealthError(.invalid, "This \(type.name) sample is not valid: \(fault).")
        }
        for member in members { try member.validate() }
    }

    /// What is wrong with a sample's times and number, whichever way it arrives.
    @inlinable
    package static func fault(start: Double, end: Double, value: Double) -> String? {
        if !(start >= Date.calendarSeconds.lowerBound && end <= Date.calendarSeconds.upperBound) {
            return "its dates are outside the years 1 to 9999"
        }
        if end < start { return "it ends before it starts" }
        if end - start > 200 * 365 * 86400 { return "it lasts more than 200 years" }
        return abs(value) <= valueLimit ? nil : "its value is not a finite number below 1e100"
    }

    private var fault: String? {
        if let fault = Self.fault(start: start.seconds, end: end.seconds, value: storedValue) {
            return fault
        }
        if source.name.isEmpty { return "its source has no name" }
        if let key = metadata.first(where: { !$0.value.isFinite })?.key {
            return "the metadata “\(key)” is not finite"
        }
        if (metadata[MetadataKey.syncIdentifier] == nil)
            != (metadata[MetadataKey.syncVersion]?.number == nil)
        {
            return "a sync identifier and a numeric sync version go together"
        }
        switch (content, type.kind) {
        case (.quantity(let quantity), .quantity):
            if let unit = type.canonicalUnit, !quantity.unit.isConvertible(to: unit) {
                return "\(quantity.unit) cannot be converted to \(unit)"
            }
            return type.aggregation == .cumulative && quantity.value < 0
                ? "its value is negative" : nil
        case (.category(let value), .category):
            let known = type.categoryValues
            return known.isEmpty || known.contains(value)
                ? nil : "“\(value)” is not one of \(known.map(\.name).joined(separator: ", "))"
        case (.correlation, .correlation):
            return correlationFault
        case (.workout(let workout), .workout):
            return workout.fault
                ?? (route.allSatisfy(\.isValid) ? nil : "a point of its route is not on Earth")
        default:
            return "it is a \(type.kind) type"
        }
    }

    private var correlationFault: String? {
        guard !members.isEmpty, members.allSatisfy({ $0.quantity != nil || $0.category != nil })
        else {
            return "it needs quantity or category samples as members"
        }
        let isPair =
            members.map(\.type).sorted() == [.bloodPressureDiastolic, .bloodPressureSystolic]
        return type == .bloodPressure && !isPair
            ? "it needs one systolic and one diastolic sample" : nil
    }
}
