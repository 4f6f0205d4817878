import HealthCore
import ImportSupport

/// A phone's latest syncs, which can still be undone.
///
/// A phone sends the same hours again and again. So an older sync is *settled*: it stands for good,
/// and what was kept only for undoing it goes.
struct OpenSyncs {
    /// A day of hourly syncs.
    static let limit = 24

    private struct Span {
        let typeID: Int
        let starts: ClosedRange<Double>
    }

    let transaction: Transaction
    let client: String

    private var connection: Connection { transaction.connection }

    /// Notes what this transaction's sync had of a type.
    func add(_ type: StoredType, starting starts: ClosedRange<Double>) throws {
        try connection.execute(
            """
            INSERT INTO open_sync VALUES (\(client), \(transaction.batch()), \(type.id),
                \(starts.lowerBound), \(starts.upperBound))
            """)
    }

    func settleOldest() throws {
        let select: SQL =
            "SELECT DISTINCT batch FROM open_sync WHERE client = \(client) ORDER BY batch"
        let batches = try connection.all(select) { $0.integer(0) }
        for batch in batches.dropLast(Self.limit) { try settle(batch) }
    }

    private func settle(_ batch: Int) throws {
        try connection.execute("UPDATE import SET settled = 1 WHERE batch = \(batch)")
        try transaction.dropUndoVersions(importBatch: batch)
        let ofThisSync: SQL = "open_sync WHERE client = \(client) AND batch = \(batch)"
        let spans = try connection.all("SELECT type, first, last FROM \(ofThisSync)") {
            Span(typeID: $0.integer(0), starts: $0.real(1)...$0.real(2))
        }
        let types = try transaction.storedTypes()
        for span in spans {
            guard let type = types.first(where: { $0.id == span.typeID }) else { continue }
            try removeOutdoneSummaries(of: type, starting: span.starts, settledThrough: batch)
            try dropNeedlessRecords(of: batch, in: span)
        }
        try connection.execute("DELETE FROM \(ofThisSync)")
    }

    /// A sync need hold only the rows that came with an import which can be undone.
    private func dropNeedlessRecords(of batch: Int, in span: Span) throws {
        try transaction.flushPendingRows()
        try connection.execute(
            """
            DELETE FROM holding
            WHERE type = \(span.typeID) AND batch = \(batch)
                AND last_start BETWEEN \(span.starts.lowerBound) AND \(span.starts.upperBound)
                AND NOT EXISTS (
                    SELECT 1 FROM sample CROSS JOIN import ON import.batch = born
                    WHERE sample.type = holding.type AND start BETWEEN first_start AND last_start
                        AND (start, tag) >= (first_start, first_tag)
                        AND (start, tag) <= (last_start, last_tag)
                        AND born < holding.batch AND NOT settled)
            """)
        try connection.execute(
            """
            DELETE FROM batch_span WHERE type = \(span.typeID) AND batch = \(batch)
                AND NOT EXISTS (
                    SELECT 1 FROM sample WHERE type = batch_span.type
                        AND start BETWEEN first AND last AND batch = batch_span.batch)
            """)
    }

    /// Removes the totals "so far" and their like, which no undo can bring to count again.
    private func removeOutdoneSummaries(
        of type: StoredType, starting starts: ClosedRange<Double>, settledThrough batch: Int
    ) throws {
        guard type.sampleType.kind == .quantity else { return }
        let table = try transaction.lookups.series(of: type)
        let own = table.ids { $0.isSummary && $0.delivery.sender == client }
        let isSettled: SQL = "\(SampleRow.isLive) AND series IN \(own) AND batch <= \(batch)"
        let summaries = try transaction.rows(of: type, touching: starts, where: isSettled).map {
            SentSummary(row: $0, stored: try table.withID($0.seriesID))
        }
        for outdone in SentSummary.outdone(
            among: summaries, areTotals: type.aggregation == .cumulative)
        {
            try transaction.writer(for: type).remove(outdone.row)
            try transaction.removeDetail(of: outdone.row)
        }
    }
}
