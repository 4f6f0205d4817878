import HealthCore

/// Writes one type's rows in one transaction, and notes what must follow from them at the commit.
///
/// Every change to the table `sample` goes through `put`, which is what keeps counts, daily tallies and the change
/// feed true.
final class RowWriter {
    /// Enough rows to be worth handing to another core.
    private static let pendingLimit = 64 * RowInserts.rowsPerStatement

    let type: StoredType
    private let batch: Int
    private let connection: Connection
    private let inserts: RowInserts
    private var pending: [Row] = []
    private var areAllFresh = true
    private var overlapsInserts = false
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
        inserts = RowInserts(connection: connection, type: type.id, batch: batch)
    }

    /// Adds a row, or puts it in the place of an earlier version of itself.
    func put(_ row: Row, replacing old: Row? = nil) throws {
        if allReadings != nil { allReadings = nil }
        var row = row
        (row.born, row.batch) = (old?.born ?? batch, batch)
        if let old, old.state == .live { count(old, -1) }
        if row.state == .live { count(row, 1) }
        span =
            min(
                span?.lowerBound ?? .infinity, row.start)...max(
                span?.upperBound ?? -.infinity, row.start)
        pending.append(row)
        if old != nil || row.state != .live || row.generation != 0 { areAllFresh = false }
        guard pending.count == Self.pendingLimit else { return }
        guard overlapsInserts, areAllFresh else { return try flush() }
        try connection.sideline.start(inserts.insertion(ofFresh: pending))
        pending.removeAll(keepingCapacity: true)
    }

    /// Lets SQLite insert new rows on another core while `body` makes the next.
    ///
    /// `body` may use the connection, which then waits, but may not call `put` while one of its statements is running.
    func overlappingInserts(_ body: () throws -> Void) throws {
        overlapsInserts = true
        defer { overlapsInserts = false }
        let outcome = Result(catching: body)
        try connection.sideline.finish()
        try outcome.get()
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
        try inserts.replace(pending)
    }

    /// How the number of live rows changed for each series.
    var changedCounts: [Int: Int] {
        countChanges.merging(recentChanges, uniquingKeysWith: +).filter { $0.value != 0 }
    }

    private func count(_ row: Row, _ change: Int) {
        let slot = row.series & 15
        if case (let series, let sum) = recentChanges[slot], series != row.series {
            countChanges[series, default: 0] += sum
            recentChanges[slot] = (row.series, 0)
        }
        recentChanges[slot].change += change
        if let last = stale.last, row.start >= last.lowerBound, row.start <= last.upperBound + 86400
        {
            stale[stale.count - 1] = last.lowerBound...max(last.upperBound, row.end)
        } else {
            stale.append(row.start...max(row.start, row.end))
        }
    }
}
