import Foundation
import HealthCore
import HealthJSON
import ImportSupport

/// Brings all that one file holds into the store.
struct FileMerge {
    private typealias Merged = (type: StoredType, outcome: TypeMerge.Outcome)

    let transaction: Transaction
    let spool: Spool
    let findings: FileFindings
    let file: String
    let options: ImportOptions
    private var connection: Connection { transaction.connection }

    func run(systemZone: () -> TimeZone, progress: @escaping (Double) throws -> Void) throws
        -> ImportReport
    {
        try checkAdmission()
        var report = try transaction.beginImport(
            of: file, findings: findings, prunes: options.prunes)
        // A phone's payload knows only its offset, so the first export may still choose better.
        try transaction.adoptFirstCalendar(
            (options.timeZone ?? likelyZone(system: systemZone())).map {
                HealthCalendar(timeZone: $0)
            },
            isProvisional: !findings.isExport && options.timeZone == nil)
        let context = try ImportContext(
            transaction, spool: spool, findings: findings, progress: progress)
        var merged = try mergeTypes(in: context) { $0 != .workout }
        var complete = findings
        try findings.appendWorkouts?(&complete)
        (report.skipped, report.notImported, report.warnings) = (
            complete.skipped, complete.notImported, complete.warnings
        )
        merged += try mergeTypes(in: context) { $0 == .workout }
        if findings.isExport { try recordSources(of: context) }
        try settle(merged, isOutdated: context.isOutdated, into: &report, progress: progress)
        try putFacts()
        try transaction.finishImport(&report)
        return report
    }

    private func checkAdmission() throws {
        if findings.isExport || options.prunes { try transaction.requireUnrestrictedWriting() }
        for type in spool.types { try transaction.requireWriting(type) }
        try transaction.requireSamePerson(
            dateOfBirth: findings.characteristics[.dateOfBirth], file: file, options: options)
        guard !options.prunes || (findings.exportDate != nil && !findings.isPartial) else {
            throw HealthError(
                .invalid,
                "\(file) is not a whole export with a date, so nothing can be pruned by it. Nothing was changed."
            )
        }
    }

    /// The computer's zone if it had the file's offset, else the zone most named in metadata if that had, else the offset.
    private func likelyZone(system: TimeZone) -> TimeZone? {
        guard let (seconds, moment) = findings.offset else { return nil }
        let commonest = findings.zoneCounts.max { ($0.value, $1.key) < ($1.value, $0.key) }.flatMap
        {
            TimeZone(identifier: $0.key)
        }
        return [system, commonest].compactMap { $0 }.first {
            $0.secondsFromGMT(for: moment) == seconds
        }
            ?? TimeZone(secondsFromGMT: seconds)
    }

    private func mergeTypes(in context: ImportContext, where isWanted: (SampleType) -> Bool) throws
        -> [Merged]
    {
        try context.registerSeries()
        return try transaction.storedTypes()
            .filter { isWanted($0.type) && (findings.isExport || spool.types.contains($0.type)) }
            .map { ($0, try TypeMerge(context, type: $0).run()) }
    }

    /// A rename is believed only where the old name is gone: two devices may count the same by chance.
    private func recordSources(of context: ImportContext) throws {
        for name in Set(spool.series.map(\.source.name)) {
            try connection.execute("INSERT INTO export_source VALUES (\(context.batch), \(name))")
        }
        for rename in context.renames
        where try !connection.exists(
            "SELECT 1 FROM export_source WHERE batch = \(rename.newerBatch) AND name = \(rename.old)"
        ) {
            try connection.execute(
                "INSERT INTO alias VALUES (\(context.batch), \(rename.old), \(rename.new))")
        }
    }

    private func settle(
        _ merged: [Merged], isOutdated: Bool, into report: inout ImportReport,
        progress: (Double) throws -> Void
    ) throws {
        var settlement = try Settlement(transaction, exportDate: findings.exportDate?.seconds)
        for (type, outcome) in merged {
            if findings.isExport, outcome.needsSettling || (isOutdated && outcome.added > 0) {
                try settlement.settle(type)
            } else if outcome.needsSettling, let starts = outcome.starts {
                try settlement.settle(type, starts: starts)
            }
            try progress(ImportContext.mergingShare)
            report.count(
                outcome, settlement.outcomes[type.type] ?? Settlement.Outcome(), of: type.type)
        }
        if spool.types.contains(.workout) || spool.types.contains(.distanceWalkingRunning)
            || findings.isExport
        {
            report.workouts = max(0, report.workouts - (try transaction.settleDuplicateWorkouts()))
        }
    }

    private func putFacts() throws {
        let dated = findings.exportDate?.seconds ?? findings.offset?.at.seconds ?? 0
        for ring in findings.rings {
            try transaction.put(
                Fact(
                    kind: Fact.ring, key: ring.day.description, dated: dated, value: ring.json.text)
            )
        }
        for (key, value) in findings.characteristics {
            try transaction.put(
                Fact(kind: Fact.characteristic, key: key.name, dated: dated, value: value))
        }
    }
}

extension ImportReport {
    fileprivate mutating func count(
        _ merged: TypeMerge.Outcome, _ settled: Settlement.Outcome, of type: SampleType
    ) {
        let fresh = min(
            merged.added - settled.stillborn + settled.revived, merged.added + merged.matched)
        if type.kind == .workout { workouts += fresh }
        guard type.isQuantityOrCategory else { return }
        added += fresh
        existing += merged.added + merged.matched - fresh
        removed += settled.rewritten + settled.pruned
        lacking += settled.lacking
    }
}
