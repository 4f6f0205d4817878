import HealthCore
import ImportSupport

/// Lets the next export skip the years that it shares with this one.
///
/// An export mostly repeats the one before. So the store keeps a digest of what the latest export had of a type up to a
/// month before its end, where the stored rows were exactly those. If the next export has the same digest there and no
/// row there has changed since, all of those rows match, and need not be read.
struct KnownPrefix {
    /// Samples may reach the phone days late, so the last weeks are always compared one by one.
    private static let margin = 30.0 * 86400

    private let context: ImportContext
    private let type: StoredType
    private let cut: Double
    private var digest: UInt64 = 0
    /// False for all but the latest export, and once the rows before the cut turn out to be more than its samples.
    private var isUsable: Bool
    private var connection: Connection { context.transaction.connection }

    init(_ context: ImportContext, type: StoredType) {
        self.context = context
        self.type = type
        cut = context.spool.lastStart(of: type.type) - Self.margin
        isUsable = context.findings.exportDate != nil && cut.isFinite && !context.isOutdated
    }

    /// Moves past the samples that are known to match, and records that the import holds their rows.
    /// - Returns: Where the merge goes on, and how many samples were passed.
    mutating func skip(_ samples: inout SortedRuns, recorder: inout HoldingRecorder) throws -> (
        from: Double, count: Int
    )? {
        let unchanged: SQL = """
            SELECT cut, digest FROM prefix WHERE type = \(type.id) AND cut <= \(cut) AND NOT EXISTS
                (SELECT 1 FROM batch_span WHERE type = prefix.type AND batch > prefix.batch AND first < prefix.cut)
            """
        guard isUsable,
            let known = try connection.first(
                unchanged, { (cut: $0.real(0), digest: $0.integer(1)) })
        else {
            return nil
        }
        var count = 0
        while samples.nextStart ?? .infinity < known.cut, let sample = try samples.next() {
            try add(sample)
            count += 1
        }
        guard isUsable, Int(truncatingIfNeeded: digest) == known.digest else {
            (samples, digest) = (try context.spool.samples(of: type.type), 0)
            return nil
        }
        try context.advance(by: count)
        recorder.run = (Row.Key.beforeAll, Row.Key(start: known.cut, tag: -1))
        return (known.cut, count)
    }

    mutating func add(_ samples: [PackedSample]) throws {
        for sample in samples where isUsable && sample.start < cut { try add(sample) }
    }

    mutating func noteForeignRow(startingAt start: Double) { if start < cut { isUsable = false } }

    /// - Parameter isExact: Whether every row that the export has is live.
    func record(isExact: Bool) throws {
        if isUsable, isExact {
            try connection.execute(
                "REPLACE INTO prefix VALUES (\(type.id), \(context.batch), \(cut), \(Int(truncatingIfNeeded: digest)))"
            )
        }
    }

    /// A sum, so that the order of samples at one moment plays no part.
    private mutating func add(_ sample: PackedSample) throws {
        if sample.detail != 0 || sample.isRepeat { isUsable = false }
        var hash = StableHash.mix(
            UInt64(context.incomingTraits[Int(sample.series)].id) << 40
                ^ UInt64(try context.metadataID(sample.metadata)))
        hash = StableHash.mix(
            StableHash.mix(hash ^ sample.start.bitPattern) ^ sample.end.bitPattern)
        digest &+= StableHash.mix(
            StableHash.mix(hash ^ sample.value.bitPattern) ^ sample.created.bitPattern)
    }
}
