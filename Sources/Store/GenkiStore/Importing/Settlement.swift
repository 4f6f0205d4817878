import Foundation
import HealthCore

/// Decides which imported rows are live.
///
/// The answer depends only on which standing imports hold each row, never on the order in which they came. So importing
/// and undoing both just record what they know and then call this.
struct Settlement {
    struct Outcome {
        /// Rows that this transaction brought and that are not live after all.
        var stillborn = 0
        var revived = 0
        var rewritten = 0
        var pruned = 0
        var undone = 0
        /// Live rows that the export in hand is too new to lack, and lacks.
        var lacking = 0
    }

    private struct Witness: Hashable {
        let source: String
        let date: Double
    }

    private static let pageSize = 16384

    private let transaction: Transaction
    private let batch: Int
    private let exportDate: Double?
    private let newestExport: Double
    private let newestPrune: Double
    /// Takes every name that a source has had to one of them.
    private var commonName: [String: String] = [:]
    private(set) var outcomes: [SampleType: Outcome] = [:]

    init(_ transaction: Transaction, exportDate: Double? = nil) throws {
        self.transaction = transaction
        self.exportDate = exportDate
        batch = try transaction.batch()
        let newest = try transaction.connection.first(
            "SELECT max(export_date), max(iif(prunes, export_date, NULL)) FROM import WHERE export_date IS NOT NULL AND NOT undone AND NOT partial"
        ) { ($0.optionalReal(0), $0.optionalReal(1)) }
        (newestExport, newestPrune) = (newest?.0 ?? -.infinity, newest?.1 ?? -.infinity)
        for (old, new) in try transaction.connection.all(
            "SELECT old, new FROM alias", { ($0.text(0), $0.text(1)) })
        {
            let (from, to) = (commonName[old] ?? old, commonName[new] ?? new)
            commonName = commonName.mapValues { $0 == from ? to : $0 }
            commonName[from] = to
        }
    }

    mutating func settle(
        _ type: StoredType, starts: ClosedRange<Double> = -Double.infinity...Double.infinity
    ) throws {
        let holders = try Holders(transaction.connection, type: type, starts: starts)
        let table = try transaction.catalog.series(of: type)
        var key = Row.Key(start: starts.lowerBound, tag: -1)
        while case let page = try transaction.rows(
            of: type, where: "start <= \(starts.upperBound)", after: key, limit: Self.pageSize),
            let last = page.last
        {
            key = last.key
            var outdated: [(row: Row, seen: Double)] = []
            for row in page
            where [.live, .rewritten, .pruned, .undone, .duplicate].contains(row.state) {
                let standing = try holders.standing(of: row)
                if !standing.isHeld {
                    try assign(.undone, to: row, of: type)
                } else if standing.lastSeen(row) < newestExport,
                    try table.series(row.series).series.origin == .export
                {
                    outdated.append((row, standing.lastSeen(row)))
                } else {
                    try assign(.live, to: row, of: type)
                }
            }
            try settle(outdated: outdated, of: type)
        }
    }

    /// A row that a later export lacks goes where that export has other samples of its source over its time.
    private mutating func settle(outdated: [(row: Row, seen: Double)], of type: StoredType) throws {
        let calendar = try transaction.catalog.calendar()
        var day = 0.0..<0.0
        let times = outdated.map { row, _ in
            guard row.duration <= 0 else { return row.start..<row.end }
            if !day.contains(row.start) {
                let span = calendar.span(of: calendar.day(of: Date(seconds: row.start)))
                day = span.lowerBound.seconds..<span.upperBound.seconds
            }
            return day
        }
        guard let from = times.map(\.lowerBound).min(), let to = times.map(\.upperBound).max()
        else { return }
        let witnesses = try witnesses(
            of: type, touching: from...to, after: outdated.map(\.seen).min() ?? 0)
        for ((row, seen), time) in zip(outdated, times) {
            let source = try source(of: row, type)
            if witnesses.contains(where: {
                $0.key.date > seen && $0.key.source == source
                    && $0.value.length(from: time.lowerBound, to: time.upperBound) > 0
            }) {
                try assign(.rewritten, to: row, of: type)
            } else {
                try assign(seen < newestPrune ? .pruned : .live, to: row, of: type)
                if seen >= newestPrune, seen < exportDate ?? -.infinity {
                    outcomes[type.type, default: Outcome()].lacking += 1
                }
            }
        }
    }

    /// For each source and export, the times at which it has samples. Rows that are no longer live testify too.
    private func witnesses(
        of type: StoredType, touching span: ClosedRange<Double>, after date: Double
    ) throws
        -> [Witness: Coverage]
    {
        let holders = try Holders(
            transaction.connection, type: type, starts: -.infinity...span.upperBound)
        var witnesses: [Witness: Coverage] = [:]
        let select = try transaction.select(
            Row.columns, of: type, endingFrom: span.lowerBound,
            starting: -.infinity...span.upperBound, where: "1")
        try transaction.connection.forEach("\(select) ORDER BY start, tag") { statement in
            let row = Row(statement)
            let witnessed = try holders.standing(of: row).witnessed
            guard witnessed > date else { return }
            witnesses[
                Witness(source: try source(of: row, type), date: witnessed), default: Coverage()
            ].append(
                row.start..<max(row.end, row.start + 0.001))
        }
        return witnesses
    }

    private func source(of row: Row, _ type: StoredType) throws -> String {
        let name = try transaction.catalog.series(of: type).series(row.series).series.source.name
        return commonName[name] ?? name
    }

    private mutating func assign(_ state: Row.State, to row: Row, of type: StoredType) throws {
        guard state != row.state, (state, row.state) != (.live, .duplicate) else { return }
        try transaction.writer(for: type).mark(row, as: state)
        guard state == .live || row.state == .live else { return }
        let figure: WritableKeyPath<Outcome, Int> =
            state == .live
            ? \.revived
            : row.born == batch
                ? \.stillborn
                : state == .rewritten ? \.rewritten : state == .pruned ? \.pruned : \.undone
        outcomes[type.type, default: Outcome()][keyPath: figure] += 1
    }
}
