import HealthCore

/// Writes one type's rows in one transaction, and notes what must follow from them at the commit.
///
/// Every change to the table `sample` goes through `put`, which is what keeps counts, daily tallies and the change
/// feed true.
final class RowWriter {
    /// At 64 rows a statement, inserts take little more than half the time of single ones.
    private static let rowsPerStatement = 64
    private static let bulkInsert = insert(rows: rowsPerStatement)
    private static let singleInsert = insert(rows: 1)
    /// New live rows, which are nearly all of an import, need three arguments fewer. `OR FAIL` spares SQLite a journal
    /// for the statement; a failure rolls back the whole transaction anyway.
    private static let freshInsert: SQL = {
        let rows = stride(from: 3, to: 3 + 8 * rowsPerStatement, by: 8).map {
            SQL(stringLiteral: "(?1,?\($0),?,?,?,?,?,0,?,?,?2,?2,0)")
        }
        return "INSERT OR FAIL INTO sample VALUES \(SQL(joining: rows, with: ","))"
    }()

    let type: StoredType
    private let batch: Int
    private let connection: Connection
    private var pending: [Row] = []
    private var areAllFresh = true
    /// Kept here, since the connection would hash its long text for each use.
    private var freshStatement: Statement?
    /// The starts of the first and the last row written.
    private(set) var span: ClosedRange<Double>?
    /// The times whose statistics may have changed.
    private(set) var stale: [ClosedRange<Double>] = []
    private var countChanges: [Int: Int] = [:]
    /// A few series alternate in most types, so each keeps a slot here, and the dictionary is seldom touched.
    private var recentChanges = [(series: Int, change: Int)](repeating: (0, 0), count: 16)
    /// Gives the type's samples faster than SQLite can, where the writer of its first rows still has them all.
    var allReadings: ((Catalog) throws -> (any ReadingSource)?)?

    init(type: StoredType, batch: Int, connection: Connection) {
        self.type = type
        self.batch = batch
        self.connection = connection
    }

    /// Adds a row, or puts it in the place of an earlier version of itself.
    func put(_ row: Row, replacing old: Row? = nil) throws {
        if allReadings != nil { allReadings = nil }
        var row = row
        (row.born, row.batch) = (old?.born ?? batch, batch)
        if let old, old.state == .live { count(old, -1) }
        if row.state == .live { count(row, 1) }
        span = min(span?.lowerBound ?? .infinity, row.start)...max(span?.upperBound ?? -.infinity, row.start)
        pending.append(row)
        if old != nil || row.state != .live || row.generation != 0 { areAllFresh = false }
        if pending.count == Self.rowsPerStatement { try flush() }
    }

    /// Changes a row's state, as a new generation.
    func mark(_ row: Row, as state: Row.State) throws {
        guard state != row.state else { return }
        var next = row
        (next.state, next.generation) = (state, row.generation + 1)
        try put(next, replacing: row)
    }

    func flush() throws {
        guard !pending.isEmpty else { return }
        defer {
            pending.removeAll(keepingCapacity: true)
            areAllFresh = true
        }
        if pending.count < Self.rowsPerStatement {
            try connection.using(Self.singleInsert) { statement in
                for row in pending { try insert(CollectionOfOne(row), by: statement, areFresh: false) }
            }
        } else if areAllFresh {
            let statement = try freshStatement ?? connection.prepare(Self.freshInsert.text)
            freshStatement = statement
            try insert(pending, by: statement, areFresh: true)
        } else {
            try connection.using(Self.bulkInsert) { try insert(pending, by: $0, areFresh: false) }
        }
    }

    private func insert(_ rows: some Sequence<Row>, by statement: Statement, areFresh: Bool) throws {
        defer { statement.reset() }
        statement.bind(type.id, at: 1)
        statement.bind(batch, at: 2)
        for (offset, row) in rows.enumerated() {
            bind(row, to: statement, from: Int32(3 + offset * (areFresh ? 8 : 11)), isFresh: areFresh)
        }
        _ = try connection.step(statement)
    }

    /// How the number of live rows changed for each series.
    var changedCounts: [Int: Int] { countChanges.merging(recentChanges, uniquingKeysWith: +).filter { $0.value != 0 } }

    private func count(_ row: Row, _ change: Int) {
        let slot = row.series & 15
        if case (let series, let sum) = recentChanges[slot], series != row.series {
            countChanges[series, default: 0] += sum
            recentChanges[slot] = (row.series, 0)
        }
        recentChanges[slot].change += change
        if let last = stale.last, row.start >= last.lowerBound, row.start <= last.upperBound + 86400 {
            stale[stale.count - 1] = last.lowerBound...max(last.upperBound, row.end)
        } else {
            stale.append(row.start...max(row.start, row.end))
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

    private static func insert(rows: Int) -> SQL {
        let values = SQL(joining: Array(repeating: "(?1,?2,?,?,?,?,?,?,?,?,?,?,?)", count: rows), with: ",")
        return """
            REPLACE INTO sample (type, batch, start, tag, duration, value, created, series, metadata, detail, born,
                generation, state) VALUES \(values)
            """
    }
}
