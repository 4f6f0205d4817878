import Foundation
import HealthCore
import Synchronization

/// One connection with a thread to block on, so that SQLite never holds one of the cooperative pool's.
actor Lane {
    private let executor = QueueExecutor()
    private let open: @Sendable () throws -> Connection
    private var catalog: Catalog?
    private let wasOpened = Atomic(false)

    init(open: @escaping @Sendable () throws -> Connection) { self.open = open }

    nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

    func run<Result: Sendable>(_ body: @Sendable (Catalog) throws -> Result) throws -> Result {
        wasOpened.store(true, ordering: .releasing)
        let catalog = try catalog ?? Catalog(open())
        self.catalog = catalog
        return try body(catalog)
    }

    /// For the few calls that cannot be `async`.
    nonisolated func runAndWait<Result: Sendable>(_ body: @Sendable (Catalog) throws -> Result)
        throws -> Result
    {
        try executor.queue.sync { try assumeIsolated { try $0.run(body) } }
    }

    /// Most lanes of a short command were never used, and each visit to one starts a thread.
    nonisolated(nonsending) func close() async {
        if wasOpened.load(ordering: .acquiring) { await dropConnection() }
    }

    private func dropConnection() { catalog = nil }
}

private final class QueueExecutor: SerialExecutor {
    let queue = DispatchQueue(label: "genki.store")

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }

    func checkIsolated() { dispatchPrecondition(condition: .onQueue(queue)) }
}
