// Written by Tools/generate-catalog from the tables in Catalog/.

/// The values that category types take.
public enum CategoryValues {
    /// The values of `HKCategoryValueAppetiteChanges`.
    @nonexhaustive
    public enum AppetiteChanges: Int, Sendable, CaseIterable {
        /// Value 0.
        case unspecified = 0
        /// Value 1.
        case noChange = 1
        /// Value 2.
        case decreased = 2
        /// Value 3.
        case increased = 3
    }

    /// The values of `HKCategoryValueAppleStandHour`.
    @nonexhaustive
    public enum AppleStandHour: Int, Sendable, CaseIterable {
        /// Value 0.
        case stood = 0
        /// Value 1.
        case idle = 1
    }

    /// The values of `HKCategoryValueAppleWalkingSteadinessEvent`.
    @nonexhaustive
    public enum AppleWalkingSteadinessEvent: Int, Sendable, CaseIterable {
        /// Value 1.
        case initialLow = 1
        /// Value 2.
        case initialVeryLow = 2
        /// Value 3.
        case repeatLow = 3
        /// Value 4.
        case repeatVeryLow = 4
    }

    /// The values of `HKCategoryValueAudioExposureEvent`.
    @nonexhaustive
    public enum AudioExposureEvent: Int, Sendable, CaseIterable {
        /// Value 1.
        case loudEnvironment = 1
    }

    /// The values of `HKCategoryValueCervicalMucusQuality`.
    @nonexhaustive
    public enum CervicalMucusQuality: Int, Sendable, CaseIterable {
        /// Value 1.
        case dry = 1
        /// Value 2.
        case sticky = 2
        /// Value 3.
        case creamy = 3
        /// Value 4.
        case watery = 4
        /// Value 5.
        case eggWhite = 5
    }

    /// The values of `HKCategoryValueContraceptive`.
    @nonexhaustive
    public enum Contraceptive: Int, Sendable, CaseIterable {
        /// Value 1.
        case unspecified = 1
        /// Value 2.
        case implant = 2
        /// Value 3.
        case injection = 3
        /// Value 4.
        case intrauterineDevice = 4
        /// Value 5.
        case intravaginalRing = 5
        /// Value 6.
        case oral = 6
        /// Value 7.
        case patch = 7
    }

    /// The values of `HKCategoryValueEnvironmentalAudioExposureEvent`.
    @nonexhaustive
    public enum EnvironmentalAudioExposureEvent: Int, Sendable, CaseIterable {
        /// Value 1.
        case momentaryLimit = 1
    }

    /// The values of `HKCategoryValueHeadphoneAudioExposureEvent`.
    @nonexhaustive
    public enum HeadphoneAudioExposureEvent: Int, Sendable, CaseIterable {
        /// Value 1.
        case sevenDayLimit = 1
    }

    /// The values of `HKCategoryValueLowCardioFitnessEvent`.
    @nonexhaustive
    public enum LowCardioFitnessEvent: Int, Sendable, CaseIterable {
        /// Value 1.
        case lowFitness = 1
    }

    /// The values of `HKCategoryValueMenstrualFlow`.
    @nonexhaustive
    public enum MenstrualFlow: Int, Sendable, CaseIterable {
        /// Value 1.
        case unspecified = 1
        /// Value 2.
        case light = 2
        /// Value 3.
        case medium = 3
        /// Value 4.
        case heavy = 4
        /// Value 5.
        case none = 5
    }

    /// The values of `HKCategoryValue`.
    @nonexhaustive
    public enum Occurrence: Int, Sendable, CaseIterable {
        /// Value 0.
        case notApplicable = 0
    }

    /// The values of `HKCategoryValueOvulationTestResult`.
    @nonexhaustive
    public enum OvulationTestResult: Int, Sendable, CaseIterable {
        /// Value 1.
        case negative = 1
        /// Value 2.
        case luteinizingHormoneSurge = 2
        /// Another name for `luteinizingHormoneSurge`.
        public static var positive: Self { .luteinizingHormoneSurge }
        /// Value 3.
        case indeterminate = 3
        /// Value 4.
        case estrogenSurge = 4
    }

    /// The values of `HKCategoryValuePregnancyTestResult`.
    @nonexhaustive
    public enum PregnancyTestResult: Int, Sendable, CaseIterable {
        /// Value 1.
        case negative = 1
        /// Value 2.
        case positive = 2
        /// Value 3.
        case indeterminate = 3
    }

    /// The values of `HKCategoryValuePresence`.
    @nonexhaustive
    public enum Presence: Int, Sendable, CaseIterable {
        /// Value 0.
        case present = 0
        /// Value 1.
        case notPresent = 1
    }

    /// The values of `HKCategoryValueProgesteroneTestResult`.
    @nonexhaustive
    public enum ProgesteroneTestResult: Int, Sendable, CaseIterable {
        /// Value 1.
        case negative = 1
        /// Value 2.
        case positive = 2
        /// Value 3.
        case indeterminate = 3
    }

    /// The values of `HKCategoryValueSeverity`.
    @nonexhaustive
    public enum Severity: Int, Sendable, CaseIterable {
        /// Value 0.
        case unspecified = 0
        /// Value 1.
        case notPresent = 1
        /// Value 2.
        case mild = 2
        /// Value 3.
        case moderate = 3
        /// Value 4.
        case severe = 4
    }

    /// The values of `HKCategoryValueSleepAnalysis`.
    @nonexhaustive
    public enum SleepAnalysis: Int, Sendable, CaseIterable {
        /// Value 0.
        case inBed = 0
        /// Value 1.
        case asleepUnspecified = 1
        /// Another name for `asleepUnspecified`.
        public static var asleep: Self { .asleepUnspecified }
        /// Value 2.
        case awake = 2
        /// Value 3.
        case asleepCore = 3
        /// Value 4.
        case asleepDeep = 4
        /// Value 5.
        case asleepREM = 5
    }

    /// The values of `HKCategoryValueVaginalBleeding`.
    @nonexhaustive
    public enum VaginalBleeding: Int, Sendable, CaseIterable {
        /// Value 1.
        case unspecified = 1
        /// Value 2.
        case light = 2
        /// Value 3.
        case medium = 3
        /// Value 4.
        case heavy = 4
        /// Value 5.
        case none = 5
    }
}
