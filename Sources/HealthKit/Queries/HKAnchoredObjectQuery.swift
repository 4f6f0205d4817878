import GenkiStore

public final class HKAnchoredObjectQuery: HKQuery, @unchecked Sendable {
    @available(swift 6)
    public var updateHandler:
        (@Sendable (HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?) -> Void)?
    {
        get { onUpdate }
        set { onUpdate = newValue }
    }

    @available(swift, obsoleted: 6)
    public var updateHandler:
        ((HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?) -> Void)?
    {
        get { onUpdate }
        set {
            onUpdate = newValue.map { UncheckedHandler(call: $0) }.map { handler in
                { @Sendable in handler.call($0, $1, $2, $3, $4) }
            }
        }
    }

    private var onUpdate:
        (@Sendable (HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?) -> Void)?
    {
        willSet {
            requireNotExecuted()
            precondition(newValue == nil || question.limit <= 0, "A query with a limit takes no update handler.")
        }
    }

    private let question: ChangeQuestion
    private let resultsHandler:
        @Sendable (HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?) -> Void

    @preconcurrency public convenience init(
        type: HKSampleType, predicate: NSPredicate?, anchor: HKQueryAnchor?, limit: Int,
        resultsHandler:
            @escaping @Sendable (HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?)
            -> Void
    ) {
        self.init(
            queryDescriptors: [HKQueryDescriptor(sampleType: type, predicate: predicate)], anchor: anchor, limit: limit,
            resultsHandler: resultsHandler)
    }

    @preconcurrency public init(
        queryDescriptors: [HKQueryDescriptor], anchor: HKQueryAnchor?, limit: Int,
        resultsHandler:
            @escaping @Sendable (HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?)
            -> Void
    ) {
        question = ChangeQuestion(selections: queryDescriptors.map(Selection.init), anchor: anchor, limit: limit)
        self.resultsHandler = resultsHandler
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        await deliver(
            question, in: app, to: { self.resultsHandler(self, $0?.added, $0?.deleted, $0?.anchor, $1) },
            updates: onUpdate.map { handler in
                { @Sendable in handler(self, $0?.added, $0?.deleted, $0?.anchor, $1) }
            })
    }
}

struct ChangeQuestion: Question {
    struct Answer {
        var added: [HKSample] = []
        var deleted: [HKDeletedObject] = []
        let anchor: HKQueryAnchor
    }

    let selections: [Selection]
    let anchor: HKQueryAnchor?
    let limit: Int

    var types: [HKObjectType] { selections.map(\.type) }

    func answer(in snapshot: Snapshot) throws -> Answer {
        let filters = try selections.map { selection in
            try selection.filter(in: snapshot)
                && SampleFilter(.series { [type = selection.type.stored] in $0.type == type })
        }
        let page = try snapshot.changes(
            of: Set(selections.map(\.type.stored)),
            matching: filters.count == 1 ? filters[0] : SampleFilter(.any(filters.map(\.node))),
            since: anchor?.stored(), limit: limit > 0 ? limit : .max)
        var answer = Answer(anchor: HKQueryAnchor(page.anchor))
        var seen: Set<UUID> = []
        answer.added = try page.added.flatMap { sample in try selections.compactMap { try $0.object(for: sample) } }
            .filter { seen.insert($0.uuid).inserted }
        answer.deleted = page.deleted.flatMap { deletion in
            selections.filter { $0.type.stored == deletion.type }.map {
                $0.type is HKSeriesType
                    ? HKDeletedObject(uuid: HKWorkoutRoute.id(forWorkout: deletion.id), metadata: [:])
                    : HKDeletedObject(uuid: deletion.id, metadata: deletion.metadata)
            }
        }.filter { seen.insert($0.uuid).inserted }
        return answer
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let answer = try ChangeQuestion(selections: selections, anchor: previous.anchor, limit: limit).answer(
            in: snapshot)
        return answer.added.isEmpty && answer.deleted.isEmpty ? nil : answer
    }
}
