import Dispatch

/// Runs one job at a time on another core, while its owner goes on.
///
/// The owner hands the job whatever it uses, and must call `finish` before touching any of that again.
final class Sideline: @unchecked Sendable {
    private let queue = DispatchQueue(label: "genki.sideline")
    private var isBusy = false
    /// Only used on `queue`.
    private var failure: (any Error)?

    func start(_ job: @escaping () throws -> Void) throws {
        try finish()
        isBusy = true
        nonisolated(unsafe) let job = job
        queue.async { do { try job() } catch { self.failure = error } }
    }

    /// Waits for the job, and throws what it threw.
    func finish() throws {
        guard isBusy else { return }
        isBusy = false
        if let failure = queue.sync(execute: { failure.take() }) { throw failure }
    }
}
