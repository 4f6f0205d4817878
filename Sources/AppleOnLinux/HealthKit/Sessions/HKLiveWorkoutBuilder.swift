import GenkiStore
import Synchronization

/// A builder that also takes its session's events, and the samples that are saved to the store
/// while it collects.
public final class HKLiveWorkoutBuilder: HKWorkoutBuilder, @unchecked Sendable {
    private struct State: @unchecked Sendable {
        weak var session: HKWorkoutSession?
        weak var delegate: (any HKLiveWorkoutBuilderDelegate)?
        var dataSource: HKLiveWorkoutDataSource?
        var collectsEvents = true
        /// How far the store's changes have been looked through.
        var anchor: HKQueryAnchor?
        var listener: Task<Void, Never>?
    }

    private let store: HealthStore
    private let state: Mutex<State>

    init(for session: HKWorkoutSession, app: HealthApp, store: HealthStore) {
        self.store = store
        state = Mutex(State(session: session))
        super.init(
            calls: BuilderCallQueue(app: app, tasks: app.phone.sessions.calls),
            configuration: session.workoutConfiguration,
            device: nil)
    }

    deinit { state.withLock { $0.listener }?.cancel() }

    public var workoutSession: HKWorkoutSession? { state.withLock { $0.session } }
    public var elapsedTime: TimeInterval { elapsedTime(at: store.now) }

    public var delegate: (any HKLiveWorkoutBuilderDelegate)? {
        get { state.withLock { $0 }.delegate }
        set { state.withLock { $0.delegate = newValue } }
    }

    public var dataSource: HKLiveWorkoutDataSource? {
        get { state.withLock { $0.dataSource } }
        set { state.withLock { $0.dataSource = newValue } }
    }

    public var shouldCollectWorkoutEvents: Bool {
        get { state.withLock { $0.collectsEvents } }
        set { state.withLock { $0.collectsEvents = newValue } }
    }

    @preconcurrency public override func beginCollection(
        withStart startDate: Date, completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        // Both are taken before returning, since a test cannot wait for a completion that the app
        // keeps to itself.
        let commits = store.commits()
        do {
            let anchor = HKQueryAnchor(try app.readAndWait { try $0.latestAnchor() })
            state.withLock { $0.anchor = $0.anchor ?? anchor }
        } catch {
            app.reportSuccess(to: completion) { _ in throw error }
            return
        }
        super.beginCollection(withStart: startDate, completion: completion)
        state.withLock { $0.listener = $0.listener ?? listen(to: commits) }
    }

    /// An event outside the time of collection is no part of the workout.
    func receive(_ event: HKWorkoutEvent) {
        guard shouldCollectWorkoutEvents else { return }
        try? record([event])
    }

    override func catchUp() async throws {
        guard isCollecting else { return }
        let storeQuery = AnchoredStoreQuery(
            selections: dataSource?.selections ?? [], anchor: state.withLock { $0.anchor },
            limit: HKObjectQueryNoLimit)
        let changes = try await app.read(evenIfLocked: true) { try storeQuery.answer(in: $0) }
        try collect(changes.added)
        state.withLock { $0.anchor = changes.anchor }
    }

    override func didAdd(_ samples: [HKSample]) {
        notifyDelegate { $0.workoutBuilder(self, didCollectDataOf: Set(samples.map(\.sampleType))) }
    }

    override func didAddEvent() { notifyDelegate { $0.workoutBuilderDidCollectEvent(self) } }

    private func listen(to commits: AsyncStream<Void>) -> Task<Void, Never> {
        Task.detached { [weak self] in
            for await _ in commits {
                guard let self else { return }
                // A failure leaves the anchor where it was, so `endCollection` tries again and
                // reports it.
                _ = await app.phone.sessions.calls.add { try await self.catchUp() }.result
                guard isCollecting else { return }
            }
        }
    }

    private func notifyDelegate(
        _ call: @escaping @Sendable (any HKLiveWorkoutBuilderDelegate) -> Void
    ) {
        app.phone.sessions.callDelegate(of: app) {
            if let delegate = self.delegate { call(delegate) }
        }
    }
}
