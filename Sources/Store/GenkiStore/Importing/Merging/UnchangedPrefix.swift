import HealthCore
import ImportSupport

/// Lets an export skip the years that it shares with the one before.
///
/// For each type, the table `prefix` keeps a digest of the latest export's samples up to a month
/// before its end, where the stored rows were exactly those. If the next export has the same digest
/// there and no row there has changed since, all of those rows match, and need not be read.
struct UnchangedPrefix {
    /// The samples that need not be compared.
    struct Skipped {
        let count: Int
        /// They all start before this.
        let end: Double
    }

    private struct SavedDigest {
        let cut: Double
        let digest: Int
    }

    /// Samples may reach the phone days late, so the last weeks are always compared one by one.
    private static let margin = 30 * Seconds.perDay
    /// A sample's series and metadata are hashed as one number, with the series above these bits.
    private static let metadataBits = 40

    private let context: ImportContext
    private let type: StoredType
    /// This export's digest covers the samples that start before this.
    private let cut: Double
    /// A sum of hashes, so that the order of samples at one moment plays no part.
    private var digest = 0
    /// True for the latest export, until something before the cut shows that a digest cannot stand
    /// for the stored rows.
    private var isUsable: Bool

    init(_ context: ImportContext, type: StoredType) {
        self.context = context
        self.type = type
        cut = context.spool.lastStart(of: type.sampleType) - Self.margin
        isUsable = context.exportDate != nil && !context.isOutdatedExport && cut.isFinite
    }

    /// Moves past the samples that are known to match; nil where none are.
    mutating func skip(_ samples: inout SortedSamples) throws -> Skipped? {
        guard isUsable, let saved = try savedDigest() else { return nil }
        var count = 0
        while let start = samples.nextStart, start < saved.cut, let sample = try samples.next() {
            try addToDigest(sample)
            count += 1
        }
        guard isUsable, digest == saved.digest else {
            // The exports differ, so the merge starts from the first sample after all.
            samples = try context.spool.samples(of: type.sampleType)
            digest = 0
            return nil
        }
        return Skipped(count: count, end: saved.cut)
    }

    /// Takes in samples that were merged one by one.
    mutating func include(_ samples: [PackedSample]) throws {
        for sample in samples where isUsable && sample.start < cut {
            try addToDigest(sample)
        }
    }

    mutating func noteRowNotInFile(startingAt start: Double) {
        if start < cut { isUsable = false }
    }

    /// Keeps the digest for the next export. Call it only where all of the export's rows are live.
    func saveDigest() throws {
        guard isUsable else { return }
        try context.transaction.connection.execute(
            "REPLACE INTO prefix VALUES (\(type.id), \(context.batch), \(cut), \(digest))")
    }

    /// Nil also where a row that it covers has changed since.
    private func savedDigest() throws -> SavedDigest? {
        let select: SQL = """
            SELECT cut, digest FROM prefix WHERE type = \(type.id) AND cut <= \(cut)
            AND NOT EXISTS (
                SELECT 1 FROM batch_span
                WHERE type = prefix.type AND batch > prefix.batch AND first < prefix.cut)
            """
        return try context.transaction.connection.first(select) { row in
            SavedDigest(cut: row.real(0), digest: row.integer(1))
        }
    }

    /// Digests are stored, so the way they are made never changes.
    private mutating func addToDigest(_ sample: PackedSample) throws {
        // A detail is not hashed, and a repeat may not have become a row.
        if sample.hasDetail || sample.isRepeat { isUsable = false }
        let seriesID = UInt64(context.rowMaker.series(of: sample).id)
        let metadataID = UInt64(try context.rowMaker.metadataID(of: sample))
        var hash = StableHash.mix((seriesID << Self.metadataBits) ^ metadataID)
        hash = StableHash.mix(hash ^ sample.start.bitPattern)
        hash = StableHash.mix(hash ^ sample.end.bitPattern)
        hash = StableHash.mix(hash ^ sample.value.bitPattern)
        hash = StableHash.mix(hash ^ sample.created.bitPattern)
        digest &+= Int(truncatingIfNeeded: hash)
    }
}
