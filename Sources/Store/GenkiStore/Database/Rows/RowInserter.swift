/// The statements that put rows in the table `sample`, many at a time, for one type and batch.
///
/// In each statement, argument 1 is the type and argument 2 the batch. The rows' own follow.
final class RowInserter {
    /// At 64 rows a statement, inserts take little more than half the time of single ones.
    static let rowsPerStatement = 64

    private static let firstRowArgument = 3
    /// A fresh row is new, live and of generation 0, so it needs three arguments fewer.
    private static let argumentsPerFreshRow = 8
    private static let argumentsPerRow = 11

    private static let replaceMany = replaceStatement(rowCount: rowsPerStatement)
    private static let replaceOne = replaceStatement(rowCount: 1)
    private static let insertManyFresh = freshInsertStatement()

    private let connection: Connection
    private let typeID: Int
    private let batch: Int
    /// Kept here, since the connection's cache would hash its long text for each use.
    private var freshInsert: Statement?

    init(connection: Connection, typeID: Int, batch: Int) {
        self.connection = connection
        self.typeID = typeID
        self.batch = batch
    }

    /// Puts rows in any state, in the place of those with their keys.
    func replace(_ rows: [SampleRow]) throws {
        let leftOver = rows.count % Self.rowsPerStatement
        let bulk = rows.dropLast(leftOver)
        if !bulk.isEmpty {
            try connection.withStatement(Self.replaceMany) { statement in
                try run(statement, on: bulk, rowsPerStep: Self.rowsPerStatement, areFresh: false)
            }
        }
        try connection.withStatement(Self.replaceOne) { statement in
            try run(statement, on: rows.suffix(leftOver), rowsPerStep: 1, areFresh: false)
        }
    }

    /// The work of inserting fresh rows, which are nearly all of an import. Any thread may do it.
    /// - Parameter rows: A multiple of `rowsPerStatement`.
    func job(insertingFresh rows: [SampleRow]) throws -> () throws -> Void {
        let statement = try freshInsert ?? connection.prepare(Self.insertManyFresh)
        freshInsert = statement
        return {
            try self.run(
                statement, on: rows[...], rowsPerStep: Self.rowsPerStatement, areFresh: true)
        }
    }

    private func run(
        _ statement: Statement, on rows: ArraySlice<SampleRow>, rowsPerStep: Int, areFresh: Bool
    ) throws {
        statement.bind(typeID, at: 1)
        statement.bind(batch, at: 2)
        let argumentsPerRow = areFresh ? Self.argumentsPerFreshRow : Self.argumentsPerRow
        for first in stride(from: rows.startIndex, to: rows.endIndex, by: rowsPerStep) {
            defer { statement.reset() }
            for offset in 0..<rowsPerStep {
                let index = Int32(Self.firstRowArgument + offset * argumentsPerRow)
                bind(rows[first + offset], to: statement, from: index, isFresh: areFresh)
            }
            try connection.step(statement)
        }
    }

    // MARK: - The statements, and a row's arguments in their order

    private func bind(_ row: SampleRow, to statement: Statement, from index: Int32, isFresh: Bool) {
        statement.bind(mostlyWhole: row.start, at: index)
        statement.bind(row.tag, at: index + 1)
        statement.bind(mostlyWhole: row.duration, at: index + 2)
        statement.bind(row.value, at: index + 3)
        statement.bind(mostlyWhole: row.creationDelay, at: index + 4)
        statement.bind(row.seriesID, at: index + 5)
        statement.bind(row.metadataID, at: index + 6)
        statement.bind(row.detailID, at: index + 7)
        if isFresh { return }
        statement.bind(row.firstBatch, at: index + 8)
        statement.bind(row.generation, at: index + 9)
        statement.bind(row.state.rawValue, at: index + 10)
    }

    private static func replaceStatement(rowCount: Int) -> SQL {
        let rows = [SQL](repeating: "(?1,?2,?,?,?,?,?,?,?,?,?,?,?)", count: rowCount)
        return """
            REPLACE INTO sample (type, batch, start, tag, duration, value, created, series,
                metadata, detail, born, generation, state)
            VALUES \(SQL(joining: rows, with: ","))
            """
    }

    /// `OR FAIL` spares SQLite a journal for the statement. A failure rolls back the whole
    /// transaction anyway.
    private static func freshInsertStatement() -> String {
        let rows = (0..<rowsPerStatement).map { row in
            let start = firstRowArgument + row * argumentsPerFreshRow
            // In the table's order: type, start, tag, duration, value, created, series, state,
            // metadata, detail, born, batch, generation.
            return "(?1,?\(start),?,?,?,?,?,0,?,?,?2,?2,0)"
        }
        return "INSERT OR FAIL INTO sample VALUES " + rows.joined(separator: ",")
    }
}
