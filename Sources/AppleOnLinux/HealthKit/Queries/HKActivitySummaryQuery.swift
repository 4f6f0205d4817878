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
            onUpdate = newValue.map { UncheckedHandler(call: $0) }.map { handler in
                { @Sendable in handler.call($0, $1, $2) }
            }
        }
    }

    private var onUpdate:
        (@Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void)?
    {
        willSet { requireNotExecuted() }
    }

    private let resultsHandler:
        @Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void

    @preconcurrency public init(
        predicate: NSPredicate?,
        resultsHandler:
            @escaping @Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void
    ) {
        self.resultsHandler = resultsHandler
        super.init(objectType: .activitySummaryType(), predicate: predicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(
            RingQuestion(condition: Condition(predicate)), in: app,
            to: { self.resultsHandler(self, $0?.news, $1) },
            updates: onUpdate.map { handler in { @Sendable in handler(self, $0?.news, $1) }
            })
    }
}

struct RingQuestion: Question {
    struct Answer {
        let all: [ActivitySummary]
        /// The summaries that the app has not been given in this form.
        let news: [HKActivitySummary]

        init(_ all: [ActivitySummary], known: Set<ActivitySummary> = []) {
            (self.all, news) = (all, all.filter { !known.contains($0) }.map(HKActivitySummary.init))
        }
    }

    let condition: Condition

    var types: [HKObjectType] { [.activitySummaryType()] }

    func answer(in snapshot: Snapshot) throws -> Answer { Answer(try summaries(in: snapshot)) }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let answer = Answer(try summaries(in: snapshot), known: Set(previous.all))
        return answer.news.isEmpty ? nil : answer
    }

    private func summaries(in snapshot: Snapshot) throws -> [ActivitySummary] {
        try snapshot.activitySummaries(on: nil).filter {
            try condition.holds(for: HKActivitySummary($0))
        }
    }
}
