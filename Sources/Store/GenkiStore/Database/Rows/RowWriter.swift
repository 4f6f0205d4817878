import HealthCore

/// Writes one type's rows in one transaction, and notes what must follow from them at the commit.
///
/// Every change to the table `sample` goes through `put` or `remove`. That is what keeps the
/// counts, the daily tallies and the change feed true.
final class RowWriter {
    /// Enough rows to be worth handing to another core.
    private static let pendingLimit = 64 * RowInserter.rowsPerStatement

    let type: StoredType
    /// The starts of the earliest and the latest row written.
    private(set) var writtenStarts: ClosedRange<Double>?
    /// The times whose daily tallies may have changed.
    private(set) var staleSpans: [ClosedRange<Double>] = []
    private(set) var countChanges = LiveCountChanges()
    /// Gives the type's samples faster than SQLite can. An import sets it where its spool has
    /// exactly the type's rows, and any later write clears it.
    var spooledReadings: ((LookupTables) throws -> (any ReadingSource)?)?

    private let batch: Int
    private let connection: Connection
    private let inserter: RowInserter
    private var pending: [SampleRow] = []
    /// Whether all pending rows are new, live and of generation 0.
    private var pendingAreFresh = true

    init(type: StoredType, batch: Int, connection: Connection) {
        self.type = type
        self.batch = batch
        self.connection = connection
        inserter = RowInserter(connection: connection, typeID: type.id, batch: batch)
    }

    /// Adds a row, or puts it in the place of an earlier version of itself.
    func put(_ row: SampleRow, replacing old: SampleRow? = nil) throws {
        if spooledReadings != nil { spooledReadings = nil }
        var row = row
        row.firstBatch = old?.firstBatch ?? batch
        row.lastBatch = batch

        if let old, old.isLive { noteChange(of: old, countingAs: -1) }
        if row.isLive { noteChange(of: row, countingAs: 1) }
        noteWrite(at: row.start)

        let isFresh = old == nil && row.isLive && row.generation == 0
        if !isFresh { pendingAreFresh = false }
        pending.append(row)
        if pending.count == Self.pendingLimit { try writeFullBuffer() }
    }

    /// Changes a row's state, as a new generation.
    func mark(_ row: SampleRow, as state: SampleRow.State) throws {
        guard state != row.state else { return }
        var marked = row
        marked.state = state
        marked.generation += 1
        try put(marked, replacing: row)
    }

    /// Does the same to all rows from one key to another, in a third of the time.
    /// - Parameter rows: In order, all live, and with no other row between them.
    func mark(run rows: [SampleRow], as state: SampleRow.State) throws {
        guard let first = rows.first, let last = rows.last, state != .live else { return }
        try flush()
        spooledReadings = nil
        for row in rows { noteChange(of: row, countingAs: -1) }
        noteWrite(at: first.start)
        noteWrite(at: last.start)
        try connection.execute(
            """
            UPDATE OR FAIL sample
            SET state = \(state.rawValue), batch = \(batch), generation = generation + 1
            WHERE type = \(type.id) AND (start, tag) >= (\(first.start), \(first.tag))
                AND (start, tag) <= (\(last.start), \(last.tag))
            """)
    }

    /// Takes a row out of the table. Unlike any change of state, nobody is told of that.
    func remove(_ row: SampleRow) throws {
        try flush()
        spooledReadings = nil
        if row.isLive { noteChange(of: row, countingAs: -1) }
        try connection.execute(
            """
            DELETE FROM sample
            WHERE type = \(type.id) AND start = \(row.start) AND tag = \(row.tag)
            """)
    }

    func flush() throws {
        guard !pending.isEmpty else { return }
        defer {
            pending.removeAll(keepingCapacity: true)
            pendingAreFresh = true
        }
        try inserter.replace(pending)
    }

    private func writeFullBuffer() throws {
        if connection.insertsInBackground, pendingAreFresh {
            try connection.backgroundJob.start(inserter.job(insertingFresh: pending))
            pending.removeAll(keepingCapacity: true)
        } else {
            try flush()
        }
    }

    private func noteWrite(at start: Double) {
        let known = writtenStarts ?? start...start
        writtenStarts = min(known.lowerBound, start)...max(known.upperBound, start)
    }

    /// Notes that a live row came or went.
    private func noteChange(of row: SampleRow, countingAs change: Int) {
        countChanges.add(change, for: row)
        // Rows mostly come in order, so a row within a day of the last span only lengthens it.
        if let last = staleSpans.last, row.start >= last.lowerBound,
            row.start <= last.upperBound + Seconds.perDay
        {
            staleSpans[staleSpans.count - 1] = last.lowerBound...max(last.upperBound, row.end)
        } else {
            staleSpans.append(row.start...max(row.start, row.end))
        }
    }
}
