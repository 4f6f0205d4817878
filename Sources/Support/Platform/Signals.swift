import Foundation

package enum Signals {
    private static let stopSignals = [SIGINT, SIGTERM]
    /// How many seconds cancelled work has to stop.
    private static let gracePeriod = 2.0

    /// Both then show as errors from `write`, which can be explained.
    package static func ignoreClosedPipesAndFileLimits() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Runs work that Ctrl-C and SIGTERM cancel. If it does not stop soon, the process ends.
    @MainActor
    package static func cancelling<Result: Sendable>(
        exitStatusWhenStuck status: Int32 = 1,
        _ work: @escaping @MainActor () async throws -> Result
    ) async throws -> Result {
        let task = Task(operation: work)
        let sources = stopSignals.map { watch($0, exitStatus: status) { task.cancel() } }
        defer {
            for source in sources { source.cancel() }
            for number in stopSignals { signal(number, SIG_DFL) }
        }
        return try await task.value
    }

    /// Ending abruptly is safe: SQLite rolls back what was not committed.
    private static func watch(
        _ number: Int32, exitStatus: Int32, cancel: @escaping @Sendable () -> Void
    )
        -> any DispatchSourceSignal
    {
        signal(number, SIG_IGN)
        let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
        source.setEventHandler {
            cancel()
            DispatchQueue.global().asyncAfter(deadline: .now() + gracePeriod) { _exit(exitStatus) }
        }
        source.resume()
        return source
    }
}
