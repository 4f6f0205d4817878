import HealthCore
import ImportSupport

/// Decides what a stored row becomes when a file has the same sample.
///
/// The two agree in time and value, but may differ in source, unit, metadata and detail. The better
/// kind of file wins, and of two exports the later. A route is never lost, and always welcome.
final class RowReviser {
    /// A file's sample, and the stored row that is the same.
    struct Match {
        let sample: PackedSample
        let sampleSeries: MatchableSeries
        let row: SampleRow
        let rowSeries: MatchableSeries
        /// Whether another sample or row starts at the same moment.
        let sharesItsStart: Bool

        func bothCome(from origin: Series.Origin) -> Bool {
            sampleSeries.origin == origin && rowSeries.origin == origin
        }
    }

    private let context: ImportContext
    private let type: StoredType

    init(_ context: ImportContext, type: StoredType) {
        self.context = context
        self.type = type
    }

    /// The row's next version; nil where it stays as it is.
    func revision(after match: Match, _ provenance: RowProvenance) throws -> SampleRow? {
        let revised = try revisedContent(after: match, provenance)
        guard match.row.state == .droppedElsewhere else { return revised }
        // The row is now this store's to judge, and `LivenessResolver` will find it held.
        var reclaimed = revised ?? match.row
        reclaimed.state = .undone
        return reclaimed
    }

    private func revisedContent(after match: Match, _ provenance: RowProvenance) throws
        -> SampleRow?
    {
        // No file changes what was saved.
        guard match.rowSeries.origin != .saved else { return nil }
        let sampleWins = sampleWins(match, provenance)
        if match.bothCome(from: .export), let date = context.exportDate {
            if !sampleWins { try insertIntoUndoHistory(match, provenance, exportDate: date) }
            try noteRename(match, provenance, sampleWins: sampleWins)
        }

        var revised = sampleWins ? try rowTakenOver(match) : match.row
        if match.sample.hasDetail, sampleWins || type.sampleType.kind == .workout {
            revised.detailID = try detailID(after: match, sampleWins: sampleWins)
        }
        return revised.hasSameContent(as: match.row) ? nil : revised
    }

    private func sampleWins(_ match: Match, _ provenance: RowProvenance) -> Bool {
        if !provenance.isHeld { return true }
        if match.bothCome(from: .export), let date = context.exportDate {
            guard let newest = provenance.newestExport else { return true }
            return date > newest.date
        }
        if match.bothCome(from: .phone) {
            // Where either date is unknown it is NaN, and the later arrival wins.
            let sampleIsOlder = match.sample.created < match.row.end + match.row.creationDelay
            return !sampleIsOlder
        }
        return match.sampleSeries.origin.precedence > match.rowSeries.origin.precedence
    }

    /// The row with the sample's content, but for the detail.
    private func rowTakenOver(_ match: Match) throws -> SampleRow {
        let old = match.row
        var row = try context.rowMaker.row(from: match.sample, tag: old.tag)
        row.detailID = old.detailID
        row.generation = old.generation
        row.state = old.state
        // A total that is only sent again needs its new date just where it has rivals to beat.
        if match.sampleSeries.origin == .phone, !match.sharesItsStart {
            row.creationDelay = old.creationDelay
        }
        return row
    }

    /// Where only one of the two has a route, its detail is kept. Otherwise the winner's is.
    private func detailID(after match: Match, sampleWins: Bool) throws -> Int {
        let row = match.row
        let detail = try context.spool.detail(match.sample.detail)
        let takesNewDetail: Bool
        if try detail.hasRoute != context.transaction.hasRoute(row) {
            takesNewDetail = detail.hasRoute
        } else {
            takesNewDetail = try sampleWins && !isStored(detail, for: row)
        }
        return takesNewDetail ? try context.rowMaker.storeDetail(of: match.sample) : row.detailID
    }

    private func isStored(_ detail: SpooledDetail, for row: SampleRow) throws -> Bool {
        try context.transaction.connection.exists(
            "SELECT 1 FROM detail WHERE id = \(row.detailID) AND json = \(detail.json)")
    }

    /// Undoing an export puts back what the export before it had. One that arrives after a newer
    /// one therefore takes its place in that chain, as if they had come in order.
    private func insertIntoUndoHistory(
        _ match: Match, _ provenance: RowProvenance, exportDate: Double
    ) throws {
        let mayDiffer =
            match.sampleSeries.id != match.rowSeries.id || context.exportsHaveRevisedRows
        guard mayDiffer, let next = provenance.firstExport(from: exportDate),
            next.date != exportDate
        else { return }
        let transaction = context.transaction
        try transaction.moveUndoVersion(
            at: match.row.key, of: type, from: next.batch, to: context.batch)
        var ownVersion = try context.rowMaker.row(from: match.sample, tag: match.row.tag)
        ownVersion.detailID = match.row.detailID
        try transaction.keep(ownVersion, of: type, forUndoOf: next.batch)
    }

    /// One sample under two sources in two exports suggests that the source was renamed.
    private func noteRename(_ match: Match, _ provenance: RowProvenance, sampleWins: Bool) throws {
        guard match.sampleSeries.sourceHash != match.rowSeries.sourceHash else { return }
        if sampleWins {
            try context.renames.note(
                from: match.rowSeries, to: match.sampleSeries, of: type, newerBatch: context.batch)
        } else if let newer = provenance.newestExport {
            try context.renames.note(
                from: match.sampleSeries, to: match.rowSeries, of: type, newerBatch: newer.batch)
        }
    }
}

extension SampleRow {
    fileprivate func hasSameContent(as other: SampleRow) -> Bool {
        let sameCreation =
            creationDelay == other.creationDelay
            || (creationDelay.isNaN && other.creationDelay.isNaN)
        return sameCreation && seriesID == other.seriesID && metadataID == other.metadataID
            && detailID == other.detailID && value == other.value
    }
}
