// Written by Tools/generate-catalog from the tables in Catalog/.

public enum HKActivityMoveMode: Int, Sendable {
    case activeEnergy = 1
    case appleMoveTime = 2
}

public final class HKActivityMoveModeObject: NSObject, @unchecked Sendable {
    public let activityMoveMode: HKActivityMoveMode

    init(_ value: HKActivityMoveMode) { activityMoveMode = value }
}

public enum HKBiologicalSex: Int, Sendable {
    case notSet = 0
    case female = 1
    case male = 2
    case other = 3
}

public final class HKBiologicalSexObject: NSObject, @unchecked Sendable {
    public let biologicalSex: HKBiologicalSex

    init(_ value: HKBiologicalSex) { biologicalSex = value }
}

public enum HKBloodType: Int, Sendable {
    case notSet = 0
    case aPositive = 1
    case aNegative = 2
    case bPositive = 3
    case bNegative = 4
    case abPositive = 5
    case abNegative = 6
    case oPositive = 7
    case oNegative = 8
}

public final class HKBloodTypeObject: NSObject, @unchecked Sendable {
    public let bloodType: HKBloodType

    init(_ value: HKBloodType) { bloodType = value }
}

public enum HKCategoryValue: Int, HKCategoryValuePredicateProviding, Sendable {
    case notApplicable = 0
}

public enum HKCategoryValueAppetiteChanges: Int, HKCategoryValuePredicateProviding, Sendable {
    case unspecified = 0
    case noChange = 1
    case decreased = 2
    case increased = 3
}

public enum HKCategoryValueAppleStandHour: Int, HKCategoryValuePredicateProviding, Sendable {
    case stood = 0
    case idle = 1
}

public enum HKCategoryValueAppleWalkingSteadinessEvent: Int, HKCategoryValuePredicateProviding,
    Sendable
{
    case initialLow = 1
    case initialVeryLow = 2
    case repeatLow = 3
    case repeatVeryLow = 4
}

public enum HKCategoryValueAudioExposureEvent: Int, HKCategoryValuePredicateProviding, Sendable {
    case loudEnvironment = 1
}

public enum HKCategoryValueCervicalMucusQuality: Int, HKCategoryValuePredicateProviding, Sendable {
    case dry = 1
    case sticky = 2
    case creamy = 3
    case watery = 4
    case eggWhite = 5
}

public enum HKCategoryValueContraceptive: Int, HKCategoryValuePredicateProviding, Sendable {
    case unspecified = 1
    case implant = 2
    case injection = 3
    case intrauterineDevice = 4
    case intravaginalRing = 5
    case oral = 6
    case patch = 7
}

public enum HKCategoryValueEnvironmentalAudioExposureEvent: Int, HKCategoryValuePredicateProviding,
    Sendable
{
    case momentaryLimit = 1
}

public enum HKCategoryValueHeadphoneAudioExposureEvent: Int, HKCategoryValuePredicateProviding,
    Sendable
{
    case sevenDayLimit = 1
}

public enum HKCategoryValueLowCardioFitnessEvent: Int, HKCategoryValuePredicateProviding, Sendable {
    case lowFitness = 1
}

public enum HKCategoryValueMenstrualFlow: Int, HKCategoryValuePredicateProviding, Sendable {
    case unspecified = 1
    case light = 2
    case medium = 3
    case heavy = 4
    case none = 5
}

public enum HKCategoryValueOvulationTestResult: Int, HKCategoryValuePredicateProviding, Sendable {
    case negative = 1
    case luteinizingHormoneSurge = 2
    public static var positive: Self { .luteinizingHormoneSurge }
    case indeterminate = 3
    case estrogenSurge = 4
}

public enum HKCategoryValuePregnancyTestResult: Int, HKCategoryValuePredicateProviding, Sendable {
    case negative = 1
    case positive = 2
    case indeterminate = 3
}

public enum HKCategoryValuePresence: Int, HKCategoryValuePredicateProviding, Sendable {
    case present = 0
    case notPresent = 1
}

public enum HKCategoryValueProgesteroneTestResult: Int, HKCategoryValuePredicateProviding, Sendable
{
    case negative = 1
    case positive = 2
    case indeterminate = 3
}

public enum HKCategoryValueSeverity: Int, HKCategoryValuePredicateProviding, Sendable {
    case unspecified = 0
    case notPresent = 1
    case mild = 2
    case moderate = 3
    case severe = 4
}

public enum HKCategoryValueSleepAnalysis: Int, HKCategoryValuePredicateProviding, Sendable {
    case inBed = 0
    case asleepUnspecified = 1
    public static var asleep: Self { .asleepUnspecified }
    case awake = 2
    case asleepCore = 3
    case asleepDeep = 4
    case asleepREM = 5
}

public enum HKCategoryValueVaginalBleeding: Int, HKCategoryValuePredicateProviding, Sendable {
    case unspecified = 1
    case light = 2
    case medium = 3
    case heavy = 4
    case none = 5
}

public enum HKFitzpatrickSkinType: Int, Sendable {
    case notSet = 0
    case I = 1
    case II = 2
    case III = 3
    case IV = 4
    case V = 5
    case VI = 6
}

public final class HKFitzpatrickSkinTypeObject: NSObject, @unchecked Sendable {
    public let skinType: HKFitzpatrickSkinType

    init(_ value: HKFitzpatrickSkinType) { skinType = value }
}

public enum HKWheelchairUse: Int, Sendable {
    case notSet = 0
    case no = 1
    case yes = 2
}

public final class HKWheelchairUseObject: NSObject, @unchecked Sendable {
    public let wheelchairUse: HKWheelchairUse

    init(_ value: HKWheelchairUse) { wheelchairUse = value }
}
