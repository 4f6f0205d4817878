import GenkiStore

public typealias HKObserverQueryCompletionHandler = @Sendable () -> Void

/// Calls its handler once at the start, and again whenever matching samples are saved or deleted.
public final class HKObserverQuery: HKQuery, @unchecked Sendable {
    private let question: ActivityQuestion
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
        self.init(queryDescriptors: [
            HKQueryDescriptor(sampleType: sampleType, predicate: predicate)
        ]) {
            updateHandler($0, $2, $3)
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
        question = ActivityQuestion(selections: queryDescriptors.map(Selection.init))
        self.updateHandler = updateHandler
        super.init(describedBy: queryDescriptors)
    }

    override func run(in app: HealthApp) async {
        // The completion handler lets iOS suspend the app again. Nothing suspends a program here.
        let handler: @Sendable (ActivityQuestion.Answer?, (any Error)?) -> Void = {
            self.updateHandler(self, $0?.changed, {}, $1)
        }
        await deliver(question, in: app, to: handler, updates: handler)
    }
}

private struct ActivityQuestion: Question {
    struct Answer {
        let changed: Set<HKSampleType>
        let anchor: Anchor
    }

    let selections: [Selection]
    let isAnsweredWhileLocked = true

    var types: [HKObjectType] { selections.map(\.type) }

    func answer(in snapshot: Snapshot) throws -> Answer {
        Answer(changed: Set(selections.map(\.type)), anchor: try snapshot.latestAnchor())
    }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? {
        let changed = try selections.filter { selection in
            let question = ChangeQuestion(
                selections: [selection], anchor: HKQueryAnchor(previous.anchor), limit: 1)
            let changes = try question.answer(in: snapshot)
            return !changes.added.isEmpty || !changes.deleted.isEmpty
        }
        return changed.isEmpty
            ? nil : Answer(changed: Set(changed.map(\.type)), anchor: try snapshot.latestAnchor())
    }
}
