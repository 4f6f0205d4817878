import Foundation
import HealthKit
import Synchronization

/// Hears of changes in Health, also those for which the system wakes the app.
@MainActor
package final class HealthObserver {
    /// Health stops waking an app that has failed to answer three times, so it is answered after
    /// so many seconds, whatever is left to do.
    private nonisolated static let longestWork = 20.0

    private let health: HKHealthStore
    private let surroundings: Surroundings
    private var query: HKObserverQuery?

    package init(_ health: HKHealthStore, in surroundings: Surroundings) {
        self.health = health
        self.surroundings = surroundings
    }

    /// Begins anew. That is needed after each permission sheet, since a query that came before it
    /// has failed for good.
    package func observe(
        _ types: Set<HKSampleType>, then work: @escaping @MainActor @Sendable () async -> Void
    ) async {
        stop()
        let descriptors = types.map { HKQueryDescriptor(sampleType: $0, predicate: nil) }
        let sleep = surroundings.sleep
        let query = HKObserverQuery(queryDescriptors: descriptors) { @Sendable _, _, done, _ in
            let reply = Reply(done)
            let deadline = Task {
                try? await sleep(Self.longestWork)
                reply.send()
            }
            Task {
                await work()
                deadline.cancel()
            }
        }
        self.query = query
        health.execute(query)
        for type in types {
            // A free Apple ID may lack the entitlement. The app then catches up when it next runs.
            try? await health.enableBackgroundDelivery(for: type, frequency: .hourly)
        }
    }

    package func stop() {
        if let query { health.stop(query) }
        query = nil
    }
}

/// Carries Health's completion handler, which may be called on any thread, to another task.
private struct Reply: @unchecked Sendable {
    let send: () -> Void

    init(_ send: @escaping () -> Void) { self.send = send }
}
