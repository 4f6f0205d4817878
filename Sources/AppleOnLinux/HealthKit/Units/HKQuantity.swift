import HealthCore

public final class HKQuantity: NSObject, @unchecked Sendable {
    let stored: Quantity

    init(_ stored: Quantity) { self.stored = stored }

    convenience init(_ value: Double, _ unit: HealthUnit) { self.init(Quantity(value, unit)) }

    public convenience init(unit: HKUnit, doubleValue value: Double) {
        self.init(Quantity(value, unit.stored))
    }

    public func `is`(compatibleWith unit: HKUnit) -> Bool {
        stored.unit.isConvertible(to: unit.stored)
    }

    public func doubleValue(for unit: HKUnit) -> Double { value(in: unit.stored) }

    public func compare(_ quantity: HKQuantity) -> ComparisonResult {
        let other = quantity.value(in: stored.unit)
        if stored.value == other { return .orderedSame }
        return stored.value < other ? .orderedAscending : .orderedDescending
    }

    public override var description: String { stored.description }
    public override var hash: Int { stored.unit.hashValue }

    public override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? HKQuantity else { return false }
        let otherValue = try? other.stored.value(in: stored.unit)
        return otherValue == stored.value
    }

    func value(in unit: HealthUnit) -> Double {
        guard let value = try? stored.value(in: unit) else {
            preconditionFailure("\(stored.unit) cannot be converted to \(unit).")
        }
        return value
    }
}
