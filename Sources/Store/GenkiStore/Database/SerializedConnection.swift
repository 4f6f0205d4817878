import Foundation
import Synchronization

/// A connection that any task may use, one at a time. It opens when it is first used.
///
/// SQLite blocks, so the actor runs on a dispatch queue of its own and never holds a thread of
/// Swift's cooperative pool.
actor SerializedConnection {
    private let executor = QueueExecutor()
    private let open: @Sendable () throws -> Connection
    /// The connection with its caches; nil while it is closed.
    private var lookups: LookupTables?
    private let wasUsed = Atomic(false)

    init(open: @escaping @Sendable () throws -> Connection) {
        self.open = open
    }

    nonisolated var unownedExecutor: UnownedSerialExecutor {
        executor.asUnownedSerialExecutor()
    }

    func run<Result: Sendable>(_ body: @Sendable (LookupTables) throws -> Result) throws -> Result {
        wasUsed.store(true, ordering: .releasing)
        if let watch = lookups?.connection.watch, watch.isStopgap, watch.hasChanged {
            lookups = nil
        }
        let lookups = try lookups ?? LookupTables(open())
        self.lookups = lookups
        return try body(lookups)
    }

    /// For the few callers that cannot be `async`.
    nonisolated func runAndWait<Result: Sendable>(
        _ body: @Sendable (LookupTables) throws -> Result
    ) throws -> Result {
        try executor.queue.sync {
            try assumeIsolated { try $0.run(body) }
        }
    }

    nonisolated(nonsending) func close() async {
        // A short command leaves most connections unused, and a visit to one starts a thread.
        guard wasUsed.load(ordering: .acquiring) else { return }
        await dropConnection()
    }

    private func dropConnection() {
        lookups = nil
    }
}

private final class QueueExecutor: SerialExecutor {
    let queue = DispatchQueue(label: "genki.store")

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func checkIsolated() {
        dispatchPrecondition(condition: .onQueue(queue))
    }
}
