extension HealthApp {
    /// Runs a handler on a background queue, where it may block without holding a thread of the cooperative pool.
    func callBack(_ handler: @escaping @Sendable () -> Void) async {
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async {
                HealthApp.$current.withValue(self, operation: handler)
                continuation.resume()
            }
        }
    }

    func answer<Value: Sendable>(
        _ completion: @escaping @Sendable (Value?, (any Error)?) -> Void,
        with work: @escaping @Sendable (HealthApp) async throws -> Value
    ) {
        Task.detached {
            do {
                let value = try await work(self)
                await self.callBack { completion(value, nil) }
            } catch {
                await self.callBack { completion(nil, error) }
            }
        }
    }

    func confirm(
        _ completion: @escaping @Sendable (Bool, (any Error)?) -> Void,
        after work: @escaping @Sendable (HealthApp) async throws -> Void
    ) {
        answer({ _, error in completion(error == nil, error) }, with: work)
    }
}

/// The async form of a call that takes a completion handler.
func awaiting<Value: Sendable>(_ call: (@escaping @Sendable (Value, (any Error)?) -> Void) -> Void)
    async throws
    -> Value
{
    try await withCheckedThrowingContinuation { continuation in
        call { value, error in
            continuation.resume(with: error.map { .failure($0) } ?? .success(value))
        }
    }
}
