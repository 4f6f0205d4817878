import Foundation
import Synchronization

/// Tells any number of listeners that something has changed.
package final class Broadcast: Sendable {
    private let listeners = Mutex<[UUID: AsyncStream<Void>.Continuation]>([:])

    package init() {}

    package func send() {
        for listener in listeners.withLock({ $0.values }) { listener.yield() }
    }

    package func stream() -> AsyncStream<Void> {
        AsyncStream(bufferingPolicy: .bufferingNewest(1)) { listener in
            let id = UUID()
            listeners.withLock { $0[id] = listener }
            listener.onTermination = { _ in self.listeners.withLock { $0[id] = nil } }
        }
    }
}
