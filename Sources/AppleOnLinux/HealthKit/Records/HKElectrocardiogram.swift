import HealthCore

public final class HKElectrocardiogramType: HKSampleType, @unchecked Sendable {}

extension HKObjectType {
    public static func electrocardiogramType() -> HKElectrocardiogramType {
        HKElectrocardiogramType(identifier: SampleType.electrocardiogram.identifier)
    }
}

/// Its voltages come from ``HKElectrocardiogramQuery``.
public final class HKElectrocardiogram: HKSample, @unchecked Sendable {
    public enum Classification: Int, Sendable {
        case notSet, sinusRhythm, atrialFibrillation, inconclusiveLowHeartRate
        case inconclusiveHighHeartRate, inconclusivePoorReading, inconclusiveOther
        case unrecognized = 100
    }

    public enum SymptomsStatus: Int, Sendable {
        case notSet, none, present
    }

    public enum Lead: Int, Sendable {
        case appleWatchSimilarToLeadI = 1
    }

    public final class VoltageMeasurement: NSObject, @unchecked Sendable {
        public let timeSinceSampleStart: TimeInterval
        private let microvolts: Double

        init(microvolts: Double, after time: TimeInterval) {
            self.microvolts = microvolts
            timeSinceSampleStart = time
        }

        public func quantity(for lead: Lead) -> HKQuantity? {
            HKQuantity(unit: .voltUnit(with: .micro), doubleValue: microvolts)
        }
    }

    let recording: Electrocardiogram

    init(_ stored: Sample, recording: Electrocardiogram) {
        self.recording = recording
        super.init(stored)
    }

    public var numberOfVoltageMeasurements: Int { recording.pointCount }

    public var samplingFrequency: HKQuantity? {
        HKQuantity(unit: .hertz(), doubleValue: recording.sampleRate)
    }

    /// Nil for a recording from an export, which does not say.
    public var averageHeartRate: HKQuantity? {
        recording.averageHeartRate.map {
            HKQuantity(unit: HKUnit(from: "count/min"), doubleValue: $0)
        }
    }

    /// A file has it in words. Those that Genki does not know are `unrecognized`.
    public var classification: Classification {
        guard recording.classification != nil else { return .notSet }
        return recording.verdict.flatMap { Classification(rawValue: $0.rawValue) } ?? .unrecognized
    }

    public var symptomsStatus: SymptomsStatus { recording.symptoms == nil ? .notSet : .present }
}
