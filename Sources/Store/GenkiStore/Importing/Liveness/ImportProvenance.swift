/// An import of an export that says when it was made.
struct DatedExport {
    let batch: Int
    let date: Double
    /// Whether the file broke off, so that it says nothing of what it lacks.
    let isPartial: Bool
}

/// The imports that *hold* a row: those that had its sample and were not undone.
struct RowProvenance {
    /// Whether the row was saved, or any import holds it.
    private(set) var isHeld = false
    /// The latest batch that saved or holds the row.
    private(set) var lastBatch = 0
    /// The date of the latest export that holds the row and was read to its end.
    private(set) var lastWholeExportDate = -Double.infinity
    /// The clients whose imports hold the row.
    private(set) var senders: [String] = []
    /// The dated exports that hold the row, oldest first.
    private var exports: [DatedExport] = []

    var newestExport: DatedExport? { exports.last }

    /// The oldest export that holds the row and was made at or after a date.
    func firstExport(from date: Double) -> DatedExport? {
        exports.first { $0.date >= date }
    }

    /// The last date on which the phone is known to have had the row. With no dated export, that is
    /// when the sample was recorded.
    func lastSeen(_ row: SampleRow) -> Double {
        if let newestExport { return newestExport.date }
        return max(row.end, row.created ?? row.end)
    }

    fileprivate mutating func add(batch: Int, export: DatedExport?, sender: String?) {
        isHeld = true
        if let sender { senders.append(sender) }
        lastBatch = max(lastBatch, batch)
        guard let export else { return }
        let olderCount = exports.count { $0.date < export.date }
        exports.insert(export, at: olderCount)
        if !export.isPartial { lastWholeExportDate = max(lastWholeExportDate, export.date) }
    }
}

/// Tells which imports hold each row of a type. Ask about rows in the order of their keys.
///
/// A row names the batch that brought it. Later imports that had it too are in the table `holding`,
/// as runs of keys. A repeated export is one run for each type, so it rewrites no rows.
final class ImportProvenance {
    private struct Run {
        let batch: Int
        let first: SampleRow.Key
        let last: SampleRow.Key
    }

    private enum BatchStatus {
        case undone
        /// A save, or an import that was not undone.
        case standing(export: DatedExport?, sender: String?)
    }

    private struct Answer {
        let firstBatch: Int
        let provenance: RowProvenance
    }

    private let connection: Connection
    /// The runs that begin after the last row asked about, from the last to the first.
    private var upcomingRuns: [Run]
    /// The runs that include the last row asked about.
    private var currentRuns: [Run] = []
    private var statusByBatch: [Int: BatchStatus] = [:]
    /// Neighbouring rows nearly always have the same answer.
    private var lastAnswer: Answer?

    init(
        _ connection: Connection, type: StoredType, starting starts: ClosedRange<Double> = .allTime
    ) throws {
        self.connection = connection
        let select: SQL = """
            SELECT batch, first_start, first_tag, last_start, last_tag FROM holding
            WHERE type = \(type.id)
                AND last_start >= \(starts.lowerBound) AND first_start <= \(starts.upperBound)
            ORDER BY first_start DESC, first_tag DESC
            """
        upcomingRuns = try connection.all(select) { row in
            Run(
                batch: row.integer(0),
                first: SampleRow.Key(start: row.real(1), tag: row.integer(2)),
                last: SampleRow.Key(start: row.real(3), tag: row.integer(4)))
        }
    }

    func of(_ row: SampleRow) throws -> RowProvenance {
        advance(to: row.key)
        if let lastAnswer, lastAnswer.firstBatch == row.firstBatch { return lastAnswer.provenance }

        // A run does not hold a row that came between its ends only later.
        let laterBatches = currentRuns.map(\.batch).filter { $0 > row.firstBatch }
        var provenance = RowProvenance()
        for batch in [row.firstBatch] + laterBatches {
            if case .standing(let export, let sender) = try status(of: batch) {
                provenance.add(batch: batch, export: export, sender: sender)
            }
        }
        lastAnswer = Answer(firstBatch: row.firstBatch, provenance: provenance)
        return provenance
    }

    private func advance(to key: SampleRow.Key) {
        while let run = upcomingRuns.last, run.first <= key {
            currentRuns.append(upcomingRuns.removeLast())
            lastAnswer = nil
        }
        if currentRuns.contains(where: { $0.last < key }) {
            currentRuns.removeAll { $0.last < key }
            lastAnswer = nil
        }
    }

    private func status(of batch: Int) throws -> BatchStatus {
        if let known = statusByBatch[batch] { return known }
        let select: SQL =
            "SELECT undone, export_date, partial, client FROM import WHERE batch = \(batch)"
        let importStatus = try connection.first(select) { row -> BatchStatus in
            if row.bool(0) { return .undone }
            let export = row.optionalReal(1).map {
                DatedExport(batch: batch, date: $0, isPartial: row.bool(2))
            }
            return .standing(export: export, sender: row.optionalText(3))
        }
        // A batch that is no import is a save.
        let status = importStatus ?? .standing(export: nil, sender: nil)
        statusByBatch[batch] = status
        return status
    }
}
