/// Counts what is wrong with the rows of the table `sample`.
///
/// It goes through them once. SQL would do so for each fault, and sort them for two.
struct RowCensus {
    private struct Batch: Hashable {
        let typeID: Int
        let number: Int
    }

    private(set) var withMissingParts = 0
    private(set) var withBadNumbers = 0
    private(set) var seriesWithWrongCount = 0
    private(set) var batchesOutsideFeed = 0

    init(of connection: Connection) throws {
        var series = try Self.series(in: connection)
        let spans = try Self.batchSpans(in: connection)
        var outsideFeed: Set<Batch> = []
        var latest: (batch: Batch, span: Span?)?
        let select: SQL = """
            SELECT type, batch, start, series, \(SampleRow.isLive),
                value IS NULL OR duration IS NULL OR duration < 0,
                (metadata != \(SampleRow.noID) AND metadata NOT IN (SELECT id FROM metadata))
                    OR (detail != \(SampleRow.noID) AND detail NOT IN (SELECT id FROM detail))
            FROM sample
            """
        try connection.forEach(select) { row in
            let batch = Batch(typeID: row.integer(0), number: row.integer(1))
            if latest?.batch != batch { latest = (batch, spans[batch]) }
            if latest?.span?.contains(row.real(2)) != true { outsideFeed.insert(batch) }

            let own = series.index(forKey: row.integer(3))
            if let own, row.bool(4) { series.values[own].uncounted -= 1 }
            if row.bool(5) { withBadNumbers += 1 }
            let hasSeries = own.map { series.values[$0].typeID } == batch.typeID
            if !hasSeries || row.bool(6) { withMissingParts += 1 }
        }
        seriesWithWrongCount = series.values.count { $0.uncounted != 0 }
        batchesOutsideFeed = outsideFeed.count
    }

    /// By id, each with the number of live rows that it claims.
    private static func series(in connection: Connection) throws -> [Int: (
        typeID: Int, uncounted: Int
    )] {
        let all = try connection.all("SELECT id, type, count FROM series") { row in
            (row.integer(0), (typeID: row.integer(1), uncounted: row.integer(2)))
        }
        return Dictionary(all) { first, _ in first }
    }

    private static func batchSpans(in connection: Connection) throws -> [Batch: Span] {
        let all = try connection.all("SELECT type, batch, first, last FROM batch_span") { row in
            let batch = Batch(typeID: row.integer(0), number: row.integer(1))
            return (batch, Span(first: row.real(2), last: row.real(3)))
        }
        return Dictionary(all) { first, _ in first }
    }
}

/// Unlike a range, it may be the wrong way round, as in a damaged store.
private struct Span {
    let first: Double
    let last: Double

    func contains(_ start: Double) -> Bool { first <= start && start <= last }
}
