import HealthCore

/// What the rules need to know of an import that has not been undone.
struct StandingImport {
    let batch: Int
    /// Nil for all but dated exports.
    let exportDate: Double?
    let isPartial: Bool
    let prunes: Bool
}

/// Which imports hold a row.
///
/// A row names the import that brought it. Later imports that had it too are recorded as runs of keys, which for a
/// repeated export is one run a type, so that importing it again rewrites no rows.
final class Holders {
    struct Standing {
        /// Whether the row was saved, or is in any import that stands.
        var isHeld = false
        /// The dated exports that have the row, oldest first.
        var exports: [StandingImport] = []
        /// The date of the latest export that has the row and was read to its end.
        var witnessed = -Double.infinity
        var lastBatch = 0

        var newest: StandingImport? { exports.last }

        func firstExport(from date: Double) -> StandingImport? {
            exports.first { $0.exportDate ?? 0 >= date }
        }
    }

    private struct Run {
        let batch: Int
        let first: Row.Key
        let last: Row.Key
    }

    private let connection: Connection
    /// Last to first.
    private var waiting: [Run]
    private var active: [Run] = []
    /// By batch: nil inside for an import that was undone; no entry for a batch that is not known yet.
    private var imports: [Int: (isImport: Bool, standing: StandingImport?)] = [:]
    private var lastAnswer: (born: Int, standing: Standing)?

    init(_ connection: Connection, type: StoredType, starts: ClosedRange<Double>) throws {
        self.connection = connection
        waiting = try connection.all(
            """
            SELECT batch, first_start, first_tag, last_start, last_tag FROM holding WHERE type = \(type.id)
                AND last_start >= \(starts.lowerBound) AND first_start <= \(starts.upperBound) ORDER BY first_start DESC, first_tag DESC
            """
        ) {
            Run(
                batch: $0.integer(0), first: Row.Key(start: $0.real(1), tag: $0.integer(2)),
                last: Row.Key(start: $0.real(3), tag: $0.integer(4)))
        }
    }

    /// Rows must be asked about in the order of their keys.
    func standing(of row: Row) throws -> Standing {
        while let run = waiting.last, run.first <= row.key {
            active.append(waiting.removeLast())
            lastAnswer = nil
        }
        if active.contains(where: { $0.last < row.key }) {
            active.removeAll { $0.last < row.key }
            lastAnswer = nil
        }
        if let lastAnswer, lastAnswer.born == row.born { return lastAnswer.standing }
        var standing = Standing()
        for batch in [row.born] + active.map(\.batch).filter({ $0 > row.born }) {
            let (isImport, holder) = try facts(of: batch)
            guard holder != nil || !isImport else { continue }
            (standing.isHeld, standing.lastBatch) = (true, max(standing.lastBatch, batch))
            guard let holder, let date = holder.exportDate else { continue }
            standing.exports.insert(
                holder, at: standing.exports.count { $0.exportDate ?? 0 < date })
            if !holder.isPartial { standing.witnessed = max(standing.witnessed, date) }
        }
        lastAnswer = (row.born, standing)
        return standing
    }

    private func facts(of batch: Int) throws -> (isImport: Bool, standing: StandingImport?) {
        if let known = imports[batch] { return known }
        let found = try connection.first(
            "SELECT undone, export_date, partial, prunes FROM import WHERE batch = \(batch)"
        ) {
            (
                true,
                $0.bool(0)
                    ? nil
                    : StandingImport(
                        batch: batch, exportDate: $0.optionalReal(1), isPartial: $0.bool(2),
                        prunes: $0.bool(3))
            )
        }
        imports[batch] = found ?? (false, nil)
        return found ?? (false, nil)
    }
}

extension Holders.Standing {
    /// The last date on which the phone is known to have had a row. With no dated export, that is its creation.
    func lastSeen(_ row: Row) -> Double {
        newest?.exportDate ?? max(row.end, row.createdMoment ?? row.end)
    }
}

/// Records the runs of stored rows that an import has too.
struct HoldingRecorder {
    let connection: Connection
    let type: StoredType
    let batch: Int
    var run: (first: Row.Key, last: Row.Key)?

    /// Must see every stored row between the first and the last that is held, in order.
    mutating func note(_ key: Row.Key, isHeld: Bool) throws {
        if isHeld { run = (run?.first ?? key, key) } else { try finishRun() }
    }

    mutating func finishRun() throws {
        guard let (first, last) = run else { return }
        run = nil
        try connection.execute(
            "REPLACE INTO holding VALUES (\(type.id), \(last.start), \(last.tag), \(batch), \(first.start), \(first.tag))"
        )
    }
}
