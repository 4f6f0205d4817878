/// The open connections and what each is doing. It chooses which to drop, so that there is always
/// room for a newcomer.
///
/// Addresses play no part, since the owner may share one with whoever takes up the room.
struct ConnectionTable {
    typealias Socket = Int32

    enum Phase: Equatable {
        /// It has no admitted request: it is silent, within a head, refused, or between requests.
        case waiting
        /// It is sending an admitted body or taking an answer, at a pace that the client sets.
        case transferring
        /// Its answer is being worked out. It is never dropped.
        case answering
        case streaming(StreamQuota)
    }

    private struct Connection {
        let socket: Socket
        let phase: Phase
        /// The number of its latest headway, among those of all connections.
        let turn: Int
    }

    /// Past this many, each newcomer displaces another. It is below the server's limit, since a
    /// dropped connection takes a moment to end.
    static let keptLimit = 192
    /// So many may always wait. Otherwise, among stalled transfers, the connections that a browser
    /// opens together would displace each other.
    static let waitingReserve = 32
    /// For all holders together.
    static let streamLimit = 96

    private var connections: [Socket: Connection] = [:]
    private var turn = 0

    /// - Returns: The connection that must make room, if any.
    mutating func open(_ socket: Socket) -> Socket? {
        let displaced = connections.count < Self.keptLimit ? nil : remove(leastMissed)
        put(socket, in: .waiting)
        return displaced
    }

    /// Notes headway, which makes a connection the last of its phase to be dropped.
    /// - Returns: The stream that must make room, if any.
    mutating func advance(_ socket: Socket, to phase: Phase) -> Socket? {
        guard connections[socket] != nil else { return nil }
        put(socket, in: phase)
        guard case .streaming(let quota) = phase else { return nil }
        return remove(surplusStream(after: quota))
    }

    mutating func close(_ socket: Socket) { connections[socket] = nil }

    private var leastMissed: Connection? {
        let waiting = oldestFirst(in: .waiting)
        if waiting.count >= Self.waitingReserve { return waiting.first }
        return oldestFirst(in: .transferring).first ?? waiting.first
    }

    /// The oldest stream of a holder who has too many, or of the one who has the most.
    private func surplusStream(after quota: StreamQuota) -> Connection? {
        let own = oldestFirst(in: .streaming(quota))
        if own.count > quota.limit { return own.first }

        var counts: [StreamQuota: Int] = [:]
        for case .streaming(let quota) in connections.values.map(\.phase) {
            counts[quota, default: 0] += 1
        }
        guard counts.values.reduce(0, +) > Self.streamLimit else { return nil }
        let highestCount = counts.values.max()
        let largestHolders = counts.filter { $0.value == highestCount }.keys
        let candidates = largestHolders.flatMap { oldestFirst(in: .streaming($0)) }
        return candidates.min { $0.turn < $1.turn }
    }

    private func oldestFirst(in phase: Phase) -> [Connection] {
        connections.values.filter { $0.phase == phase }.sorted { $0.turn < $1.turn }
    }

    private mutating func put(_ socket: Socket, in phase: Phase) {
        turn += 1
        connections[socket] = Connection(socket: socket, phase: phase, turn: turn)
    }

    private mutating func remove(_ connection: Connection?) -> Socket? {
        guard let connection else { return nil }
        close(connection.socket)
        return connection.socket
    }
}
