import HealthCore

public final class HKCategorySample: HKSample, @unchecked Sendable {
    public convenience init(
        type: HKCategoryType, value: Int, start: Date, end: Date, device: HKDevice? = nil,
        metadata: [String: Any]? = nil
    ) {
        let category = type.stored.categoryValue(value)
        let known = type.stored.categoryValues
        precondition(known.isEmpty || known.contains(category), "\(value) is no value of \(type).")
        self.init(
            Sample(
                new: type, .category(category), start: start, end: end, device: device,
                metadata: metadata))
    }

    public var categoryType: HKCategoryType { HKCategoryType(identifier: stored.type.identifier) }
    public var value: Int { Int(stored.storedValue) }
}

extension HKCategoryValueSleepAnalysis {
    public static var allAsleepValues: Set<Self> {
        [.asleepUnspecified, .asleepCore, .asleepDeep, .asleepREM]
    }
}
