import Dispatch

/// Runs one job at a time on another core, while its owner goes on.
///
/// The compiler cannot check this for data races. The owner hands the job whatever it uses, and
/// must call `finish()` before touching any of that again.
final class BackgroundJob: @unchecked Sendable {
    private let queue = DispatchQueue(label: "genki.background")
    private var isRunning = false
    /// Only used on `queue`.
    private var failure: (any Error)?

    /// Waits for the job before, and starts the next.
    func start(_ job: @escaping () throws -> Void) throws {
        try finish()
        isRunning = true
        nonisolated(unsafe) let job = job
        queue.async {
            do {
                try job()
            } catch {
                self.failure = error
            }
        }
    }

    /// Waits for the job, and throws what it threw.
    func finish() throws {
        guard isRunning else { return }
        isRunning = false
        let failure = queue.sync { self.failure.take() }
        if let failure { throw failure }
    }
}
