import Foundation
import HealthCore

/// HealthKit's UUIDs for the samples that a phone has synced.
///
/// They are in `external_id` too, but as 16 bytes, which keeps them out of its index. There are
/// millions, in no order, so an index would double the store and be rewritten by every page. Only
/// a deletion looks for one, and reads the table through.
final class SyncedIDWriter {
    private static let rowsPerStatement = 64
    /// A multiple of that. Few enough to hold, and enough not to hold up the inserts of samples.
    private static let rowsPerFlush = 16_384
    private static let insertMany = insertStatement(rowCount: rowsPerStatement)
    private static let insertOne = insertStatement(rowCount: 1)

    private let transaction: Transaction
    private let typeID: Int
    private var pending: [(key: SampleRow.Key, id: UUID)] = []

    init(_ transaction: Transaction, type: StoredType) {
        self.transaction = transaction
        typeID = type.id
    }

    /// A row keeps the first identifier that it is given.
    func put(_ id: UUID, at key: SampleRow.Key) throws {
        pending.append((key, id))
        if pending.count == Self.rowsPerFlush { try flush() }
    }

    func flush() throws {
        guard !pending.isEmpty else { return }
        let bulk = pending.count - pending.count % Self.rowsPerStatement
        try insert(0..<bulk, with: Self.insertMany, rowsPerStep: Self.rowsPerStatement)
        try insert(bulk..<pending.count, with: Self.insertOne, rowsPerStep: 1)
        pending.removeAll(keepingCapacity: true)
        transaction.cachedUseOfExternalIDs[typeID] = true
    }

    private func insert(_ rows: Range<Int>, with sql: SQL, rowsPerStep: Int) throws {
        let connection = transaction.connection
        try connection.withStatement(sql) { statement in
            statement.bind(typeID, at: 1)
            for first in stride(from: rows.lowerBound, to: rows.upperBound, by: rowsPerStep) {
                defer { statement.reset() }
                var index: Int32 = 2
                for row in pending[first..<first + rowsPerStep] {
                    statement.bind(mostlyWhole: row.key.start, at: index)
                    statement.bind(row.key.tag, at: index + 1)
                    statement.bind(row.id, at: index + 2)
                    index += 3
                }
                try connection.step(statement)
            }
        }
    }

    private static func insertStatement(rowCount: Int) -> SQL {
        let rows = [SQL](repeating: "(?1,?,?,?)", count: rowCount)
        return "INSERT OR IGNORE INTO external_id VALUES \(SQL(joining: rows, with: ","))"
    }
}

extension Snapshot {
    /// Of any type and in any state, whoever the reader is.
    func rows(withSyncedIDs identifiers: Set<String>) throws -> [TypedRow] {
        guard !identifiers.isEmpty else { return [] }
        let types = try storedTypes()
        let select: SQL = """
            SELECT type, start, tag FROM external_id
            WHERE identifier IN \(SQL(uuids: identifiers.compactMap { UUID(uuidString: $0) }))
            """
        var places = try connection.all(select, Self.place)
        // Another client may call its samples what it likes.
        for name in identifiers where UUID(uuidString: name) == nil {
            places += try connection.all(
                "SELECT type, start, tag FROM external_id WHERE \(Self.isNamed(name))", Self.place)
        }
        return try places.compactMap { typeID, key in
            guard let type = types.first(where: { $0.id == typeID }),
                let row = try row(of: type, at: key)
            else { return nil }
            return TypedRow(type: type, row: row)
        }
    }

    private static func place(_ row: Statement) -> (typeID: Int, key: SampleRow.Key) {
        (row.integer(0), SampleRow.Key(start: row.real(1), tag: row.integer(2)))
    }
}
