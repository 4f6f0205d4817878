import Foundation
import HealthCore
import JSONText

/// How to treat a file that does not simply add to the store.
public struct ImportOptions: Sendable {
    /// Keeps what could be read of a file that breaks off.
    public var keepsPartial = false
    /// Removes samples of earlier exports that this one lacks.
    public var prunes = false
    /// Accepts an export with another date of birth.
    public var mergesPeople = false
    /// The store's time zone, where this is its first import; also the zone of times that a file gives no offset.
    public var timeZone: TimeZone?

    /// Makes the default options.
    public init() {}
}

/// What an import did.
public struct ImportReport: Sendable {
    /// The number that undoes it.
    public internal(set) var number = 0
    /// What kind of file it was.
    public internal(set) var format = ""
    /// New samples.
    public internal(set) var added = 0
    /// Samples that the store had, has since deleted, or has a later version of.
    public internal(set) var existing = 0
    /// Bad records, which ``warnings`` describes.
    public internal(set) var skipped = 0
    /// New workouts.
    public internal(set) var workouts = 0
    /// Stored samples that went: the phone rewrote them, they were pruned, or another store deleted them.
    public internal(set) var removed = 0
    /// Samples of earlier exports that this one lacks, and that were kept.
    public internal(set) var lacking = 0
    /// What the file has that Genki cannot hold, by name.
    public internal(set) var notImported: [String: Int] = [:]
    /// Problems, each with its place in the file.
    public internal(set) var warnings: [String] = []
    /// The store's time zone.
    public internal(set) var timeZone = TimeZone.gmt

    package init() {}

    /// Adds another file's figures.
    package mutating func include(_ other: ImportReport) {
        (added, existing, skipped) = (added + other.added, existing + other.existing, skipped + other.skipped)
        (workouts, removed, lacking) = (workouts + other.workouts, removed + other.removed, lacking + other.lacking)
        (number, format, timeZone) = (other.number, other.format, other.timeZone)
        notImported.merge(other.notImported, uniquingKeysWith: +)
        warnings += other.warnings
    }
}

extension ImportReport: JSONRepresentable {
    package var json: JSON {
        [
            "added": added, "existing": existing, "skipped": skipped, "workouts": workouts, "timeZone": timeZone.name,
            "warnings": warnings, "removed": removed, "lacking": lacking, "notImported": notImported, "import": number,
        ]
    }
}

extension HealthStore {
    /// Merges what an importer has spooled, all or nothing.
    /// - Parameter progress: Hears the fraction done, and stops the import by throwing.
    package func commit(
        _ spool: Spool, findings: FileFindings, file: String, options: ImportOptions,
        progress: @escaping @Sendable (Double) throws -> Void = { _ in }
    ) async throws -> ImportReport {
        let systemZone = self.options.timeZone
        let report = try await write { transaction in
            let report = try transaction.merge(
                spool, findings: findings, file: file, options: options, systemZone: systemZone, progress: progress)
            try transaction.consolidate()
            try progress(1)
            return report
        }
        if spool.count > 20_000 { await truncateLog() }
        return report
    }
}

extension Transaction {
    fileprivate func merge(
        _ spool: Spool, findings: FileFindings, file: String, options: ImportOptions,
        systemZone: @escaping () -> TimeZone,
        progress: @escaping (Double) throws -> Void
    ) throws -> ImportReport {
        if findings.isExport || options.prunes { try requireUnrestrictedWriting() }
        for type in spool.types { try requireWriting(type) }
        try requireSamePerson(dateOfBirth: findings.characteristics[.dateOfBirth], file: file, options: options)
        guard !options.prunes || (findings.exportDate != nil && !findings.isPartial) else {
            throw HealthError(
                .invalid,
                "\(file) is not a whole export with a date, so nothing can be pruned by it. Nothing was changed.")
        }
        var report = try beginImport(of: file, findings: findings, prunes: options.prunes)
        // A phone's payload knows only its offset, so the first export may still choose better.
        let zone = { options.timeZone ?? findings.likelyZone(system: systemZone()) }
        try adoptFirstCalendar(
            zone().map { HealthCalendar(timeZone: $0) }, isProvisional: !findings.isExport && options.timeZone == nil)
        let context = try ImportContext(self, spool: spool, findings: findings, progress: progress)
        func mergeTypes(where isWanted: (SampleType) -> Bool) throws -> [(StoredType, TypeMerge.Outcome)] {
            try context.registerSeries()
            return try storedTypes().filter {
                isWanted($0.type) && (findings.isExport || spool.types.contains($0.type))
            }.map { ($0, try TypeMerge(context, type: $0).run()) }
        }
        var outcomes = try mergeTypes { $0 != .workout }
        var complete = findings
        try findings.appendWorkouts?(&complete)
        (report.skipped, report.notImported, report.warnings) = (
            complete.skipped, complete.notImported, complete.warnings
        )
        outcomes += try mergeTypes { $0 == .workout }
        try recordSources(of: context)

        var settlement = try Settlement(self, exportDate: findings.exportDate?.seconds)
        let isOutdated =
            try findings.isExport
            && connection.exists(
                "SELECT 1 FROM import WHERE export_date > \(findings.exportDate?.seconds ?? -.infinity) AND NOT undone")
        for (type, outcome) in outcomes {
            if findings.isExport, outcome.needsSettling || (isOutdated && outcome.added > 0) {
                try settlement.settle(type)
            } else if outcome.needsSettling, let starts = outcome.starts {
                try settlement.settle(type, starts: starts)
            }
            try progress(0.85)
            report.count(outcome, settlement.outcomes[type.type] ?? Settlement.Outcome(), of: type.type)
        }
        if spool.types.contains(.workout) || spool.types.contains(.distanceWalkingRunning) || findings.isExport {
            report.workouts = max(0, report.workouts - (try settleDuplicateWorkouts()))
        }
        let dated = findings.exportDate?.seconds ?? findings.offset?.at.seconds ?? 0
        for ring in findings.rings {
            try put(Fact(kind: Fact.ring, key: ring.day.description, dated: dated, value: ring.json.text))
        }
        for (key, value) in findings.characteristics {
            try put(Fact(kind: Fact.characteristic, key: key.name, dated: dated, value: value))
        }
        try finishImport(&report)
        return report
    }

    /// An export can rewrite and remove samples of any type.
    func requireUnrestrictedWriting() throws {
        guard try allows(.writeEverything) else {
            throw HealthError(.notAuthorized, "Importing this file needs permission to write every type.")
        }
    }

    func requireSamePerson(dateOfBirth: String?, file: String, options: ImportOptions) throws {
        let known = try facts(Fact.characteristic, where: "key = \(Characteristic.dateOfBirth.name)").first?.value ?? ""
        guard let dateOfBirth, !known.isEmpty, dateOfBirth != known, !options.mergesPeople else { return }
        throw HealthError(
            .invalid,
            "\(file) has another date of birth than this store, so it may be another person's. Nothing was changed. Give it a store of its own with --data, or add --merge."
        )
    }

    func beginImport(of file: String, findings: FileFindings, prunes: Bool = false, isReplica: Bool = false) throws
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

    func adoptFirstCalendar(_ calendar: @autoclosure () -> HealthCalendar?, isProvisional: Bool = false) throws {
        let batch = try batch()
        if isProvisional, try connection.exists("SELECT 1 FROM import WHERE batch < \(batch) AND NOT undone") { return }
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

    /// A rename is believed only where the old name is gone: two devices may count the same by chance.
    private func recordSources(of context: ImportContext) throws {
        guard context.findings.isExport else { return }
        for name in Set(context.spool.series.map(\.source.name)) {
            try connection.execute("INSERT INTO export_source VALUES (\(context.batch), \(name))")
        }
        for rename in context.renames
        where try !connection.exists(
            "SELECT 1 FROM export_source WHERE batch = \(rename.newerBatch) AND name = \(rename.old)")
        {
            try connection.execute("INSERT INTO alias VALUES (\(context.batch), \(rename.old), \(rename.new))")
        }
    }
}

extension ImportReport {
    fileprivate mutating func count(_ merged: TypeMerge.Outcome, _ settled: Settlement.Outcome, of type: SampleType) {
        let fresh = min(merged.added - settled.stillborn + settled.revived, merged.added + merged.matched)
        if type.kind == .workout { workouts += fresh }
        guard type.isPlain else { return }
        added += fresh
        existing += merged.added + merged.matched - fresh
        removed += settled.rewritten + settled.pruned
        lacking += settled.lacking
    }
}

extension FileFindings {
    /// The computer's zone if it had the file's offset, else the zone most named in metadata if that had, else the offset.
    fileprivate func likelyZone(system: TimeZone) -> TimeZone? {
        guard let (seconds, moment) = offset else { return nil }
        let commonest = zoneCounts.max { ($0.value, $1.key) < ($1.value, $0.key) }.flatMap {
            TimeZone(identifier: $0.key)
        }
        return [system, commonest].compactMap { $0 }.first { $0.secondsFromGMT(for: moment) == seconds }
            ?? TimeZone(secondsFromGMT: seconds)
    }
}
