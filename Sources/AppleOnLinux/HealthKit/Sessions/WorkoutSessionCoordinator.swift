import Synchronization

/// What the workout sessions of one phone share.
final class WorkoutSessionCoordinator: Sendable {
    private struct Latest { weak var session: HKWorkoutSession? }

    /// Sessions and their builders take turns here, so that a pause reaches a builder before a
    /// later call to finish.
    let calls = SerialTaskQueue()
    /// Apart from `calls`, so that a delegate may wait for a call of its own.
    private let delegateCalls = SerialTaskQueue()
    private let latest = Mutex(Latest())

    /// Notes that a session starts, and gives the one that started before it.
    func replaceLatest(with session: HKWorkoutSession) -> HKWorkoutSession? {
        latest.withLock { latest in
            defer { latest.session = session }
            return latest.session
        }
    }

    func callDelegate(of app: HealthApp, _ call: @escaping @Sendable () -> Void) {
        delegateCalls.add { await app.runHandler(call) }
    }
}
