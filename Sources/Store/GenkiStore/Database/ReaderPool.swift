import Synchronization

/// The connections that read. Each read goes to the one with the least to do.
final class ReaderPool: Sendable {
    struct Lease {
        let connection: SerializedConnection
        fileprivate let index: Int
    }

    let connections: [SerializedConnection]
    /// For each connection, how many reads run or wait there.
    private let loads: Mutex<[Int]>

    init(_ connections: [SerializedConnection]) {
        self.connections = connections
        loads = Mutex(Array(repeating: 0, count: connections.count))
    }

    /// Call `release(_:)` when the read is done.
    func claim() -> Lease {
        loads.withLock { loads in
            let idlest = loads.indices.min { loads[$0] < loads[$1] } ?? 0
            loads[idlest] += 1
            return Lease(connection: connections[idlest], index: idlest)
        }
    }

    func release(_ lease: Lease) {
        loads.withLock { $0[lease.index] -= 1 }
    }
}
