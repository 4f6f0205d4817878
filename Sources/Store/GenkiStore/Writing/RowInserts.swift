/// The statements that put rows in the table `sample`, for one type and batch.
final class RowInserts {
    /// At 64 rows a statement, inserts take little more than half the time of single ones.
    static let rowsPerStatement = 64
    private static let bulkReplace = replace(rows: rowsPerStatement)
    private static let singleReplace = replace(rows: 1)
    /// New live rows, which are nearly all of an import, need three arguments fewer. `OR FAIL` spares SQLite a journal
    /// for the statement; a failure rolls back the whole transaction anyway.
    private static let freshInsert =
        "INSERT OR FAIL INTO sample VALUES "
        + (0..<rowsPerStatement).map { "(?1,?\(3 + 8 * $0),?,?,?,?,?,0,?,?,?2,?2,0)" }.joined(
            separator: ",")

    private let connection: Connection
    private let type: Int
    private let batch: Int
    /// Kept here, since the connection would hash its long text for each use.
    private var freshStatement: Statement?

    init(connection: Connection, type: Int, batch: Int) {
        (self.connection, self.type, self.batch) = (connection, type, batch)
    }

    /// Puts rows in any state, in the place of those with their keys.
    func replace(_ rows: [Row]) throws {
        let bulk = rows.prefix(rows.count - rows.count % Self.rowsPerStatement)
        if !bulk.isEmpty {
            try connection.using(Self.bulkReplace) {
                try run($0, on: bulk, by: Self.rowsPerStatement, areFresh: false)
            }
        }
        try connection.using(Self.singleReplace) {
            try run($0, on: rows[bulk.endIndex...], by: 1, areFresh: false)
        }
    }

    /// The work of inserting new live rows, a multiple of `rowsPerStatement` of them. Any thread may do it.
    func insertion(ofFresh rows: [Row]) throws -> () throws -> Void {
        let statement = try freshStatement ?? connection.prepare(Self.freshInsert)
        freshStatement = statement
        return { try self.run(statement, on: rows[...], by: Self.rowsPerStatement, areFresh: true) }
    }

    private func run(_ statement: Statement, on rows: ArraySlice<Row>, by size: Int, areFresh: Bool)
        throws
    {
        statement.bind(type, at: 1)
        statement.bind(batch, at: 2)
        for first in stride(from: rows.startIndex, to: rows.endIndex, by: size) {
            defer { statement.reset() }
            for offset in 0..<size {
                let index = Int32(3 + offset * (areFresh ? 8 : 11))
                bind(rows[first + offset], to: statement, from: index, isFresh: areFresh)
            }
            _ = try connection.step(statement)
        }
    }

    private func bind(_ row: Row, to statement: Statement, from index: Int32, isFresh: Bool) {
        statement.bind(mostlyWhole: row.start, at: index)
        statement.bind(row.tag, at: index + 1)
        statement.bind(mostlyWhole: row.duration, at: index + 2)
        statement.bind(row.value, at: index + 3)
        statement.bind(mostlyWhole: row.created, at: index + 4)
        statement.bind(row.series, at: index + 5)
        statement.bind(row.metadata, at: index + 6)
        statement.bind(row.detail, at: index + 7)
        guard !isFresh else { return }
        statement.bind(row.born, at: index + 8)
        statement.bind(row.generation, at: index + 9)
        statement.bind(row.state.rawValue, at: index + 10)
    }

    private static func replace(rows: Int) -> SQL {
        let values = SQL(
            joining: Array(repeating: "(?1,?2,?,?,?,?,?,?,?,?,?,?,?)", count: rows), with: ",")
        return """
            REPLACE INTO sample (type, batch, start, tag, duration, value, created, series, metadata, detail, born,
                generation, state) VALUES \(values)
            """
    }
}
