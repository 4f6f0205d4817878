import Foundation

package enum Signals {
    /// Both then show as errors from `write`, which can be explained.
    package static func ignoreClosedPipesAndFileLimits() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Runs work that Ctrl-C and SIGTERM cancel. If it has not stopped two seconds later, the process ends.
    @MainActor
    package static func cancelling<Result: Sendable>(
        exitStatusWhenStuck status: Int32 = 1,
        _ work: @escaping @MainActor () async throws -> Result
    ) async throws -> Result {
        let task = Task(operation: work)
        let sources = [SIGINT, SIGTERM].map { watch($0, exitStatus: status) { task.cancel() } }
        defer {
            for source in sources { source.cancel() }
            for number in [SIGINT, SIGTERM] { signal(number, SIG_DFL) }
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
            DispatchQueue.global().asyncAfter(deadline: .now() + 2) { _exit(exitStatus) }
        }
        source.resume()
        return source
    }
}
