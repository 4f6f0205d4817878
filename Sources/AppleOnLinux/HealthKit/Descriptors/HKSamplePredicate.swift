public struct HKSamplePredicate<Sample: HKSample>: Hashable, @unchecked Sendable {
    public let sampleType: HKSampleType
    public let nsPredicate: NSPredicate?

    var selection: SampleSelection { SampleSelection(sampleType, nsPredicate) }
}

extension HKSamplePredicate where Sample == HKSample {
    public static func sample(type: HKSampleType, predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: type, nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKQuantitySample {
    public static func quantitySample(type: HKQuantityType, predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: type, nsPredicate: predicate)
    }

    func calculator(_ options: HKStatisticsOptions) -> StatisticsCalculator {
        StatisticsCalculator(
            HKQuantityType(identifier: sampleType.identifier), nsPredicate, options)
    }
}

extension HKSamplePredicate where Sample == HKCategorySample {
    public static func categorySample(type: HKCategoryType, predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: type, nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKClinicalRecord {
    public static func clinicalRecord(type: HKClinicalType, predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: type, nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKElectrocardiogram {
    public static func electrocardiogram(_ predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: .electrocardiogramType(), nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKStateOfMind {
    public static func stateOfMind(_ predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: .stateOfMindType(), nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKAudiogramSample {
    public static func audiogram(_ predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: .audiogramSampleType(), nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKCorrelation {
    public static func correlation(type: HKCorrelationType, predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: type, nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKHeartbeatSeriesSample {
    public static func heartbeatSeries(_ predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: HKSeriesType.heartbeat(), nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKWorkout {
    public static func workout(_ predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: .workoutType(), nsPredicate: predicate)
    }
}

extension HKSamplePredicate where Sample == HKWorkoutRoute {
    public static func workoutRoute(_ predicate: NSPredicate? = nil) -> Self {
        Self(sampleType: HKSeriesType.workoutRoute(), nsPredicate: predicate)
    }
}
