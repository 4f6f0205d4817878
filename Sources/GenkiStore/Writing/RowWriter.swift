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
    /// New live rows, which are nearly all of an import, need three columns fewer. `OR FAIL` spares SQLite a journal for
    /// the statement; a failure rolls back the whole transaction anyway.
    private static let freshInsert: SQL = """
        INSERT OR FAIL INTO sample (type, batch, born, start, tag, duration, value, created, series, metadata, detail)
        VALUES \(SQL(joining: Array(repeating: "(?1,?2,?2,?,?,?,?,?,?,?,?)", count: rowsPerStatement), with: ","))
        """

    let type: StoredType
    private let batch: Int
    private let connection: Connection
    private var pending: [Row] = []
    private var areAllFresh = true
    /// The starts of the first and the last row written.
    private(set) var span: ClosedRange<Double>?
    /// The times whose statistics may have changed.
    private(set) var stale: [ClosedRange<Double>] = []
    private var countChanges: [Int: Int] = [:]
    /// Rows come in runs of one series, so the dictionary is touched only between runs.
    private var run = (series: 0, change: 0)

    init(type: StoredType, batch: Int, connection: Connection) {
        self.type = type
        self.batch = batch
        self.connection = connection
    }

    /// Adds a row, or puts it in the place of an earlier version of itself.
    func put(_ row: Row, replacing old: Row? = nil) throws {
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
        let size = pending.count == Self.rowsPerStatement ? Self.rowsPerStatement : 1
        let width = size > 1 && areAllFresh ? 8 : 11
        try connection.using(size == 1 ? Self.singleInsert : areAllFresh ? Self.freshInsert : Self.bulkInsert) {
            statement in
            statement.bind(type.id, at: 1)
            statement.bind(batch, at: 2)
            for first in stride(from: 0, to: pending.count, by: size) {
                for offset in 0..<size {
                    bind(pending[first + offset], to: statement, from: Int32(3 + offset * width), isFresh: width == 8)
                }
                _ = try connection.step(statement)
                statement.reset()
            }
        }
    }

    /// How the number of live rows changed for each series.
    func takeCountChanges() -> [Int: Int] {
        countChanges[run.series, default: 0] += run.change
        defer { (countChanges, run) = ([:], (0, 0)) }
        return countChanges.filter { $0.value != 0 }
    }

    private func count(_ row: Row, _ change: Int) {
        if row.series != run.series {
            countChanges[run.series, default: 0] += run.change
            run = (row.series, 0)
        }
        run.change += change
        if let last = stale.last, row.start >= last.lowerBound, row.start <= last.upperBound + 86400 {
            stale[stale.count - 1] = last.lowerBound...max(last.upperBound, row.end)
        } else {
            stale.append(row.start...max(row.start, row.end))
        }
    }

    private func bind(_ row: Row, to statement: Statement, from index: Int32, isFresh: Bool) {
        statement.bind(row.start, at: index)
        statement.bind(row.tag, at: index + 1)
        statement.bind(row.duration, at: index + 2)
        statement.bind(row.value, at: index + 3)
        statement.bind(row.created, at: index + 4)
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
