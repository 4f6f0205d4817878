import Foundation
import Synchronization

/// Keeps a ``ConnectionTable`` for all of a server's threads, and drops what it says to.
///
/// A socket leaves the table before it is closed, and is dropped only under the lock. So a number
/// that the system has given out again is never dropped by mistake.
final class Connections: Sendable {
    private struct State {
        var table = ConnectionTable()
        var streams: [ConnectionTable.Socket: EventStream] = [:]

        /// The connection's thread then sees its socket end, and cleans up.
        mutating func drop(_ socket: ConnectionTable.Socket?) {
            guard let socket else { return }
            shutdown(socket, Int32(SHUT_RDWR))
            // A thread that waits for an event does not watch its socket, and would keep its place.
            streams.removeValue(forKey: socket)?.finish()
        }
    }

    private let state = Mutex(State())

    func open(_ socket: ConnectionTable.Socket) {
        state.withLock { $0.drop($0.table.open(socket)) }
    }

    func advance(_ socket: ConnectionTable.Socket, to phase: ConnectionTable.Phase) {
        state.withLock { $0.drop($0.table.advance(socket, to: phase)) }
    }

    /// A stream that ends when its connection is dropped.
    func makeStream(for socket: ConnectionTable.Socket) -> EventStream {
        let stream = EventStream()
        state.withLock { $0.streams[socket] = stream }
        return stream
    }

    func close(_ socket: ConnectionTable.Socket) {
        state.withLock { state in
            state.table.close(socket)
            state.streams[socket] = nil
        }
    }
}
