import GenkiStore

public final class HKAnchoredObjectQuery: HKQuery, @unchecked Sendable {
    @available(swift 6)
    public var updateHandler:
        (
            @Sendable (
                HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?
            ) -> Void
        )?
    {
        get { onUpdate }
        set { onUpdate = newValue }
    }

    @available(swift, obsoleted: 6)
    public var updateHandler:
        (
            (HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?)
                -> Void
        )?
    {
        get { onUpdate }
        set {
            onUpdate = newValue.map { UncheckedHandler(call: $0) }.map { handler in
                { @Sendable in handler.call($0, $1, $2, $3, $4) }
            }
        }
    }

    private var onUpdate:
        (
            @Sendable (
                HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?
            ) -> Void
        )?
    {
        willSet {
            requireNotExecuted()
            precondition(
                newValue == nil || question.limit <= 0,
                "A query with a limit takes no update handler.")
        }
    }

    private let question: ChangeQuestion
    private let resultsHandler:
        @Sendable (
            HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?
        ) -> Void

    @preconcurrency public convenience init(
        type: HKSampleType, predicate: NSPredicate?, anchor: HKQueryAnchor?, limit: Int,
        resultsHandler:
            @escaping @Sendable (
                HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?
            )
            -> Void
    ) {
        self.init(
            queryDescriptors: [HKQueryDescriptor(sampleType: type, predicate: predicate)],
            anchor: anchor, limit: limit,
            resultsHandler: resultsHandler)
    }

    @preconcurrency public init(
        queryDescriptors: [HKQueryDescriptor], anchor: HKQueryAnchor?, limit: Int,
        resultsHandler:
            @escaping @Sendable (
                HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?
            )
            -> Void
    ) {
        question = ChangeQuestion(
            selections: queryDescriptors.map(Selection.init), anchor: anchor, limit: limit)
        self.resultsHandler = resultsHandler
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        await deliver(
            question, in: app,
            to: { self.resultsHandler(self, $0?.added, $0?.deleted, $0?.anchor, $1) },
            updates: onUpdate.map { handler in
                { @Sendable in handler(self, $0?.added, $0?.deleted, $0?.anchor, $1) }
            })
    }
}

struct ChangeQuestion: Question {
    struct Answer {
        var added: [HKSample] = []
        var deleted: [HKDeletedObject] = []
        var anchor: HKQueryAnchor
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
        let filter = filters.count == 1 ? filters[0] : SampleFilter(.any(filters.map(\.node)))
        let hosts = Set(selections.compactMap(\.type.view?.host))
        var answer = Answer(anchor: anchor ?? HKQueryAnchor(fromValue: 0))
        var seen: Set<UUID> = []
        var room: Int { limit > 0 ? limit - seen.count : .max }
        // A host without its series takes a place on a page and gives no object, so one page may not reach the limit.
        while room > 0 {
            let page = try snapshot.changes(
                of: Set(selections.map(\.type.stored)), matching: filter,
                since: answer.anchor.stored(), limit: room)
            for sample in page.added {
                for (selection, own) in zip(selections, filters)
                where selection.type.stored == sample.type {
                    // A host may be on the page only for the sake of another selection.
                    if filters.count > 1, hosts.contains(sample.type),
                        try snapshot.count(
                            of: sample.type, matching: own && SampleFilter(.ids([sample.id]))) == 0
                    {
                        continue
                    }
                    if let object = try selection.object(for: sample),
                        seen.insert(object.uuid).inserted
                    {
                        answer.added.append(object)
                    }
                }
            }
            answer.deleted += page.deleted.flatMap { deletion in
                selections.filter { $0.type.stored == deletion.type }.map {
                    $0.object(for: deletion)
                }
            }.filter { seen.insert($0.uuid).inserted }
            answer.anchor = HKQueryAnchor(page.anchor)
            if !page.hasMore { break }
        }
        return answer
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let answer = try ChangeQuestion(
            selections: selections, anchor: previous.anchor, limit: limit
        ).answer(
            in: snapshot)
        return answer.added.isEmpty && answer.deleted.isEmpty ? nil : answer
    }
}
