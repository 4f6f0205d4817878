import GenkiStore
import Synchronization

/// A builder that also takes its session's events, and the samples that are saved to the store while it collects.
public final class HKLiveWorkoutBuilder: HKWorkoutBuilder, @unchecked Sendable {
    private struct Links: @unchecked Sendable {
        weak var session: HKWorkoutSession?
        weak var delegate: (any HKLiveWorkoutBuilderDelegate)?
        var dataSource: HKLiveWorkoutDataSource?
        var collectsEvents = true
        /// How far the store's changes have been looked through.
        var anchor: HKQueryAnchor?
        var listener: Task<Void, Never>?
    }

    private let store: HealthStore
    private let links: Mutex<Links>

    init(for session: HKWorkoutSession, app: HealthApp, store: HealthStore) {
        self.store = store
        links = Mutex(Links(session: session))
        super.init(
            steps: StepQueue(app: app, tasks: app.phone.sessions.steps),
            configuration: session.workoutConfiguration,
            device: nil)
    }

    deinit { links.withLock { $0.listener }?.cancel() }

    public var workoutSession: HKWorkoutSession? { links.withLock { $0.session } }
    public var elapsedTime: TimeInterval { elapsedTime(at: store.now) }

    public var delegate: (any HKLiveWorkoutBuilderDelegate)? {
        get { links.withLock { $0 }.delegate }
        set { links.withLock { $0.delegate = newValue } }
    }

    public var dataSource: HKLiveWorkoutDataSource? {
        get { links.withLock { $0.dataSource } }
        set { links.withLock { $0.dataSource = newValue } }
    }

    public var shouldCollectWorkoutEvents: Bool {
        get { links.withLock { $0.collectsEvents } }
        set { links.withLock { $0.collectsEvents = newValue } }
    }

    @preconcurrency public override func beginCollection(
        withStart startDate: Date, completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        // Both are taken before returning, since a test cannot wait for a completion that the app keeps to itself.
        let commits = store.commits()
        do {
            let anchor = HKQueryAnchor(try app.readAndWait { try $0.latestAnchor() })
            links.withLock { $0.anchor = $0.anchor ?? anchor }
        } catch {
            return app.confirm(completion) { _ in throw error }
        }
        super.beginCollection(withStart: startDate, completion: completion)
        links.withLock { $0.listener = $0.listener ?? listen(to: commits) }
    }

    /// An event outside the time of collection is no part of the workout.
    func receive(_ event: HKWorkoutEvent) { if shouldCollectWorkoutEvents { try? record([event]) } }

    override func catchUp() async throws {
        guard isCollecting else { return }
        let question = ChangeQuestion(
            selections: dataSource?.selections ?? [], anchor: links.withLock { $0.anchor },
            limit: HKObjectQueryNoLimit)
        let changes = try await app.read(evenIfLocked: true) { try question.answer(in: $0) }
        try collect(changes.added)
        links.withLock { $0.anchor = changes.anchor }
    }

    override func didAdd(_ samples: [HKSample]) {
        tell { $0.workoutBuilder(self, didCollectDataOf: Set(samples.map(\.sampleType))) }
    }

    override func didAddEvent() { tell { $0.workoutBuilderDidCollectEvent(self) } }

    private func listen(to commits: AsyncStream<Void>) -> Task<Void, Never> {
        Task.detached { [weak self] in
            for await _ in commits {
                guard let self else { return }
                // A failure leaves the anchor where it was, so `endCollection` tries again and reports it.
                _ = await app.phone.sessions.steps.add { try await self.catchUp() }.result
                guard isCollecting else { return }
            }
        }
    }

    private func tell(_ call: @escaping @Sendable (any HKLiveWorkoutBuilderDelegate) -> Void) {
        app.phone.sessions.callDelegate(of: app) { self.delegate.map(call) }
    }
}
