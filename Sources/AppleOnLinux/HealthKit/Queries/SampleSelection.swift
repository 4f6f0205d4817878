import GenkiStore

/// The samples of one type that meet a condition.
struct SampleSelection: Sendable {
    let type: HKSampleType
    let condition: PredicateCondition

    init(_ type: HKSampleType, _ predicate: NSPredicate?) {
        self.type = type
        condition = PredicateCondition(predicate)
    }

    init(_ descriptor: HKQueryDescriptor) { self.init(descriptor.sampleType, descriptor.predicate) }

    /// For a series, this gives the hosts that may have a matching one.
    func filter(in snapshot: Snapshot) throws -> SampleFilter {
        if let series = type.embeddedSeries {
            return try series.candidateHosts(for: condition, in: snapshot)
        }
        return try condition.filter(for: type.stored, in: snapshot)
    }

    /// The object for a sample that passed the filter. Nil for a host with no matching series.
    func object(for sample: Sample, in snapshot: Snapshot) throws -> HKSample? {
        // A clinical record brings its resource, while an ECG's voltages have a query of their own.
        if type is HKClinicalType { return HKSample.wrapping(try snapshot.withAttachment(sample)) }
        guard let series = type.embeddedSeries else { return HKSample.wrapping(sample) }
        guard let object = series.makeSample(sample), try condition.holds(for: object) else {
            return nil
        }
        return object
    }

    /// The object for a deletion that passed the filter.
    func object(for deletion: Changes.Deletion) -> HKDeletedObject {
        if type.embeddedSeries != nil {
            return HKDeletedObject(uuid: HKSeriesSample.id(forHost: deletion.id), metadata: [:])
        }
        return HKDeletedObject(uuid: deletion.id, metadata: deletion.metadata)
    }

    func objects(
        in snapshot: Snapshot, and narrower: SampleFilter = .all, order: SampleOrder = .oldestFirst,
        limit: Int? = nil
    ) throws -> [HKSample] {
        let filter = try filter(in: snapshot) && narrower
        var objects: [HKSample] = []
        try snapshot.forEachSample(of: type.stored, matching: filter, order: order) { sample in
            if let object = try object(for: sample, in: snapshot) { objects.append(object) }
            return objects.count != limit
        }
        return objects
    }
}
