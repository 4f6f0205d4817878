import Synchronization

/// Runs pieces of async work one at a time, in the order in which they were added.
final class SerialTaskQueue: Sendable {
    private let last = Mutex<Task<Void, Never>?>(nil)

    @discardableResult
    func add<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value) -> Task<
        Value, any Error
    > {
        last.withLock { last in
            let task = Task.detached { [previous = last] in
                await previous?.value
                return try await work()
            }
            last = Task.detached { _ = await task.result }
            return task
        }
    }

    func drain() async { await last.withLock { $0 }?.value }
}
