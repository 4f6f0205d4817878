import Foundation
import HealthCore
import ImportSupport
import Wording

extension HealthStore {
    /// An import of fewer samples, such as a phone sends all day, leaves the log small.
    private static let samplesWorthTruncatingLog = 20_000

    /// Merges what an importer has spooled, all or nothing. `FileMerge` has the steps.
    /// - Parameter progress: Hears the fraction done, and stops the import by throwing.
    package func commit(
        _ spool: Spool, findings: FileFindings, file: String, options: ImportOptions,
        progress: @escaping @Sendable (Double) throws -> Void = { _ in }
    ) async throws -> ImportReport {
        if let page = findings.syncPage, spool.count == 0, page.deletedIDs.isEmpty {
            return ImportReport(ofEmpty: page, findings: findings)
        }
        let systemZone = self.options.timeZone
        let report = try await write { transaction in
            let digests = BackgroundDigests(of: spool)
            let merge = FileMerge(
                transaction: transaction, spool: spool, findings: findings, file: file,
                options: options, systemZone: systemZone, progress: progress, digests: digests)
            let report = try merge.run()
            // The daily tallies may be worked out from the spool, so they come before its end.
            try digests.store(in: transaction, after: transaction.updateDerivedTables)
            spool.discard()
            try progress(1)
            return report
        }
        await truncateLog(after: report)
        return report
    }

    func truncateLog(after report: ImportReport) async {
        let samples = report.added + report.existing + report.removed
        if samples > Self.samplesWorthTruncatingLog { await truncateLog() }
    }
}

extension Snapshot {
    /// The zone in which each maker's download was last read. A limited reader is told of none.
    package func zonesOfMakers() throws -> [String: EarlierZone] {
        guard try limit() == nil else { return [:] }
        let select: SQL = """
            SELECT number, format, zone FROM import WHERE NOT undone AND zone IS NOT NULL
            ORDER BY number
            """
        let imports = try connection.all(select) { ($0.integer(0), $0.text(1), $0.text(2)) }
        var zones: [String: EarlierZone] = [:]
        for (number, makers, zoneName) in imports {
            guard let zone = try? TimeZone(named: zoneName) else { continue }
            for maker in makers.split(separator: ", ") {
                zones[String(maker)] = EarlierZone(zone, ofImport: number)
            }
        }
        return zones
    }
}

/// The steps that a file of samples and another store's changes share.
extension Transaction {
    func requireSamePerson(dateOfBirth: String?, file: String, options: ImportOptions) throws {
        guard let dateOfBirth, !options.mergesPeople,
            let known = try currentValue(of: .dateOfBirth)?.value,
            !known.isEmpty, known != dateOfBirth
        else { return }
        throw HealthError(
            .invalid,
            """
            \(file) has another date of birth than this store, so it may be another person's. \
            Nothing was changed.
            """,
            remedy: .useAnotherStoreOrMerge)
    }

    /// Enters an import in the history, and gives its report with nothing counted yet.
    /// - Parameter isReplica: Whether the file has another store's changes.
    func beginImport(
        of file: String, findings: FileFindings, prunes: Bool = false, isReplica: Bool = false
    ) throws -> ImportReport {
        var report = ImportReport()
        report.format = findings.format
        report.number = try connection.insert(
            """
            INSERT INTO import (
                batch, client, file, format, at, export_date, partial, prunes, replica, zone)
            VALUES (\(batch()), \(client), \(file), \(findings.format), \(now.seconds),
                \(findings.exportDate?.seconds), \(findings.isPartial), \(prunes), \(isReplica),
                \(findings.zoneOfLocalTimes?.name))
            """)
        return report
    }

    /// Completes an import's report, and its entry in the history.
    func finishImport(_ report: inout ImportReport) throws {
        report.timeZone = try lookups.calendar().timeZone
        try connection.execute(
            """
            UPDATE import SET added = \(report.added), existing = \(report.existing),
                skipped = \(report.skipped), workouts = \(report.workouts),
                records = \(report.records)
            WHERE number = \(report.number)
            """)
    }
}
