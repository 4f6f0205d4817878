import Foundation
import Synchronization

/// Keeps a ``ConnectionTable`` for all of a server's threads, and drops what it says to.
///
/// A socket leaves the table before it is closed, and is dropped only under the lock. So a number
/// that the system has given out again is never dropped by mistake.
final class Connections: Sendable {
    private let table = Mutex(ConnectionTable())

    func open(_ socket: ConnectionTable.Socket) {
        table.withLock { Self.drop($0.open(socket)) }
    }

    func advance(_ socket: ConnectionTable.Socket, to phase: ConnectionTable.Phase) {
        table.withLock { Self.drop($0.advance(socket, to: phase)) }
    }

    func close(_ socket: ConnectionTable.Socket) {
        table.withLock { $0.close(socket) }
    }

    /// The connection's thread then sees its socket end, and cleans up.
    private static func drop(_ socket: ConnectionTable.Socket?) {
        guard let socket else { return }
        shutdown(socket, Int32(SHUT_RDWR))
    }
}
