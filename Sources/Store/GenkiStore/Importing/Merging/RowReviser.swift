import HealthCore
import ImportSupport

/// Decides what a stored row becomes when a file has the same sample.
///
/// The two agree in time and value, but may differ in source, unit, metadata and detail. The better
/// kind of file wins, and of two exports the later. An attachment, such as a route, is never lost
/// and always welcome.
final class RowReviser {
    private let context: ImportContext
    private let type: StoredType

    init(_ context: ImportContext, type: StoredType) {
        self.context = context
        self.type = type
    }

    /// The row's next version; nil where it stays as it is.
    func revision(of pair: SamplePair, _ provenance: RowProvenance) throws -> SampleRow? {
        guard pair.row.state == .droppedElsewhere else {
            return try revisedContent(of: pair, provenance)
        }
        // The row is now this store's to judge, and `LivenessResolver` will find it held.
        var reclaimed = try revisedContent(of: pair, provenance) ?? pair.row
        reclaimed.state = .undone
        return reclaimed
    }

    private func revisedContent(of pair: SamplePair, _ provenance: RowProvenance) throws
        -> SampleRow?
    {
        // A row that no import holds any more gives way to any file.
        let isAbandoned = !provenance.isHeld || pair.rowSeries.isBlank
        let mayRevise =
            try isAbandoned || pair.sampleMayReviseRow
            || context.transaction.phoneSentBeforeItWasLimited(pair.row, of: type)
        guard mayRevise else { return nil }
        let sampleWins: Bool
        switch (pair.sampleSeries.origin, pair.rowSeries.origin) {
        case (_, .saved):
            return nil
        case _ where pair.rowSeries.isBlank || pair.sampleOutranksRow:
            sampleWins = true
        case (.export, .export):
            sampleWins = isAbandoned || exportIsNewer(thanThoseOf: provenance)
            try noteDifferenceBetweenExports(pair, provenance, sampleWins: sampleWins)
        case (.phone, .phone):
            sampleWins = isAbandoned || !pair.sampleWasMadeEarlier
        case (let sampleOrigin, let rowOrigin)
        where sampleOrigin == rowOrigin && sampleOrigin.isActivityFile:
            // Two such files are all but surely one, and a later release may read more figures.
            sampleWins = true
        case (let sampleOrigin, let rowOrigin):
            sampleWins = isAbandoned || sampleOrigin.precedence > rowOrigin.precedence
        }
        let mayBringAttachment = pair.sample.hasDetail && Attachment(of: type.sampleType) != nil
        guard sampleWins || mayBringAttachment else { return nil }

        var revised = sampleWins ? try rowTakenOver(pair) : pair.row
        if pair.sample.hasDetail {
            revised.detailID = try detailID(for: pair, sampleWins: sampleWins)
        }
        return revised.hasSameContent(as: pair.row) ? nil : revised
    }

    private func exportIsNewer(thanThoseOf provenance: RowProvenance) -> Bool {
        guard let date = context.exportDate else { return false }
        guard let newest = provenance.newestExport else { return true }
        return date > newest.date
    }

    /// The row with the sample's content, but for the detail.
    private func rowTakenOver(_ pair: SamplePair) throws -> SampleRow {
        let old = pair.row
        var row = try context.rowMaker.row(from: pair.sample, tag: old.tag)
        row.detailID = old.detailID
        row.generation = old.generation
        row.state = old.state
        // A total that is only sent again needs its new date just where it has rivals to beat. A
        // day's rival may be from another zone, and so start at another moment.
        let isDayTotal = pair.sampleSeries.isSummary && old.duration > Seconds.perDay / 2
        let mayHaveRival = pair.sharesItsStart || (isDayTotal && type.sampleType.kind == .quantity)
        if pair.sampleSeries.origin == .phone, pair.rowSeries.origin == .phone, !mayHaveRival {
            row.creationDelay = old.creationDelay
        }
        return row
    }

    // MARK: - Details and attachments

    /// Where only one of the two has an attachment, its detail is kept. Otherwise the winner's is.
    private func detailID(for pair: SamplePair, sampleWins: Bool) throws -> Int {
        let row = pair.row
        guard case .json(let json, let blob) = try context.spool.detail(pair.sample.detail) else {
            return row.detailID
        }
        let hasAttachment = blob != .noBlob
        let kind = Attachment(of: type.sampleType) ?? .route
        let takesNewDetail: Bool
        if try hasAttachment != context.transaction.has(kind, row) {
            takesNewDetail = hasAttachment
        } else {
            takesNewDetail = try sampleWins && !isStored(json, for: row)
        }
        guard takesNewDetail else { return row.detailID }
        return try context.rowMaker.storeDetail(of: pair.sample, in: type)
    }

    private func isStored(_ json: String, for row: SampleRow) throws -> Bool {
        try context.transaction.connection.exists(
            "SELECT 1 FROM detail WHERE id = \(row.detailID) AND json = \(json)")
    }

    // MARK: - The history of exports

    private func noteDifferenceBetweenExports(
        _ pair: SamplePair, _ provenance: RowProvenance, sampleWins: Bool
    ) throws {
        let mayDiffer = pair.sampleSeries.id != pair.rowSeries.id || context.exportsHaveRevisedRows
        guard mayDiffer, let exportDate = context.exportDate else { return }
        if !sampleWins, let next = provenance.firstExport(from: exportDate), next.date != exportDate
        {
            try insertIntoUndoHistory(pair, before: next)
        }
        if pair.sampleSeries.sourceHash != pair.rowSeries.sourceHash {
            try noteRename(pair, provenance, sampleWins: sampleWins)
        }
    }

    /// Undoing an export puts back what the export before it had. One that arrives after a newer
    /// one therefore takes its place in that chain, as if they had come in order.
    private func insertIntoUndoHistory(_ pair: SamplePair, before next: DatedExport) throws {
        let transaction = context.transaction
        try transaction.moveUndoVersion(
            at: pair.row.key, of: type, from: next.batch, to: context.batch)
        var ownVersion = try context.rowMaker.row(from: pair.sample, tag: pair.row.tag)
        ownVersion.detailID = pair.row.detailID
        try transaction.keep(ownVersion, of: type, forUndoOf: next.batch)
    }

    /// One sample under two sources in two exports suggests that the source was renamed.
    private func noteRename(
        _ pair: SamplePair, _ provenance: RowProvenance, sampleWins: Bool
    ) throws {
        if sampleWins {
            try context.renames.note(
                from: pair.rowSeries, to: pair.sampleSeries, of: type, newerBatch: context.batch)
        } else if let newer = provenance.newestExport {
            try context.renames.note(
                from: pair.sampleSeries, to: pair.rowSeries, of: type, newerBatch: newer.batch)
        }
    }
}

extension SampleRow {
    fileprivate func hasSameContent(as other: SampleRow) -> Bool {
        let bothAreUndated = creationDelay.isNaN && other.creationDelay.isNaN
        return seriesID == other.seriesID
            && metadataID == other.metadataID
            && detailID == other.detailID
            && value == other.value
            && (creationDelay == other.creationDelay || bothAreUndated)
    }
}
