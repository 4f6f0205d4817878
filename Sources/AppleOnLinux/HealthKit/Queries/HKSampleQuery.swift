import GenkiStore

public final class HKSampleQuery: HKQuery, @unchecked Sendable {
    public let limit: Int
    public let sortDescriptors: [NSSortDescriptor]?
    private let storeQuery: SampleStoreQuery
    private let resultsHandler: @Sendable (HKSampleQuery, [HKSample]?, (any Error)?) -> Void

    @preconcurrency public convenience init(
        sampleType: HKSampleType, predicate: NSPredicate?, limit: Int,
        sortDescriptors: [NSSortDescriptor]?,
        resultsHandler: @escaping @Sendable (HKSampleQuery, [HKSample]?, (any Error)?) -> Void
    ) {
        self.init(
            queryDescriptors: [HKQueryDescriptor(sampleType: sampleType, predicate: predicate)],
            limit: limit,
            sortDescriptors: sortDescriptors ?? [], resultsHandler: resultsHandler)
    }

    @preconcurrency public init(
        queryDescriptors: [HKQueryDescriptor], limit: Int, sortDescriptors: [NSSortDescriptor] = [],
        resultsHandler: @escaping @Sendable (HKSampleQuery, [HKSample]?, (any Error)?) -> Void
    ) {
        self.limit = limit
        self.resultsHandler = resultsHandler
        self.sortDescriptors = sortDescriptors.isEmpty ? nil : sortDescriptors
        storeQuery = SampleStoreQuery(
            selections: queryDescriptors.map(SampleSelection.init),
            sorting: SampleSorting(sortDescriptors),
            limit: limit)
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        await deliver(storeQuery, in: app) { samples, error in
            self.resultsHandler(self, samples, error)
        }
    }
}

struct SampleStoreQuery: StoreQuery {
    let selections: [SampleSelection]
    let sorting: SampleSorting
    let limit: Int

    var types: [HKObjectType] { selections.map(\.type) }

    func answer(in snapshot: Snapshot) throws -> [HKSample] {
        let limit = limit > HKObjectQueryNoLimit ? limit : .max
        // In an order that the store does not know, any sample may be among the first.
        let limitOfEach = sorting.storeOrder == nil ? nil : limit
        let found = try selections.flatMap { selection in
            try selection.objects(
                in: snapshot, order: sorting.storeOrder ?? .oldestFirst, limit: limitOfEach)
        }
        if selections.count == 1, sorting.storeOrder != nil {
            return found
        }
        var seen: Set<UUID> = []
        let distinct = found.filter { seen.insert($0.uuid).inserted }
        return Array(sorting.sorted(distinct).prefix(limit))
    }
}
