import HealthCore

public final class HKAudiogramSampleType: HKSampleType, @unchecked Sendable {}

extension HKObjectType {
    public static func audiogramSampleType() -> HKAudiogramSampleType {
        HKAudiogramSampleType(identifier: SampleType.audiogram.identifier)
    }
}

public final class HKAudiogramSample: HKSample, @unchecked Sendable {
    public convenience init(
        sensitivityPoints: [HKAudiogramSensitivityPoint], start: Date, end: Date,
        metadata: [String: Any]?
    ) {
        let audiogram = Audiogram(points: sensitivityPoints.map(\.stored))
        self.init(
            Sample(
                new: .audiogramSampleType(), .record(.audiogram(audiogram)), start: start, end: end,
                device: nil, metadata: metadata))
    }

    public var sensitivityPoints: [HKAudiogramSensitivityPoint] {
        stored.audiogram?.points.map(HKAudiogramSensitivityPoint.init) ?? []
    }
}

public final class HKAudiogramSensitivityPoint: NSObject, @unchecked Sendable {
    fileprivate let stored: Audiogram.Point

    fileprivate init(_ stored: Audiogram.Point) { self.stored = stored }

    public convenience init(
        frequency: HKQuantity, leftEarSensitivity: HKQuantity?, rightEarSensitivity: HKQuantity?
    ) throws {
        let levels = [Audiogram.Ear.left: leftEarSensitivity, .right: rightEarSensitivity]
            .compactMapValues(\.self)
        guard frequency.is(compatibleWith: .hertz()),
            levels.values.allSatisfy({ $0.is(compatibleWith: .decibelHearingLevel()) })
        else {
            throw HKError(.errorInvalidArgument, "A point takes a frequency and levels in dBHL.")
        }
        let thresholds = levels.mapValues {
            Audiogram.Threshold(level: $0.doubleValue(for: .decibelHearingLevel()))
        }
        self.init(
            Audiogram.Point(frequency: frequency.doubleValue(for: .hertz()), thresholds: thresholds)
        )
    }

    public var frequency: HKQuantity { HKQuantity(unit: .hertz(), doubleValue: stored.frequency) }
    public var leftEarSensitivity: HKQuantity? { sensitivity(of: .left) }
    public var rightEarSensitivity: HKQuantity? { sensitivity(of: .right) }

    private func sensitivity(of ear: Audiogram.Ear) -> HKQuantity? {
        stored.thresholds[ear].map {
            HKQuantity(unit: .decibelHearingLevel(), doubleValue: $0.level)
        }
    }
}
