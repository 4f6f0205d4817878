import GenkiStore

/// The samples of one type that meet a condition.
struct Selection: Sendable {
    let type: HKSampleType
    let condition: Condition

    init(_ type: HKSampleType, _ predicate: NSPredicate?) { (self.type, condition) = (type, Condition(predicate)) }
    init(_ descriptor: HKQueryDescriptor) { self.init(descriptor.sampleType, descriptor.predicate) }

    /// Routes are not rows of the store, so their filter only narrows down the workouts, and `object` decides.
    func filter(in snapshot: Snapshot) throws -> SampleFilter {
        guard type is HKSeriesType else { return try condition.filter(for: type.stored, in: snapshot) }
        return SampleFilter(
            .all(condition.terms.compactMap { if case .partOf(let workout) = $0 { .ids([workout.uuid]) } else { nil } })
        )
    }

    /// The object for a sample that passed the filter.
    func object(for sample: Sample) throws -> HKSample? {
        guard sample.type == type.stored else { return nil }
        guard type is HKSeriesType else { return HKSample.wrapping(sample) }
        guard sample.workout?.routePointCount ?? 0 > 0 else { return nil }
        let route = HKWorkoutRoute(of: sample)
        return try condition.holds(for: route) ? route : nil
    }

    func objects(
        in snapshot: Snapshot, and narrower: SampleFilter = .all, order: SampleOrder = .oldestFirst, limit: Int? = nil
    ) throws -> [HKSample] {
        var objects: [HKSample] = []
        try snapshot.forEachSample(of: type.stored, matching: filter(in: snapshot) && narrower, order: order) {
            sample in
            if let object = try object(for: sample) { objects.append(object) }
            return objects.count != limit
        }
        return objects
    }
}
