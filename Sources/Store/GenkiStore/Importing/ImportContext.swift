import HealthCore
import ImportSupport

/// What the merges of one import share: its series and metadata as the store numbers them, and the renames it finds.
final class ImportContext {
    /// A series as plain numbers, cheap enough to consult for every sample.
    struct Traits {
        let id: Int
        let origin: Series.Origin
        let isSummary: Bool
        let conversion: UnitConversion
        let family: Int
        let source: Int
        let notation: Int

        init(_ stored: StoredSeries) {
            func hash(_ text: String) -> Int { Int(StableHash.of(text.utf8) >> 8) }
            let series = stored.series
            (id, origin, isSummary, conversion) = (
                stored.id, series.origin, series.isSummary, stored.conversion ?? .identity
            )
            family =
                (stored.conversion == nil ? hash(series.label ?? "") : 0) << 1 | (isSummary ? 1 : 0)
            source = hash(series.source.name)
            // The numbers of category values and activities are always exact.
            notation =
                stored.unit == nil
                ? 0 : hash("\(conversion.scale) \(conversion.shift) \(origin == .phone)")
        }

        func candidate(index: Int, duration: Double, value: Double, order: Int)
            -> Matching.Candidate
        {
            Matching.Candidate(
                index: index, family: family, source: source, duration: duration,
                value: conversion(value),
                notation: notation, order: order)
        }
    }

    /// One series standing where another stood, in the newer of two exports.
    struct Rename: Hashable {
        let old: String
        let new: String
        let newerBatch: Int
    }

    /// Merging samples takes about this share of the transaction's time.
    static let mergingShare = 0.85

    let transaction: Transaction
    let spool: Spool
    let findings: FileFindings
    let batch: Int
    /// Whether the file is an export, and the store has a newer one.
    let isOutdated: Bool
    private(set) var incomingTraits: [Traits] = []
    private(set) var renames: Set<Rename> = []

    private let exportDate: Double?
    /// Whether any export so far has revised a row.
    private let hasRevisions: Bool
    private let progress: (Double) throws -> Void
    private let total: Int
    private var done = 0
    private var storedTraits: [Traits?] = []
    private var metadataIDs: [BlobReference: Int] = [:]
    /// A few texts alternate in most types, and hashing for every sample would show in the time.
    private var recentMetadata = [(reference: BlobReference, id: Int)](repeating: (0, 0), count: 61)
    private var notedPairs: Set<[Int]> = []
    private var lastPair = (0, 0, 0)

    init(
        _ transaction: Transaction, spool: Spool, findings: FileFindings,
        progress: @escaping (Double) throws -> Void
    )
        throws
    {
        self.transaction = transaction
        self.spool = spool
        self.findings = findings
        self.progress = progress
        hasRevisions = try transaction.connection.exists(
            "SELECT 1 FROM revision WHERE import IN (SELECT batch FROM import WHERE export_date IS NOT NULL)"
        )
        let date = findings.exportDate?.seconds ?? -.infinity
        isOutdated =
            try findings.isExport
            && transaction.connection.exists(
                "SELECT 1 FROM import WHERE export_date > \(date) AND NOT undone")
        (batch, total, exportDate) = (
            try transaction.batch(), spool.count, findings.exportDate?.seconds
        )
    }

    /// Takes in the series that the spool has gained.
    func registerSeries() throws {
        incomingTraits += try spool.series.dropFirst(incomingTraits.count).map {
            Traits(try transaction.catalog.register($0).series)
        }
    }

    func advance(by count: Int) throws {
        if (done + count) >> 15 != done >> 15 {
            try progress(Self.mergingShare * Double(done) / Double(max(1, total)))
        }
        done += count
    }

    func traits(ofStored series: Int, _ type: StoredType) throws -> Traits {
        if storedTraits.indices.contains(series), let traits = storedTraits[series] {
            return traits
        }
        let traits = Traits(try transaction.catalog.series(of: type).series(series))
        storedTraits += repeatElement(nil, count: max(0, series + 1 - storedTraits.count))
        storedTraits[series] = traits
        return traits
    }

    /// The row for a sample, but for its detail.
    func row(from sample: PackedSample, tag: Int) throws -> Row {
        Row(
            start: sample.start, tag: tag, duration: sample.end - sample.start, value: sample.value,
            created: sample.created - sample.end,
            series: incomingTraits[Int(sample.series)].id, metadata: try metadataID(sample.metadata)
        )
    }

    func storeDetail(of sample: PackedSample) throws -> Int {
        guard sample.detail != 0 else { return 0 }
        let (json, route) = try spool.detail(sample.detail)
        return try transaction.insert(detail: json, route: route == 0 ? nil : spool.blob(route))
    }

    /// What a stored row becomes now that a file has it too; nil where it stays as it is.
    ///
    /// The better kind of file wins, and of two exports the later. A route is never lost, and always welcome.
    func revision(
        of row: Row, by sample: PackedSample, type: StoredType, standing: Holders.Standing,
        hasRivals: Bool
    )
        throws -> Row?
    {
        let (new, old) = (
            incomingTraits[Int(sample.series)], try traits(ofStored: row.series, type)
        )
        guard old.origin != .saved else { return nil }
        var overrides = new.origin.precedence > old.origin.precedence || !standing.isHeld
        if new.origin == .export, old.origin == .export, let exportDate {
            overrides = overrides || standing.newest?.exportDate.map { exportDate > $0 } ?? true
            if !overrides, new.id != old.id || hasRevisions,
                let next = standing.firstExport(from: exportDate),
                next.exportDate != exportDate
            {
                try slip(sample, under: next, row: row, of: type)
            }
            if new.source != old.source {
                try noteRename(
                    from: overrides ? old : new, to: overrides ? new : old, type,
                    newer: overrides ? batch : standing.newest?.batch)
            }
        } else if new.origin == .phone, old.origin == .phone {
            overrides = overrides || !(sample.created < row.end + row.created)
        }
        var next = row
        if overrides {
            next = try self.row(from: sample, tag: row.tag)
            (next.detail, next.generation, next.state) = (row.detail, row.generation, row.state)
            // A total that is only sent again needs its new date just where it has rivals to beat.
            if new.origin == .phone, !hasRivals { next.created = row.created }
        }
        if sample.detail != 0, overrides || type.type.kind == .workout {
            next.detail = try revisedDetail(of: row, by: sample, overrides: overrides)
        }
        let isSame =
            (next.series, next.metadata, next.detail, next.value) == (
                row.series, row.metadata, row.detail, row.value
            )
            && (next.created == row.created || (next.created.isNaN && row.created.isNaN))
        return isSame ? nil : next
    }

    /// Each export remembers what the one before it had. One that arrives late takes its place in that chain.
    private func slip(
        _ sample: PackedSample, under next: StandingImport, row: Row, of type: StoredType
    ) throws {
        try transaction.connection.execute(
            "UPDATE revision SET import = \(batch) WHERE import = \(next.batch) AND type = \(type.id) AND start = \(row.start) AND tag = \(row.tag)"
        )
        var outranked = try self.row(from: sample, tag: row.tag)
        outranked.detail = row.detail
        try transaction.journal(outranked, of: type, under: next.batch)
    }

    private func revisedDetail(of row: Row, by sample: PackedSample, overrides: Bool) throws -> Int
    {
        let (json, route) = try spool.detail(sample.detail)
        if try (route != 0) != transaction.hasRoute(row) {
            return route == 0 ? row.detail : try storeDetail(of: sample)
        }
        guard overrides,
            try !transaction.connection.exists(
                "SELECT 1 FROM detail WHERE id = \(row.detail) AND json = \(json)")
        else { return row.detail }
        return try storeDetail(of: sample)
    }

    private func noteRename(from old: Traits, to new: Traits, _ type: StoredType, newer: Int?)
        throws
    {
        guard let newer, lastPair != (old.source, new.source, newer) else { return }
        lastPair = (old.source, new.source, newer)
        guard notedPairs.insert([old.source, new.source, newer]).inserted else { return }
        let table = try transaction.catalog.series(of: type)
        renames.insert(
            Rename(
                old: try table.series(old.id).series.source.name,
                new: try table.series(new.id).series.source.name,
                newerBatch: newer))
    }

    func metadataID(_ reference: BlobReference) throws -> Int {
        guard reference != 0 else { return 0 }
        let slot = Int(reference) % recentMetadata.count
        if recentMetadata[slot].reference == reference { return recentMetadata[slot].id }
        let id = try metadataIDs[reference] ?? transaction.intern(metadata: spool.blob(reference))
        if metadataIDs.count > 50_000 { metadataIDs = [:] }
        (metadataIDs[reference], recentMetadata[slot]) = (id, (reference, id))
        return id
    }
}
