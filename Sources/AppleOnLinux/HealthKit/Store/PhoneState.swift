import GenkiStore
import Synchronization

/// What the apps of one phone share: the person's store, the lock screen and the workout session.
package final class PhoneState: Sendable {
    private let open: @Sendable () throws -> HealthStore
    private let opened = Mutex<HealthStore?>(nil)
    private let locked = Atomic(false)
    let sessions = WorkoutSessionCoordinator()

    /// Opening waits for the first use, since `HKHealthStore()` cannot throw.
    package init(open: @escaping @Sendable () throws -> HealthStore) { self.open = open }

    package var isLocked: Bool { locked.load(ordering: .sequentiallyConsistent) }

    package func lock() { locked.store(true, ordering: .sequentiallyConsistent) }

    package func unlock() async throws {
        locked.store(false, ordering: .sequentiallyConsistent)
        // A commit wakes the queries that waited.
        try await store().write { _ in }
    }

    func store() throws -> HealthStore {
        try opened.withLock { opened in
            let store = try opened ?? open()
            opened = store
            return store
        }
    }

    func requireUnlocked() throws {
        if isLocked {
            throw HKError(
                .errorDatabaseInaccessible, "Health data cannot be read while the phone is locked.")
        }
    }
}
