/// Adds many details that have no attachment, such as heartbeats and other systems' identifiers.
///
/// It gives out their ids beforehand. So nothing else may add a detail until it has been flushed.
final class DetailWriter {
    private static let rowsPerStatement = 64
    /// Few enough to hold, and enough not to hold up the inserts of samples.
    private static let bytesPerFlush = 512 * 1024

    private let connection: Connection
    private var pending: [SQL] = []
    private var pendingBytes = 0
    private var lastID = 0

    init(_ connection: Connection) { self.connection = connection }

    /// - Returns: The new detail's id.
    func add(json: String) throws -> Int {
        if pending.isEmpty { lastID = try highestIDEverUsed() }
        lastID += 1
        pending.append("(\(lastID), \(json))")
        pendingBytes += json.utf8.count
        if pendingBytes >= Self.bytesPerFlush { try flush() }
        return lastID
    }

    func flush() throws {
        for first in stride(from: 0, to: pending.count, by: Self.rowsPerStatement) {
            let rows = Array(pending[first...].prefix(Self.rowsPerStatement))
            try connection.execute(
                "INSERT OR FAIL INTO detail (id, json) VALUES \(SQL(joining: rows, with: ","))")
        }
        pending.removeAll(keepingCapacity: true)
        pendingBytes = 0
    }

    private func highestIDEverUsed() throws -> Int {
        let select: SQL = "SELECT seq FROM sqlite_sequence WHERE name = 'detail'"
        return try connection.first(select) { $0.integer(0) } ?? 0
    }
}
