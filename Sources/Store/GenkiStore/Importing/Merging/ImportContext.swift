import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// What the merges of one file's types share.
final class ImportContext {
    let transaction: Transaction
    let spool: Spool
    let batch: Int
    /// Whether the file is a phone's whole history, so that what it lacks means something.
    let isExport: Bool
    /// When the phone made the export; nil for other files, and for an export that does not say.
    let exportDate: Double?
    /// Whether the file is an export, and the store has a newer one.
    let isOutdatedExport: Bool
    /// Whether any export before this import changed a row.
    let exportsHaveRevisedRows: Bool
    /// Whether any of the file's samples has an external identifier.
    let hasExternalIDs: Bool
    /// Whether the file is a page from Genki's phone app, whose identifiers are HealthKit's.
    private let isSyncPage: Bool

    let rowMaker: SpooledRowMaker
    let renames: SourceRenames
    var progress: MergeProgress

    init(
        _ transaction: Transaction, spool: Spool, findings: FileFindings,
        digests: BackgroundDigests, progress: @escaping (Double) throws -> Void
    ) throws {
        self.transaction = transaction
        self.spool = spool
        batch = try transaction.batch()
        isExport = findings.isExport
        hasExternalIDs = spool.hasExternalIDs
        isSyncPage = findings.syncPage != nil
        exportDate = findings.exportDate?.seconds

        let newerExport: SQL = """
            SELECT 1 FROM import WHERE export_date > \(exportDate ?? -.infinity) AND NOT undone
            """
        isOutdatedExport = try findings.isExport && transaction.connection.exists(newerExport)
        exportsHaveRevisedRows = try transaction.connection.exists(
            """
            SELECT 1 FROM revision
            WHERE import IN (SELECT batch FROM import WHERE export_date IS NOT NULL)
            """)

        rowMaker = SpooledRowMaker(transaction, spool: spool, digests: digests)
        renames = SourceRenames(transaction)
        self.progress = MergeProgress(total: spool.count, listener: progress)
    }

    func externalID(of sample: PackedSample) throws -> ExternalID? {
        guard hasExternalIDs, sample.hasDetail else { return nil }
        switch try spool.detail(sample.detail) {
        case .syncedID(let id):
            return .synced(id)
        case .json(let json, _):
            guard let text = try SampleDetail(json: JSON(parsing: json.utf8)).externalID else {
                return nil
            }
            guard isSyncPage, let id = UUID(uuidString: text) else { return .text(text) }
            return .synced(id)
        }
    }
}
