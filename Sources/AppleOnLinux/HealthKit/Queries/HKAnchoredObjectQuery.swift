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
            onUpdate = assumingSendable(newValue)
        }
    }

    private typealias Handler =
        @Sendable (
            HKAnchoredObjectQuery, [HKSample]?, [HKDeletedObject]?, HKQueryAnchor?, (any Error)?
        ) -> Void

    private let storeQuery: AnchoredStoreQuery
    private let resultsHandler: Handler
    private var onUpdate: Handler? {
        willSet {
            requireNotExecuted()
            precondition(
                newValue == nil || storeQuery.limit <= HKObjectQueryNoLimit,
                "A query with a limit takes no update handler.")
        }
    }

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
        storeQuery = AnchoredStoreQuery(
            selections: queryDescriptors.map(SampleSelection.init), anchor: anchor, limit: limit)
        self.resultsHandler = resultsHandler
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        await deliver(
            storeQuery, in: app, to: completion(calling: resultsHandler),
            updates: onUpdate.map(completion(calling:)))
    }

    private func completion(calling handler: @escaping Handler)
        -> Completion<AnchoredStoreQuery.Answer>
    {
        { answer, error in handler(self, answer?.added, answer?.deleted, answer?.anchor, error) }
    }
}
