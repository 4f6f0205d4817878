import HealthCore

public class HKQuantitySample: HKSample, @unchecked Sendable {
    public convenience init(
        type: HKQuantityType, quantity: HKQuantity, start: Date, end: Date, device: HKDevice? = nil,
        metadata: [String: Any]? = nil
    ) {
        precondition(
            type.is(compatibleWith: HKUnit(quantity.stored.unit)),
            "\(quantity.stored.unit) is no unit of \(type).")
        let sample = Sample(
            new: type, .quantity(quantity.stored), start: start, end: end, device: device,
            metadata: metadata)
        self.init(becoming: HKSample.wrapping(sample))
    }

    public var quantityType: HKQuantityType { HKQuantityType(identifier: stored.type.identifier) }
    public var quantity: HKQuantity { HKQuantity(stored.quantity!) }
    /// The store keeps each quantity of a series as a sample of its own.
    public var count: Int { 1 }
}

/// Lets an initializer return a subclass. Only one in a protocol's extension may assign to `self`.
private protocol ClassCluster {}

extension ClassCluster {
    fileprivate init(becoming instance: HKSample) { self = instance as! Self }
}

extension HKQuantitySample: ClassCluster {}

public final class HKCumulativeQuantitySample: HKQuantitySample, @unchecked Sendable {
    public var sumQuantity: HKQuantity { quantity }
}

public final class HKDiscreteQuantitySample: HKQuantitySample, @unchecked Sendable {
    public var minimumQuantity: HKQuantity { quantity }
    public var averageQuantity: HKQuantity { quantity }
    public var maximumQuantity: HKQuantity { quantity }
    public var mostRecentQuantity: HKQuantity { quantity }
    public var mostRecentQuantityDateInterval: DateInterval {
        DateInterval(start: startDate, end: endDate)
    }
}
