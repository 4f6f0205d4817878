import Foundation
import HealthCore
import HealthJSON
import ImportSupport

extension HealthStore {
    /// Merges what an importer has spooled, all or nothing.
    /// - Parameter progress: Hears the fraction done, and stops the import by throwing.
    package func commit(
        _ spool: Spool, findings: FileFindings, file: String, options: ImportOptions,
        progress: @escaping @Sendable (Double) throws -> Void = { _ in }
    ) async throws -> ImportReport {
        let systemZone = self.options.timeZone
        let report = try await write { transaction in
            let merge = FileMerge(
                transaction: transaction, spool: spool, findings: findings, file: file,
                options: options)
            let report = try merge.run(systemZone: systemZone, progress: progress)
            try transaction.consolidate()
            spool.discard()
            try progress(1)
            return report
        }
        await truncateLog(after: report)
        return report
    }

    /// A small import, such as a phone sends all day, is not worth the wait.
    func truncateLog(after report: ImportReport) async {
        if report.added + report.existing + report.removed > 20_000 { await truncateLog() }
    }
}

/// The steps that every kind of import shares.
extension Transaction {
    /// An export can rewrite and remove samples of any type.
    func requireUnrestrictedWriting() throws {
        guard try allows(.writeEverything) else {
            throw HealthError(
                .notAuthorized, "Importing this file needs permission to write every type.")
        }
    }

    func requireSamePerson(dateOfBirth: String?, file: String, options: ImportOptions) throws {
        let known =
            try facts(Fact.characteristic, where: "key = \(Characteristic.dateOfBirth.name)").first?
            .value ?? ""
        guard let dateOfBirth, !known.isEmpty, dateOfBirth != known, !options.mergesPeople else {
            return
        }
        throw HealthError(
            .invalid,
            "\(file) has another date of birth than this store, so it may be another person's. Nothing was changed.",
            remedy: .useAnotherStoreOrMerge
        )
    }

    func beginImport(
        of file: String, findings: FileFindings, prunes: Bool = false, isReplica: Bool = false
    ) throws
        -> ImportReport
    {
        var report = ImportReport()
        report.format = findings.format
        report.number = try connection.insert(
            """
            INSERT INTO import (batch, file, format, at, export_date, partial, prunes, replica) VALUES (\(try batch()), \(file),
                \(findings.format), \(now.seconds), \(findings.exportDate?.seconds), \(findings.isPartial), \(prunes), \(isReplica))
            """)
        return report
    }

    func finishImport(_ report: inout ImportReport) throws {
        report.timeZone = try catalog.calendar().timeZone
        try connection.execute(
            """
            UPDATE import SET added = \(report.added), existing = \(report.existing), skipped = \(report.skipped),
                workouts = \(report.workouts) WHERE number = \(report.number)
            """)
    }

    func adoptFirstCalendar(
        _ calendar: @autoclosure () -> HealthCalendar?, isProvisional: Bool = false
    ) throws {
        let batch = try batch()
        if isProvisional,
            try connection.exists("SELECT 1 FROM import WHERE batch < \(batch) AND NOT undone")
        {
            return
        }
        guard try connection.json(.zoneChooser).isNull, let calendar = calendar() else { return }
        try adopt(calendar, chosenBy: isProvisional ? nil : String(batch))
    }

    /// Keeps a version of a row, so that undoing an import, by default this one, can put it back.
    func journal(_ row: Row, of type: StoredType, under importBatch: Int? = nil) throws {
        try connection.execute(
            """
            INSERT OR \(importBatch == nil ? "IGNORE" as SQL : "REPLACE") INTO revision VALUES (\(try importBatch ?? batch()), \(type.id), \(row.start), \(row.tag), \(row.duration), \(row.value), \(row.created),
                \(row.series), \(row.metadata), \(row.detail), \(row.born), \(row.batch), \(row.generation), \(row.state.rawValue))
            """)
    }
}
