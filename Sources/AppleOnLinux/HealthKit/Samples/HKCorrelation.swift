import HealthCore

public final class HKCorrelation: HKSample, @unchecked Sendable {
    public convenience init(
        type: HKCorrelationType, start: Date, end: Date, objects: Set<HKSample>,
        device: HKDevice? = nil,
        metadata: [String: Any]? = nil
    ) {
        var sample = Sample(
            new: type, .correlation, start: start, end: end, device: device, metadata: metadata)
        sample.members = objects.map(\.stored).sorted { $0.type < $1.type }
        sample.detail.members = sample.members.map(SampleReference.init)
        self.init(sample)
    }

    public var correlationType: HKCorrelationType {
        HKCorrelationType(identifier: stored.type.identifier)
    }
    public var objects: Set<HKSample> { Set(stored.members.map(HKSample.wrapping)) }

    public func objects(for objectType: HKObjectType) -> Set<HKSample> {
        objects.filter { $0.sampleType == objectType }
    }
}
