import GenkiStore

public class HKObjectType: NSObject, @unchecked Sendable {
    public let identifier: String

    init(identifier: String) { self.identifier = identifier }

    public override var description: String { identifier }
    public override var hash: Int { identifier.hashValue }
    public override func isEqual(_ object: Any?) -> Bool {
        (object as? HKObjectType)?.identifier == identifier
    }

    public class func quantityType(forIdentifier identifier: HKQuantityTypeIdentifier)
        -> HKQuantityType?
    {
        isKnown(identifier.rawValue, as: .quantity) ? HKQuantityType(identifier) : nil
    }

    public class func categoryType(forIdentifier identifier: HKCategoryTypeIdentifier)
        -> HKCategoryType?
    {
        isKnown(identifier.rawValue, as: .category) ? HKCategoryType(identifier) : nil
    }

    public class func correlationType(forIdentifier identifier: HKCorrelationTypeIdentifier)
        -> HKCorrelationType?
    {
        isKnown(identifier.rawValue, as: .correlation) ? HKCorrelationType(identifier) : nil
    }

    public class func characteristicType(forIdentifier identifier: HKCharacteristicTypeIdentifier)
        -> HKCharacteristicType?
    {
        HKCharacteristicTypeIdentifier.all.contains(identifier)
            ? HKCharacteristicType(identifier) : nil
    }

    public class func seriesType(forIdentifier identifier: String) -> HKSeriesType? {
        [HKSeriesType.workoutRoute(), .heartbeat()].first { $0.identifier == identifier }
    }

    public class func workoutType() -> HKWorkoutType {
        HKWorkoutType(identifier: HKWorkoutTypeIdentifier)
    }

    public class func activitySummaryType() -> HKActivitySummaryType {
        HKActivitySummaryType(identifier: Permission.readActivitySummaries.subject)
    }

    package var readPermission: Permission { Permission(subject: identifier, writes: false) }
    package var writePermission: Permission { Permission(subject: identifier, writes: true) }

    private static func isKnown(_ identifier: String, as kind: SampleType.Kind) -> Bool {
        let type = SampleType(identifier: identifier)
        return type.isKnown && type.kind == kind
    }
}

public final class HKCharacteristicType: HKObjectType, @unchecked Sendable {
    public convenience init(_ identifier: HKCharacteristicTypeIdentifier) {
        self.init(identifier: identifier.rawValue)
    }
}

public final class HKActivitySummaryType: HKObjectType, @unchecked Sendable {}
