import Foundation
import HealthCore
import ImportSupport
import JSONText
import Wording

extension HealthStore {
    /// Applies another store's changes, all or nothing.
    /// - Parameter checkCancellation: Is called now and then, and stops the import by throwing.
    package func apply(
        _ changes: ChangesSpool, options: ImportOptions,
        checkCancellation: @escaping @Sendable () throws -> Void
    ) async throws -> ImportReport {
        guard changes.isComplete || options.keepsPartial else {
            throw HealthError(
                .unreadableFile,
                "\(changes.file) breaks off before its last line. Nothing was changed.",
                remedy: .keepPartial)
        }
        let report = try await write { transaction in
            let merge = try ChangesMerge(transaction, spool: changes, options: options)
            try transaction.connection.insertingInBackground {
                try changes.forEachChange { change in
                    try checkCancellation()
                    try merge.apply(change)
                }
            }
            return try merge.finish()
        }
        await truncateLog(after: report)
        return report
    }
}

/// Brings the lines of a changes file into the store, one by one.
private final class ChangesMerge {
    /// How many rows of one start are searched for the same sample in another unit.
    private static let neighbourLimit = 500

    private let transaction: Transaction
    private let spool: ChangesSpool
    private let options: ImportOptions
    private let plainChanges: PlainChanges
    private var report: ImportReport
    private var seriesSeen: Set<Series> = []

    init(_ transaction: Transaction, spool: ChangesSpool, options: ImportOptions) throws {
        try transaction.requireWritingEverything()
        self.transaction = transaction
        self.spool = spool
        self.options = options
        plainChanges = PlainChanges(transaction, spool: spool)
        let findings = FileFindings(format: "Genki changes")
        report = try transaction.beginImport(of: spool.file, findings: findings, isReplica: true)
    }

    func apply(_ change: SpooledChange) throws {
        guard let numbers = change.numbers else {
            return try apply(spool.json(of: change), line: change.line)
        }
        switch try plainChanges.apply(numbers, like: change) {
        case .added: report.added += 1
        case .existing: report.existing += 1
        case .undecided(let record): try apply(record)
        }
    }

    private func apply(_ record: JSON, line: Int) throws {
        if !record["format"].isNull { try applyHeader(record) }
        if !record["fact"].isNull { try apply(DatedValue(changeRecord: record)) }
        do {
            if !record["type"].isNull { try apply(SampleRecord(parsing: record)) }
        } catch let error as HealthError where error.code == .invalid {
            throw spool.refusal(error, line: line)
        }
    }

    func finish() throws -> ImportReport {
        try DuplicateWorkouts(transaction, newRowsWereShown: true).resolve()
        try transaction.hideOutgrownEvents()
        report.records = max(0, try report.records - transaction.hideEarlierVersionsOfRecords())
        try transaction.finishImport(&report)
        return report
    }

    private func applyHeader(_ header: JSON) throws {
        try transaction.requireSamePerson(
            dateOfBirth: header["dateOfBirth"].string, file: spool.file, options: options)
        let zone = try options.timeZone ?? TimeZone(named: header["timeZone"].string ?? "UTC")
        let calendar = try HealthCalendar(timeZone: zone, zoneChanges: header["zoneChanges"])
        if try transaction.calendarWasChosen(by: .nobody) {
            try transaction.adopt(calendar, chosenBy: .fileImport(batch: transaction.batch()))
        }
    }

    private func apply(_ version: DatedValue) throws {
        let known = try transaction.currentValue(ofKind: version.kind, key: version.key)
        if let known, !version.supersedes(known) { return }
        try transaction.add(version)
    }

    // MARK: - Samples

    private func apply(_ record: SampleRecord) throws {
        try countSeries(of: record)
        plainChanges.forgetStoredRows()
        let type = try transaction.lookups.registerType(of: record.series)
        let neighbours = try neighbours(of: record, in: type)
        let old =
            try neighbours.first { $0.key == record.key }
            ?? transaction.row(of: type, at: record.key)
        if let old, try !record.supersedes(old, of: type, in: transaction) {
            let isCounted = type.sampleType.isQuantityOrCategory
            if isCounted, record.state == .live { report.existing += 1 }
            return
        }

        var row = try content(of: record, over: old, in: type)
        row.state = record.state
        row.generation = record.generation
        let losingState = try resolveRivals(of: row, from: record, among: neighbours, in: type)
        if let losingState, !row.state.isFinal {
            row.state = losingState
            row.generation += 1
        }
        if row.state == .deleted {
            if let old { try transaction.removeAttachments(of: old) }
            try transaction.removeAttachments(of: row)
            try transaction.removeNote(on: row, of: type)
            row = try transaction.stripped(row)
        }
        if record.series.delivery.sender != nil, let stamp = row.created {
            try transaction.noteArrivalStamp(stamp)
        }
        if let old { try recordThatImportChanges(old, of: type) }
        try transaction.writer(for: type).put(row, replacing: old)
        try transaction.setExternalID(record.sample.detail.externalID, at: row.key, of: type)
        count(record.sample, wasLive: old?.isLive ?? false, isLive: row.isLive)
    }

    /// The store keeps every series in memory.
    private func countSeries(of record: SampleRecord) throws {
        seriesSeen.insert(record.series)
        let limit = options.limits.series
        guard seriesSeen.count > limit else { return }
        throw HealthError(
            .invalid, "it has more than \(limit) combinations of type, source and device")
    }

    /// A blank record says only what became of a sample, so a row keeps the content that it has.
    private func content(of record: SampleRecord, over old: SampleRow?, in type: StoredType) throws
        -> SampleRow
    {
        if record.isBlank, let old { return old }
        return try transaction.makeRow(
            of: record.sample, series: transaction.lookups.register(record.series, of: type),
            tag: record.key.tag, encodedRoute: record.encodedRoute)
    }

    /// The rows that start with an imported sample. A saved one has no need of them.
    private func neighbours(of record: SampleRecord, in type: StoredType) throws -> [SampleRow] {
        guard record.series.origin != .saved else { return [] }
        return try transaction.rows(
            of: type, startingAt: record.key.start, limit: Self.neighbourLimit)
    }

    /// Settles between a row and others that are the same sample under another UUID.
    /// - Returns: The state that the row must take where it loses.
    private func resolveRivals(
        of row: SampleRow, from record: SampleRecord, among neighbours: [SampleRow],
        in type: StoredType
    ) throws -> SampleRow.State? {
        guard record.series.origin == .saved else {
            return try transaction.resolveCopiesInOtherUnits(
                of: row, externalID: record.sample.detail.externalID, among: neighbours, in: type)
        }
        let holdsIdentifier = try transaction.claimSyncIdentifier(
            in: record.sample.metadata, at: record.key, in: type, client: record.series.client,
            ties: .keepLowerKey)
        return holdsIdentifier ? nil : .replaced
    }

    private func recordThatImportChanges(_ row: SampleRow, of type: StoredType) throws {
        try transaction.keepForUndo(row, of: type)
        let batch = try transaction.batch()
        var recorder = ProvenanceRecorder(transaction.connection, type: type, batch: batch)
        recorder.hold(row.key)
        try recorder.finishRun()
    }

    private func count(_ sample: Sample, wasLive: Bool, isLive: Bool) {
        if sample.workout != nil, isLive, !wasLive { report.workouts += 1 }
        if sample.record != nil, isLive, !wasLive { report.records += 1 }
        guard sample.type.isQuantityOrCategory else { return }
        if isLive, wasLive {
            report.existing += 1
        } else if isLive {
            report.added += 1
        } else if wasLive {
            report.removed += 1
        }
    }
}
