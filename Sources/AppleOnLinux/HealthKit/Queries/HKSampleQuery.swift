import GenkiStore

public final class HKSampleQuery: HKQuery, @unchecked Sendable {
    public let limit: Int
    public let sortDescriptors: [NSSortDescriptor]?
    private let question: SampleQuestion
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
        (self.limit, self.resultsHandler) = (limit, resultsHandler)
        self.sortDescriptors = sortDescriptors.isEmpty ? nil : sortDescriptors
        question = SampleQuestion(
            selections: queryDescriptors.map(Selection.init), sorting: Sorting(sortDescriptors),
            limit: limit)
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        await deliver(question, in: app) { self.resultsHandler(self, $0, $1) }
    }
}

struct SampleQuestion: Question {
    let selections: [Selection]
    let sorting: Sorting
    let limit: Int

    var types: [HKObjectType] { selections.map(\.type) }

    func answer(in snapshot: Snapshot) throws -> [HKSample] {
        let limit = limit > 0 ? limit : .max
        var seen: Set<UUID> = []
        let found = try selections.flatMap {
            try $0.objects(
                in: snapshot, order: sorting.stored ?? .oldestFirst,
                limit: sorting.stored == nil ? nil : limit)
        }
        if selections.count == 1, sorting.stored != nil { return found }
        return Array(sorting.sorted(found.filter { seen.insert($0.uuid).inserted }).prefix(limit))
    }
}
