import HealthCore
import ImportSupport

/// Keeps the latest version of each record live, unless that says it was entered in error.
///
/// The others stay as duplicates, so an undo or an erasure brings the one before back.
struct RecordVersions {
    private struct Entry {
        let found: TypedRow
        let version: RecordVersion
        /// A limited token's version never hides one that the person imported.
        let rank: [Double]
    }

    private static let typesWithVersions =
        SampleType.clinicalRecords + [.medicationDose, .electrocardiogram]

    private let transaction: Transaction

    init(_ transaction: Transaction) {
        self.transaction = transaction
    }

    /// - Returns: How many records this transaction brought that are not shown.
    @discardableResult
    func resolve() throws -> Int {
        var hiddenArrivals = 0
        for versions in try groups() {
            let latest = versions.max { $0.rank.lexicographicallyPrecedes($1.rank) }
            for entry in versions {
                let row = entry.found.row
                let isShown = entry.rank == latest?.rank && !entry.version.isRetraction
                if !isShown, row.isLive, try row.lastBatch == transaction.batch() {
                    hiddenArrivals += 1
                }
                try transaction.writer(for: entry.found.type)
                    .mark(row, as: isShown ? .live : .duplicate)
            }
        }
        return hiddenArrivals
    }

    /// The hidden versions of a record, which would show once it is gone.
    func earlierVersions(of row: SampleRow, in type: StoredType) throws -> [TypedRow] {
        guard let shown = try RecordVersion(of: transaction.sample(from: row, of: type)) else {
            return []
        }
        let earlier = try entries(in: [.duplicate]).filter { entry in
            let providers = Set([entry.version.provider, shown.provider].compactMap(\.self))
            return entry.version.subject == shown.subject && providers.count <= 1
        }
        return earlier.map(\.found)
    }

    /// The versions of each thing.
    private func groups() throws -> [[Entry]] {
        let all = try entries(in: [.live, .duplicate])
        let bySubject = Dictionary(grouping: all, by: \.version.subject)
        return bySubject.values.flatMap { entries in
            let providers = Set(entries.compactMap(\.version.provider))
            guard providers.count > 1 else { return [entries] }
            return Array(Dictionary(grouping: entries, by: \.version.provider).values)
        }
    }

    private func entries(in states: [SampleRow.State]) throws -> [Entry] {
        let states = SQL(ids: states.map(\.rawValue))
        var entries: [Entry] = []
        for type in try Self.typesWithVersions.compactMap(transaction.storedType) {
            for row in try transaction.rows(of: type, where: "state IN \(states)") {
                let sample = try transaction.sample(from: row, of: type)
                guard let version = RecordVersion(of: sample) else { continue }
                let trust = Double(try transaction.series(of: row, in: type).trust)
                let rank = [trust] + version.rank + [row.start] + Self.halves(of: row.tag)
                entries.append(
                    Entry(found: TypedRow(type: type, row: row), version: version, rank: rank))
            }
        }
        return entries
    }

    /// A `Double` cannot hold a whole tag.
    private static func halves(of tag: Int) -> [Double] {
        let (upper, lower) = tag.quotientAndRemainder(dividingBy: 1 << UInt32.bitWidth)
        return [Double(upper), Double(lower)]
    }
}
