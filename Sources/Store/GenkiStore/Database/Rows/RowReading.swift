import Foundation
import HealthCore

/// Finds rows of the table `sample`: in any state, and whether or not the reader may see them.
extension Snapshot {
    func row(of type: StoredType, at key: SampleRow.Key) throws -> SampleRow? {
        try flushPendingRows()
        let select: SQL = """
            SELECT \(SampleRow.columns) FROM sample
            WHERE type = \(type.id) AND start = \(key.start) AND tag = \(key.tag)
            """
        return try connection.first(select, SampleRow.init)
    }

    /// The row with a UUID, which spells out the hash of its type and the second of its start.
    func row(withID id: UUID) throws -> TypedRow? {
        guard let key = SampleKey(id) else { return nil }
        for type in try storedTypes() where SampleKey.hash(of: type.sampleType) == key.typeHash {
            if let row = try row(of: type, inSecond: Double(key.second), tag: Int(key.tag)) {
                return TypedRow(type: type, row: row)
            }
        }
        return nil
    }

    private func row(of type: StoredType, inSecond second: Double, tag: Int) throws -> SampleRow? {
        // Nearly all samples start on a whole second.
        if let row = try row(of: type, at: SampleRow.Key(start: second, tag: tag)) { return row }
        let condition: SQL = "start < \(second + 1) AND tag = \(tag)"
        return try rows(of: type, where: condition, after: .after(second)).first
    }

    /// The rows that meet a condition, in the order of their keys.
    func rows(
        of type: StoredType, where condition: SQL = .always,
        after key: SampleRow.Key = .beforeAll, limit: Int? = nil
    ) throws -> [SampleRow] {
        var rows: [SampleRow] = []
        try append(to: &rows, rowsOf: type, where: condition, after: key, limit: limit)
        return rows
    }

    private func append(
        to rows: inout [SampleRow], rowsOf type: StoredType, where condition: SQL,
        after key: SampleRow.Key, limit: Int?
    ) throws {
        try flushPendingRows()
        let select: SQL = """
            SELECT \(SampleRow.columns) FROM sample
            WHERE type = \(type.id) AND (start, tag) > (\(key.start), \(key.tag)) AND \(condition)
            ORDER BY start, tag LIMIT \(limit: limit)
            """
        try connection.forEach(select) { rows.append(SampleRow($0)) }
    }

    func rows(of type: StoredType, startingAt start: Double, limit: Int? = nil) throws
        -> [SampleRow]
    {
        try rows(of: type, where: "start <= \(start)", after: .before(start), limit: limit)
    }

    /// The rows that touch a stretch of time, in the order of their keys.
    func rows(of type: StoredType, touching span: ClosedRange<Double>, where condition: SQL) throws
        -> [SampleRow]
    {
        let select = try select(
            SampleRow.columns, of: type, near: span,
            where: "start + duration >= \(span.lowerBound) AND \(condition)")
        return try connection.all("\(select) ORDER BY start, tag", SampleRow.init)
    }

    /// Visits rows a page at a time. No statement is running meanwhile, so `body` may write.
    func forEachPage(
        of type: StoredType, where condition: SQL, after key: SampleRow.Key = .beforeAll,
        size: Int, _ body: ([SampleRow]) throws -> Void
    ) throws {
        var key = key
        // Fresh memory for each page would take a tenth of an undo's time.
        var page: [SampleRow] = []
        while true {
            page.removeAll(keepingCapacity: true)
            try append(to: &page, rowsOf: type, where: condition, after: key, limit: size)
            guard let last = page.last else { return }
            try body(page)
            key = last.key
        }
    }

    // MARK: - Searching by time

    /// Selects the rows that touch a stretch of time, and some that end shortly before it.
    func select(
        _ columns: SQL, of type: StoredType, near span: ClosedRange<Double>, where condition: SQL
    ) throws -> SQL {
        try select(
            columns, of: type, endingFrom: span.lowerBound, starting: -.infinity...span.upperBound,
            where: condition)
    }

    /// Selects the rows that may end at or after a moment, without scanning back through history.
    ///
    /// The table is ordered by start. A short row cannot start long before it ends, so it is found
    /// there. Long rows are found by their end, in an index of their own.
    func select(
        _ columns: SQL, of type: StoredType, endingFrom firstEnd: Double,
        starting starts: ClosedRange<Double>, where condition: SQL
    ) throws -> SQL {
        try flushPendingRows()
        let cut = max(firstEnd - LongSamples.threshold, starts.lowerBound)
        let recentRows: SQL = """
            SELECT \(columns) FROM sample WHERE type = \(type.id)
            AND start >= \(cut) AND start <= \(starts.upperBound) AND \(condition)
            """
        guard cut > starts.lowerBound else { return recentRows }

        // Merging two selects costs for every row, and most stretches have no long row before them.
        let earlierLongRows: SQL = """
            \(LongSamples.of(type)) AND start + duration >= \(firstEnd) AND start < \(cut)
            """
        guard try connection.exists("SELECT 1 FROM \(earlierLongRows)") else { return recentRows }
        return """
            SELECT \(columns) FROM \(earlierLongRows)
            AND start >= \(starts.lowerBound) AND start <= \(starts.upperBound) AND \(condition)
            UNION ALL \(recentRows)
            """
    }
}

/// The index `long_sample`, which has the samples of more than two hours by their end.
enum LongSamples {
    static let threshold = 2 * Seconds.perHour

    /// What follows `FROM` to select a type's long samples. More conditions may follow with `AND`.
    static func of(_ type: StoredType) -> SQL {
        // SQLite uses a partial index only where the query spells its condition out.
        "sample INDEXED BY long_sample WHERE type = \(type.id) AND duration > 7200"
    }
}

extension ClosedRange<Double> {
    static var allTime: Self { -.infinity ... .infinity }
}

extension Seconds {
    /// The length given to an instant where it must have one.
    static var perMillisecond: Double { 0.001 }
}
