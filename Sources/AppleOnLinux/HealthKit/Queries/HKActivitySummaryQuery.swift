import GenkiStore

public final class HKActivitySummaryQuery: HKQuery, @unchecked Sendable {
    @available(swift 6)
    public var updateHandler:
        (@Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void)?
    {
        get { onUpdate }
        set { onUpdate = newValue }
    }

    @available(swift, obsoleted: 6)
    public var updateHandler:
        ((HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void)?
    {
        get { onUpdate }
        set {
            onUpdate = assumingSendable(newValue)
        }
    }

    private typealias Handler =
        @Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void

    private let resultsHandler: Handler
    private var onUpdate: Handler? {
        willSet { requireNotExecuted() }
    }

    @preconcurrency public init(
        predicate: NSPredicate?,
        resultsHandler:
            @escaping @Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void
    ) {
        self.resultsHandler = resultsHandler
        super.init(objectType: .activitySummaryType(), predicate: predicate)
    }

    override func run(in app: HealthApp) async {
        let storeQuery = ActivitySummaryStoreQuery(condition: PredicateCondition(predicate))
        await deliver(
            storeQuery, in: app, to: completion(calling: resultsHandler),
            updates: onUpdate.map(completion(calling:)))
    }

    private func completion(calling handler: @escaping Handler)
        -> Completion<ActivitySummaryStoreQuery.Answer>
    {
        { answer, error in handler(self, answer?.changed, error) }
    }
}

struct ActivitySummaryStoreQuery: StoreQuery {
    struct Answer {
        let all: [ActivitySummary]
        /// The summaries that the app has not been given in this form.
        let changed: [HKActivitySummary]

        init(_ all: [ActivitySummary], known: Set<ActivitySummary> = []) {
            self.all = all
            changed = all.filter { !known.contains($0) }.map(HKActivitySummary.init)
        }
    }

    let condition: PredicateCondition

    var types: [HKObjectType] { [.activitySummaryType()] }

    func answer(in snapshot: Snapshot) throws -> Answer { Answer(try summaries(in: snapshot)) }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let answer = Answer(try summaries(in: snapshot), known: Set(previous.all))
        return answer.changed.isEmpty ? nil : answer
    }

    private func summaries(in snapshot: Snapshot) throws -> [ActivitySummary] {
        try snapshot.activitySummaries(on: nil).filter {
            try condition.holds(for: HKActivitySummary($0))
        }
    }
}
