import Foundation
import Synchronization

package enum Signals {
    /// Work that stops by itself when it is asked to.
    private struct Cancellable {
        let cancel: @Sendable () -> Void
        let exitStatusWhenStuck: Int32
    }

    /// How many seconds cancelled work has to stop.
    private static let gracePeriod = 2.0
    /// The innermost work is last.
    private static let running = Mutex<[Cancellable]>([])
    @MainActor private static var sources: [any DispatchSourceSignal] = []

    /// Both then show as errors from `write`, which can be explained.
    package static func ignoreClosedPipesAndFileLimits() {
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
    }

    /// From now on, Ctrl-C, SIGTERM and a closed terminal remove the ``Drafts`` before they end the
    /// process. Ending abruptly is safe: SQLite rolls back what was not committed.
    @MainActor package static func cleanUpWhenStopped() {
        for number in [SIGINT, SIGTERM, SIGHUP] {
            let wasHeeded = signal(number, SIG_IGN) == nil
            // That is how `nohup` keeps a server running.
            if number == SIGHUP, !wasHeeded { continue }
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { @Sendable in stop(by: number) }
            source.resume()
            sources.append(source)
        }
    }

    /// Runs work that those signals cancel. If it does not stop soon, the process ends.
    @MainActor
    package static func cancelling<Result: Sendable>(
        exitStatusWhenStuck status: Int32 = 1,
        _ work: @escaping @MainActor () async throws -> Result
    ) async throws -> Result {
        let task = Task(operation: work)
        running.withLock {
            $0.append(Cancellable(cancel: task.cancel, exitStatusWhenStuck: status))
        }
        defer { running.withLock { _ = $0.popLast() } }
        return try await task.value
    }

    private static func stop(by number: Int32) {
        let works = running.withLock { $0 }
        guard let outermost = works.first else {
            Drafts.removeAll { die(of: number) }
        }
        for work in works { work.cancel() }
        DispatchQueue.global().asyncAfter(deadline: .now() + gracePeriod) {
            Drafts.removeAll { _exit(outermost.exitStatusWhenStuck) }
        }
    }

    /// A shell stops its script only where the signal itself ended the command.
    private static func die(of number: Int32) -> Never {
        signal(number, SIG_DFL)
        // Dispatch's threads block every signal.
        var none = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
        raise(number)
        _exit(EXIT_FAILURE)
    }
}
