import HealthCore

public class HKObject: NSObject, @unchecked Sendable {
    let stored: Sample

    init(_ stored: Sample) { self.stored = stored }

    public var uuid: UUID { stored.id }
    public var source: HKSource { HKSource(name: stored.source.name) }
    public var device: HKDevice? { stored.device.map(HKDevice.init) }
    public var metadata: [String: Any]? { stored.metadata.objects }

    public var sourceRevision: HKSourceRevision {
        HKSourceRevision(
            source: source, version: stored.source.version, productType: stored.device?.hardware)
    }

    public override var hash: Int { uuid.hashValue }
    public override func isEqual(_ object: Any?) -> Bool { (object as? HKObject)?.uuid == uuid }
}

public class HKSample: HKObject, @unchecked Sendable {
    public var startDate: Date { stored.start }
    public var endDate: Date { stored.end }
    public var hasUndeterminedDuration: Bool { endDate == .distantFuture }

    public var sampleType: HKSampleType {
        switch stored.type.kind {
        case .quantity: HKQuantityType(identifier: stored.type.identifier)
        case .category: HKCategoryType(identifier: stored.type.identifier)
        case .correlation: HKCorrelationType(identifier: stored.type.identifier)
        case .workout: HKObjectType.workoutType()
        case .record where stored.electrocardiogram != nil: HKObjectType.electrocardiogramType()
        case .record where stored.stateOfMind != nil: HKObjectType.stateOfMindType()
        case .record where stored.audiogram != nil: HKObjectType.audiogramSampleType()
        case .record: HKClinicalType(identifier: stored.type.identifier)
        }
    }

    public override var description: String {
        let value =
            stored.quantity?.description ?? stored.category?.name ?? stored.workout?.activity.name
        let parts = [
            stored.type.name, value, "“\(stored.source.name)”", "(\(startDate) - \(endDate))",
        ]
        return parts.compactMap { $0 }.joined(separator: " ")
    }

    /// The object of the class that suits a sample.
    static func wrapping(_ sample: Sample) -> HKSample {
        switch sample.content {
        case .quantity where sample.type.aggregation == .cumulative:
            HKCumulativeQuantitySample(sample)
        case .quantity: HKDiscreteQuantitySample(sample)
        case .category: HKCategorySample(sample)
        case .correlation: HKCorrelation(sample)
        case .workout: HKWorkout(sample)
        case .record(.electrocardiogram(let recording)):
            HKElectrocardiogram(sample, recording: recording)
        case .record(.stateOfMind(let state)): HKStateOfMind(sample, state: state)
        case .record(.audiogram): HKAudiogramSample(sample)
        case .record(.clinical(let record)): HKClinicalRecord(sample, record: record)
        case .record(.dose): HKSample(sample)
        }
    }
}

extension Sample {
    /// A sample that the running app makes.
    init(
        new type: HKSampleType, _ content: Content, start: Date, end: Date, device: HKDevice?,
        metadata: [String: Any]?
    ) {
        precondition(start <= end, "A sample cannot end (\(end)) before it starts (\(start)).")
        if let key = type.requiredMetadataKey {
            precondition(metadata?[key] != nil, "A sample of \(type) needs the metadata \(key).")
        }
        self.init(
            type: type.stored, content: content, start: start, end: end,
            source: Source(HKSource.default().name),
            device: device?.stored, metadata: Metadata(objects: metadata))
    }
}
