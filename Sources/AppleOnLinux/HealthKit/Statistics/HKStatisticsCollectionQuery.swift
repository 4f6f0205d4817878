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
            onInitialResults = newValue.map { UncheckedHandler(call: $0) }.map { handler in
                { @Sendable in handler.call($0, $1, $2) }
            }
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
            onUpdate = newValue.map { UncheckedHandler(call: $0) }.map { handler in
                { @Sendable in handler.call($0, $1, $2, $3) }
            }
        }
    }

    private var onUpdate:
        (
            @Sendable (
                HKStatisticsCollectionQuery, HKStatistics?, HKStatisticsCollection?, (any Error)?
            ) -> Void
        )?

    private let question: CollectionQuestion

    public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?,
        options: HKStatisticsOptions = [],
        anchorDate: Date,
        intervalComponents: DateComponents
    ) {
        (self.anchorDate, self.options, self.intervalComponents) = (
            anchorDate, options, intervalComponents
        )
        question = CollectionQuestion(
            calculation: Calculation(quantityType, quantitySamplePredicate, options),
            intervals: Intervals(anchor: anchorDate, length: intervalComponents))
        super.init(objectType: quantityType, predicate: quantitySamplePredicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(
            question, in: app, to: { self.onInitialResults?(self, $0?.collection, $1) },
            updates: onUpdate.map { handler in
                { @Sendable answer, error in
                    guard let answer else { return handler(self, nil, nil, error) }
                    for interval in answer.changed ?? [] where self.isRunning {
                        handler(self, interval, answer.collection, nil)
                    }
                }
            })
    }
}

struct CollectionQuestion: Question {
    struct Answer {
        let collection: HKStatisticsCollection
        /// Nil in the first answer.
        var changed: [HKStatistics]?
    }

    let calculation: Calculation
    let intervals: Intervals

    var types: [HKObjectType] { [calculation.type] }

    func answer(in snapshot: Snapshot) throws -> Answer {
        let filter = try calculation.condition.filter(for: calculation.type.stored, in: snapshot)
        let reach = try calculation.extent(of: filter, in: snapshot).map {
            try calculation.reach(of: $0, in: snapshot)
        }
        let edges = try intervals.edges(covering: reach ?? snapshot.now..<snapshot.now)
        let populated = try calculation.statistics(between: edges, matching: filter, in: snapshot)
        return Answer(
            collection: HKStatisticsCollection(
                calculation.type, intervals: intervals, populated: populated))
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let collection = try answer(in: snapshot).collection
        let changed = collection.changes(since: previous.collection)
        return changed.isEmpty ? nil : Answer(collection: collection, changed: changed)
    }
}
