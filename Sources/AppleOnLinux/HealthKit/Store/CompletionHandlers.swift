// Between Apple's calls with completion handlers and the store's async ones.

/// Hears a value, or else the error.
typealias Completion<Value> = @Sendable (Value?, (any Error)?) -> Void
/// Hears whether the work succeeded, and if not the error.
typealias SuccessCompletion = @Sendable (Bool, (any Error)?) -> Void

extension HealthApp {
    /// Runs an app's handler on a background queue, where it may block without holding a thread of
    /// the cooperative pool.
    func runHandler(_ handler: @escaping @Sendable () -> Void) async {
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async {
                HealthApp.$current.withValue(self, operation: handler)
                continuation.resume()
            }
        }
    }

    /// Starts some work, and calls a handler with its outcome.
    func reportResult<Value: Sendable>(
        to completion: @escaping Completion<Value>,
        of work: @escaping @Sendable (HealthApp) async throws -> Value
    ) {
        Task.detached {
            do {
                let value = try await work(self)
                await self.runHandler { completion(value, nil) }
            } catch {
                await self.runHandler { completion(nil, error) }
            }
        }
    }

    func reportSuccess(
        to completion: @escaping SuccessCompletion,
        of work: @escaping @Sendable (HealthApp) async throws -> Void
    ) {
        reportResult(to: { _, error in completion(error == nil, error) }, of: work)
    }
}

/// The async form of a call that takes a completion handler.
@discardableResult
func awaitCompletion<Value: Sendable>(
    _ call: (@escaping @Sendable (Value, (any Error)?) -> Void) -> Void
) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        call { value, error in
            if let error {
                continuation.resume(throwing: error)
            } else {
                continuation.resume(returning: value)
            }
        }
    }
}
