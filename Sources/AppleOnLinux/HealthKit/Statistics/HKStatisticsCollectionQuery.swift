import GenkiStore

public final class HKStatisticsCollectionQuery: HKQuery, @unchecked Sendable {
    public let anchorDate: Date
    public let options: HKStatisticsOptions
    public let intervalComponents: DateComponents

    @available(swift 6)
    public var initialResultsHandler:
        (@Sendable (HKStatisticsCollectionQuery, HKStatisticsCollection?, (any Error)?) -> Void)?
    {
        get { onInitialResults }
        set { onInitialResults = newValue }
    }

    @available(swift, obsoleted: 6)
    public var initialResultsHandler:
        ((HKStatisticsCollectionQuery, HKStatisticsCollection?, (any Error)?) -> Void)?
    {
        get { onInitialResults }
        set {
            onInitialResults = assumingSendable(newValue)
        }
    }

    private var onInitialResults:
        (@Sendable (HKStatisticsCollectionQuery, HKStatisticsCollection?, (any Error)?) -> Void)?

    @available(swift 6)
    public var statisticsUpdateHandler:
        (
            @Sendable (
                HKStatisticsCollectionQuery, HKStatistics?, HKStatisticsCollection?, (any Error)?
            ) -> Void
        )?
    {
        get { onUpdate }
        set { onUpdate = newValue }
    }

    @available(swift, obsoleted: 6)
    public var statisticsUpdateHandler:
        (
            (HKStatisticsCollectionQuery, HKStatistics?, HKStatisticsCollection?, (any Error)?) ->
                Void
        )?
    {
        get { onUpdate }
        set {
            onUpdate = assumingSendable(newValue)
        }
    }

    private typealias UpdateHandler =
        @Sendable (
            HKStatisticsCollectionQuery, HKStatistics?, HKStatisticsCollection?, (any Error)?
        ) -> Void

    private var onUpdate: UpdateHandler?
    private let storeQuery: CollectionStoreQuery

    public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?,
        options: HKStatisticsOptions = [],
        anchorDate: Date,
        intervalComponents: DateComponents
    ) {
        self.anchorDate = anchorDate
        self.options = options
        self.intervalComponents = intervalComponents
        storeQuery = CollectionStoreQuery(
            calculator: StatisticsCalculator(quantityType, quantitySamplePredicate, options),
            intervals: StatisticsIntervals(anchor: anchorDate, length: intervalComponents))
        super.init(objectType: quantityType, predicate: quantitySamplePredicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(
            storeQuery, in: app,
            to: { answer, error in self.onInitialResults?(self, answer?.collection, error) },
            updates: onUpdate.map(completion(calling:)))
    }

    /// The handler is called once for each interval that changed.
    private func completion(calling handler: @escaping UpdateHandler)
        -> Completion<CollectionStoreQuery.Answer>
    {
        { answer, error in
            guard let answer else {
                handler(self, nil, nil, error)
                return
            }
            for interval in answer.changed ?? [] where self.isRunning {
                handler(self, interval, answer.collection, nil)
            }
        }
    }
}

struct CollectionStoreQuery: StoreQuery {
    struct Answer {
        let collection: HKStatisticsCollection
        /// Nil in the first answer.
        var changed: [HKStatistics]?
    }

    let calculator: StatisticsCalculator
    let intervals: StatisticsIntervals

    var types: [HKObjectType] { [calculator.type] }

    func answer(in snapshot: Snapshot) throws -> Answer {
        let filter = try calculator.filter(in: snapshot)
        var span = snapshot.now..<snapshot.now
        if let extent = try calculator.extent(of: filter, in: snapshot) {
            span = try calculator.countedSpan(of: extent, in: snapshot)
        }
        let edges = try intervals.edges(covering: span)
        let populated = try calculator.statistics(between: edges, matching: filter, in: snapshot)
        let collection = HKStatisticsCollection(
            calculator.type, intervals: intervals, populated: populated)
        return Answer(collection: collection)
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let collection = try answer(in: snapshot).collection
        let changed = collection.changes(since: previous.collection)
        return changed.isEmpty ? nil : Answer(collection: collection, changed: changed)
    }
}
