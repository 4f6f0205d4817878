import Foundation
import HealthCore
import Synchronization

/// Serves HTTP through libmicrohttpd. Each connection has a thread, which waits there while Swift's
/// tasks answer.
package final class Server: Sendable {
    /// What HTTPS needs, in PEM.
    package struct Certificate: Sendable {
        let chain: String
        let key: String

        package init(chain: String, key: String) {
            self.chain = chain
            self.key = key
        }
    }

    static let connectionLimit: UInt32 = 256

    let idleSeconds: UInt32
    let scratchFolder: String
    let admit: @Sendable (Request) async -> Admission
    let connections = Connections()
    let isStopping = Atomic(false)

    /// - Parameter idleSeconds: How long a silent connection is kept.
    package init(
        scratchFolder: String, idleSeconds: UInt32 = 60,
        admit: @escaping @Sendable (Request) async -> Admission
    ) {
        self.idleSeconds = idleSeconds
        self.scratchFolder = scratchFolder
        self.admit = admit
    }

    /// Serves until the task is cancelled, and then lets the requests in hand finish.
    package func run(
        on listener: Listener, tls: Certificate?, whenReady: @Sendable () async throws -> Void
    ) async throws {
        let daemon = try Daemon(serving: self, on: listener, tls: tls)
        do {
            try await whenReady()
        } catch {
            await stop(daemon)
            throw error
        }
        await Self.cancellation()
        await stop(daemon)
    }

    /// Stopping waits for every connection's thread, so it gets a thread of its own.
    private func stop(_ daemon: Daemon) async {
        isStopping.store(true, ordering: .relaxed)
        await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                daemon.stop()
                continuation.resume()
            }
        }
    }

    /// Returns when the task is cancelled, which alone ends a stream that nobody writes to.
    private static func cancellation() async {
        let silence = AsyncStream.makeStream(of: Void.self)
        for await _ in silence.stream {}
        silence.continuation.finish()
    }
}
