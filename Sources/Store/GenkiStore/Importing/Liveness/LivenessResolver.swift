import Foundation
import HealthCore
import ImportSupport

/// Decides which imported rows are live.
///
/// - A row that no import holds is `undone`.
/// - An exported row that a later export lacks is `rewritten` if that export has other samples of
///   its source over its time. Else it is `pruned` if a later export was imported with pruning.
/// - Any other row is live.
///
/// All of that depends on which imports hold each row, and never on the order in which they came.
/// So importing and undoing both only record what they know, and then call this.
struct LivenessResolver {
    /// How many rows came to life or left it.
    struct Outcome {
        var revived = 0
        var rewritten = 0
        var pruned = 0
        var undone = 0
        /// Rows that this transaction brought, and that are not live after all.
        var addedButNotLive = 0
        /// Rows of earlier exports that the export in hand lacks, and that stay live.
        var lackingButKept = 0
    }

    /// An exported row that a later export lacks.
    private struct OutdatedRow {
        let row: SampleRow
        /// The last date on which the phone is known to have had it.
        let lastSeen: Double
    }

    private static let pageSize = 4096

    private let transaction: Transaction
    private let batch: Int
    private let aliases: SourceAliases
    // The dates of exports, each minus infinity where there is none.
    private let dateOfExportInHand: Double
    private let dateOfNewestExport: Double
    private let dateOfNewestPruning: Double

    /// - Parameter exportDate: That of the export which this transaction imports, if it does.
    init(_ transaction: Transaction, exportDate: Double? = nil) throws {
        self.transaction = transaction
        batch = try transaction.batch()
        aliases = try SourceAliases(transaction.connection)
        dateOfExportInHand = exportDate ?? -.infinity
        dateOfNewestExport = try transaction.dateOfNewestWholeExport(where: .always)
        dateOfNewestPruning = try transaction.dateOfNewestWholeExport(where: "prunes")
    }

    func resolve(_ type: StoredType, starting starts: ClosedRange<Double> = .allTime) throws
        -> Outcome
    {
        var outcome = Outcome()
        let provenance = try ImportProvenance(transaction.connection, type: type, starting: starts)
        try transaction.forEachPage(
            of: type, where: "start <= \(starts.upperBound)", after: .before(starts.lowerBound),
            size: Self.pageSize
        ) { page in
            try resolve(page, of: type, provenance: provenance, into: &outcome)
        }
        return outcome
    }

    private func resolve(
        _ rows: [SampleRow], of type: StoredType, provenance: ImportProvenance,
        into outcome: inout Outcome
    ) throws {
        let seriesTable = try transaction.lookups.series(of: type)
        var outdated: [OutdatedRow] = []
        var unheld: [Int] = []
        for (index, row) in rows.enumerated() where row.state.dependsOnImports {
            let rowProvenance = try provenance.of(row)
            let lastSeen = rowProvenance.lastSeen(row)
            if !rowProvenance.isHeld {
                unheld.append(index)
            } else if lastSeen < dateOfNewestExport,
                try seriesTable.withID(row.seriesID).series.origin == .export
            {
                outdated.append(OutdatedRow(row: row, lastSeen: lastSeen))
            } else {
                try assign(.live, to: row, of: type, into: &outcome)
            }
        }
        // Undoing an import mostly takes whole pages.
        if unheld.count == rows.count, rows.allSatisfy(\.isLive) {
            try transaction.writer(for: type).mark(run: rows, as: .undone)
            for row in rows {
                outcome.countLoss(to: .undone, wasJustAdded: row.firstBatch == batch)
            }
        } else {
            for index in unheld { try assign(.undone, to: rows[index], of: type, into: &outcome) }
        }
        try resolve(outdated, of: type, into: &outcome)
    }

    private func resolve(
        _ outdated: [OutdatedRow], of type: StoredType, into outcome: inout Outcome
    ) throws {
        let times = try timesToCompare(for: outdated)
        guard let from = times.map(\.lowerBound).min(),
            let to = times.map(\.upperBound).max(),
            let earliestSeen = outdated.map(\.lastSeen).min()
        else { return }
        let coverage = try ExportCoverage(
            transaction, type: type, touching: from...to, exportedAfter: earliestSeen,
            aliases: aliases)

        for (entry, time) in zip(outdated, times) {
            let row = entry.row
            // One lab result does not take the place of another of the same day.
            if type.sampleType.kind != .record,
                try coverage.hasSamples(fromSourceOf: row, in: time, exportedAfter: entry.lastSeen)
            {
                try assign(.rewritten, to: row, of: type, into: &outcome)
            } else if entry.lastSeen < dateOfNewestPruning {
                try assign(.pruned, to: row, of: type, into: &outcome)
            } else {
                try assign(.live, to: row, of: type, into: &outcome)
                if entry.lastSeen < dateOfExportInHand { outcome.lackingButKept += 1 }
            }
        }
    }

    /// For each row, the time in which other samples would take its place: its own, or its whole
    /// day where it has no length.
    private func timesToCompare(for outdated: [OutdatedRow]) throws -> [Range<Double>] {
        let calendar = try transaction.lookups.calendar()
        // The rows are in order, so most are on the day of the one before.
        var day = 0.0..<0.0
        return outdated.map { entry in
            let row = entry.row
            if row.duration > 0 { return row.start..<row.end }
            if !day.contains(row.start) {
                let span = calendar.span(of: calendar.day(of: Date(seconds: row.start)))
                day = span.lowerBound.seconds..<span.upperBound.seconds
            }
            return day
        }
    }

    private func assign(
        _ state: SampleRow.State, to row: SampleRow, of type: StoredType,
        into outcome: inout Outcome
    ) throws {
        guard state != row.state else { return }
        // Only what found a row a duplicate brings it back.
        if state == .live, row.state == .duplicate { return }
        if state == .live, try transaction.series(of: row, in: type).delivery.isBlank { return }
        try transaction.writer(for: type).mark(row, as: state)

        if state == .live {
            outcome.revived += 1
        } else if row.isLive {
            outcome.countLoss(to: state, wasJustAdded: row.firstBatch == batch)
        }
    }
}

extension LivenessResolver.Outcome {
    fileprivate mutating func countLoss(to state: SampleRow.State, wasJustAdded: Bool) {
        if wasJustAdded {
            addedButNotLive += 1
        } else if state == .rewritten {
            rewritten += 1
        } else if state == .pruned {
            pruned += 1
        } else {
            undone += 1
        }
    }
}

extension SampleRow.State {
    /// False for the states that the person, a client or another store decided.
    fileprivate var dependsOnImports: Bool {
        switch self {
        case .live, .rewritten, .pruned, .undone, .duplicate: true
        case .deleted, .replaced, .keptInOtherUnit, .supersededElsewhere, .droppedElsewhere: false
        }
    }
}

extension Snapshot {
    fileprivate func dateOfNewestWholeExport(where condition: SQL) throws -> Double {
        let select: SQL = """
            SELECT max(export_date) FROM import
            WHERE export_date IS NOT NULL AND NOT undone AND NOT partial AND \(condition)
            """
        return try connection.first(select) { $0.optionalReal(0) } ?? -.infinity
    }
}
