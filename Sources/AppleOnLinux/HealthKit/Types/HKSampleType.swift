import HealthCore

public let HKWorkoutTypeIdentifier = "HKWorkoutTypeIdentifier"

public class HKSampleType: HKObjectType, @unchecked Sendable {
    /// The type under which the store keeps these samples.
    var stored: SampleType { embeddedSeries?.host ?? SampleType(identifier: identifier) }

    /// Nil where the samples are rows of the store.
    var embeddedSeries: EmbeddedSeries? { nil }

    /// Whether Apple's page for the type says that apps cannot share it.
    var isReadOnly: Bool {
        self is HKClinicalType || self is HKElectrocardiogramType || Self.readOnly.contains(self)
    }

    /// The metadata that a new sample must have.
    var requiredMetadataKey: String? {
        switch self {
        case HKCategoryType(.menstrualFlow): HKMetadataKeyMenstrualCycleStart
        case HKQuantityType(.insulinDelivery): HKMetadataKeyInsulinDeliveryReason
        default: nil
        }
    }

    private static let readOnly: Set<HKSampleType> = [
        HKQuantityType(.appleSleepingWristTemperature), HKQuantityType(.appleWalkingSteadiness),
        HKQuantityType(.atrialFibrillationBurden), HKCategoryType(.appleWalkingSteadinessEvent),
        HKCategoryType(.environmentalAudioExposureEvent), HKCategoryType(.highHeartRateEvent),
        HKCategoryType(.infrequentMenstrualCycles), HKCategoryType(.irregularHeartRhythmEvent),
        HKCategoryType(.irregularMenstrualCycles), HKCategoryType(.lowCardioFitnessEvent),
        HKCategoryType(.lowHeartRateEvent), HKCategoryType(.persistentIntermenstrualBleeding),
        HKCategoryType(.prolongedMenstrualPeriods),
    ]
}

public enum HKQuantityAggregationStyle: Int, Sendable {
    case cumulative, discreteArithmetic, discreteTemporallyWeighted,
        discreteEquivalentContinuousLevel

    public static var discrete: Self { .discreteArithmetic }
}

public final class HKQuantityType: HKSampleType, @unchecked Sendable {
    public convenience init(_ identifier: HKQuantityTypeIdentifier) {
        self.init(identifier: identifier.rawValue)
    }

    public var aggregationStyle: HKQuantityAggregationStyle {
        switch stored.aggregation {
        case .cumulative: .cumulative
        case .discreteTemporallyWeighted: .discreteTemporallyWeighted
        case .discreteEquivalentContinuousLevel: .discreteEquivalentContinuousLevel
        case .discreteArithmetic, nil: .discreteArithmetic
        }
    }

    public func `is`(compatibleWith unit: HKUnit) -> Bool {
        stored.canonicalUnit?.isConvertible(to: unit.stored) ?? true
    }
}

public final class HKCategoryType: HKSampleType, @unchecked Sendable {
    public convenience init(_ identifier: HKCategoryTypeIdentifier) {
        self.init(identifier: identifier.rawValue)
    }
}

public final class HKCorrelationType: HKSampleType, @unchecked Sendable {
    public convenience init(_ identifier: HKCorrelationTypeIdentifier) {
        self.init(identifier: identifier.rawValue)
    }
}

public final class HKWorkoutType: HKSampleType, @unchecked Sendable {}
