import GenkiStore

/// The samples of one type that meet a condition.
struct Selection: Sendable {
    let type: HKSampleType
    let condition: Condition

    init(_ type: HKSampleType, _ predicate: NSPredicate?) {
        (self.type, condition) = (type, Condition(predicate))
    }
    init(_ descriptor: HKQueryDescriptor) { self.init(descriptor.sampleType, descriptor.predicate) }

    func filter(in snapshot: Snapshot) throws -> SampleFilter {
        try type.view?.candidates(for: condition, in: snapshot)
            ?? condition.filter(for: type.stored, in: snapshot)
    }

    /// The object for a sample that passed the filter.
    func object(for sample: Sample) throws -> HKSample? {
        guard let view = type.view else { return HKSample.wrapping(sample) }
        return try view.series(sample).flatMap { try condition.holds(for: $0) ? $0 : nil }
    }

    /// The object for a deletion that passed the filter.
    func object(for deletion: Changes.Deletion) -> HKDeletedObject {
        type.view == nil
            ? HKDeletedObject(uuid: deletion.id, metadata: deletion.metadata)
            : HKDeletedObject(uuid: HKSeriesSample.id(forHost: deletion.id), metadata: [:])
    }

    func objects(
        in snapshot: Snapshot, and narrower: SampleFilter = .all, order: SampleOrder = .oldestFirst,
        limit: Int? = nil
    ) throws -> [HKSample] {
        var objects: [HKSample] = []
        try snapshot.forEachSample(
            of: type.stored, matching: filter(in: snapshot) && narrower, order: order
        ) {
            sample in
            if let object = try object(for: sample) { objects.append(object) }
            return objects.count != limit
        }
        return objects
    }
}
