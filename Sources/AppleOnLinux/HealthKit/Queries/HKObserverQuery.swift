import GenkiStore

public typealias HKObserverQueryCompletionHandler = @Sendable () -> Void

/// Calls its handler once at the start, and again whenever matching samples are saved or deleted.
public final class HKObserverQuery: HKQuery, @unchecked Sendable {
    private let storeQuery: ObserverStoreQuery
    private let updateHandler:
        @Sendable (
            HKObserverQuery, Set<HKSampleType>?, @escaping HKObserverQueryCompletionHandler,
            (any Error)?
        ) ->
            Void

    @preconcurrency public convenience init(
        sampleType: HKSampleType, predicate: NSPredicate?,
        updateHandler:
            @escaping @Sendable (
                HKObserverQuery, @escaping HKObserverQueryCompletionHandler, (any Error)?
            ) -> Void
    ) {
        let descriptor = HKQueryDescriptor(sampleType: sampleType, predicate: predicate)
        self.init(queryDescriptors: [descriptor]) { query, _, completion, error in
            updateHandler(query, completion, error)
        }
    }

    @preconcurrency public init(
        queryDescriptors: [HKQueryDescriptor],
        updateHandler:
            @escaping @Sendable (
                HKObserverQuery, Set<HKSampleType>?, @escaping HKObserverQueryCompletionHandler,
                (any Error)?
            ) -> Void
    ) {
        storeQuery = ObserverStoreQuery(selections: queryDescriptors.map(SampleSelection.init))
        self.updateHandler = updateHandler
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        // The completion handler lets iOS suspend the app again. Nothing suspends a program here.
        let handler: Completion<ObserverStoreQuery.Answer> = { answer, error in
            self.updateHandler(self, answer?.changed, {}, error)
        }
        await deliver(storeQuery, in: app, to: handler, updates: handler)
    }
}

private struct ObserverStoreQuery: StoreQuery {
    struct Answer {
        let changed: Set<HKSampleType>
        let anchor: Anchor
    }

    let selections: [SampleSelection]
    let isAnsweredWhileLocked = true

    var types: [HKObjectType] { selections.map(\.type) }

    func answer(in snapshot: Snapshot) throws -> Answer {
        Answer(changed: Set(selections.map(\.type)), anchor: try snapshot.latestAnchor())
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let changed = try selections.filter { selection in
            let storeQuery = AnchoredStoreQuery(
                selections: [selection], anchor: HKQueryAnchor(previous.anchor), limit: 1)
            return try !storeQuery.answer(in: snapshot).isEmpty
        }
        guard !changed.isEmpty else { return nil }
        return Answer(changed: Set(changed.map(\.type)), anchor: try snapshot.latestAnchor())
    }
}
