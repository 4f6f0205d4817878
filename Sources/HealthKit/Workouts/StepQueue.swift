import Synchronization

/// Runs a builder's calls in the order in which they were made, since apps often do not wait for each to complete.
final class StepQueue: Sendable {
    private let app: HealthApp
    private let last = Mutex<Task<Void, Never>?>(nil)

    init(app: HealthApp) { self.app = app }

    func answer<Value: Sendable>(
        _ completion: @escaping @Sendable (Value?, (any Error)?) -> Void,
        with work: @escaping @Sendable () async throws -> Value
    ) {
        let step = last.withLock { last in
            let step = Task.detached { [previous = last] in
                await previous?.value
                return try await work()
            }
            last = Task.detached { _ = await step.result }
            return step
        }
        app.answer(completion) { _ in try await step.value }
    }

    func confirm(
        _ completion: @escaping @Sendable (Bool, (any Error)?) -> Void,
        after work: @escaping @Sendable () async throws -> Void
    ) {
        answer({ _, error in completion(error == nil, error) }, with: work)
    }

    func drain() async { await last.withLock { $0 }?.value }
}
