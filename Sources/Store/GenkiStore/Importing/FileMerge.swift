import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Brings all that one file holds into the store. `run()` is the outline of an import.
struct FileMerge {
    fileprivate struct MergedType {
        let type: StoredType
        let outcome: TypeMerge.Outcome
    }

    let transaction: Transaction
    let spool: Spool
    let findings: FileFindings
    let file: String
    let options: ImportOptions
    let systemZone: () -> TimeZone
    let progress: (Double) throws -> Void
    let digests: BackgroundDigests

    func run() throws -> ImportReport {
        try checkAdmission()
        var report = try transaction.beginImport(
            of: file, findings: findings, prunes: options.prunes)
        let isLimited = try transaction.limit() != nil
        if !isLimited {
            try chooseCalendarIfFirst()
            try transaction.adopt(findings.appOrder)
        }
        let owner = findings.isExport ? try StoreOwner(transaction, beside: spool) : nil

        let context = try ImportContext(
            transaction, spool: spool, findings: findings, digests: digests, progress: progress)
        var merged = try mergeTypes(in: context) { $0 != .workout }
        // Workouts come last, which gives their routes the most time to be read.
        try awaitWorkouts(completing: &report)
        merged += try mergeTypes(in: context) { $0 == .workout }
        if findings.isExport { try recordSources(in: context) }

        try decideWhichRowsAreLive(after: merged, in: context, report: &report)
        try hideDuplicateWorkouts(report: &report)
        if findings.isExport || spool.types.contains(where: { $0.kind == .record }) {
            report.hiddenRecords = try transaction.hideEarlierVersionsOfRecords()
            report.records = max(0, report.records - report.hiddenRecords)
        }
        if spool.types.contains(where: { $0.typeOfEventTotals != nil }) {
            try transaction.hideOutgrownEvents(around: changedStarts)
        }
        try addRingsAndCharacteristics()
        if let page = findings.syncPage {
            let starts = Dictionary(
                uniqueKeysWithValues: merged.map { ($0.type.id, $0.outcome.starts) })
            report.sync = try SyncPageMerge(transaction).finish(
                page, starts: starts.compactMapValues(\.self))
        }
        report.warnings += try ImportDoubts(transaction, file: file).all(spool, findings)
        let sharesRecords = merged.contains { $0.outcome.matched > 0 }
        if !sharesRecords, let warning = owner?.warning(about: file, importNumber: report.number) {
            report.warnings.insert(warning, at: 0)
        }
        report.skippedEverything = report.skipped > 0 && spool.count == 0 && findings.rings.isEmpty
        try transaction.finishImport(&report)
        try noteIfSync(merged)
        if isLimited { report.countOnlyWhatSenderKnows(merged) }
        return report
    }

    /// What an export lacks changes rows anywhere. Other files speak only of their own time.
    private var changedStarts: ClosedRange<Double> {
        findings.isExport ? .allTime : spool.starts ?? .allTime
    }

    private func noteIfSync(_ merged: [MergedType]) throws {
        guard let client = transaction.client, !findings.isExport,
            spool.series.allSatisfy({ $0.origin == .phone })
        else { return }
        let syncs = OpenSyncs(transaction: transaction, client: client)
        for entry in merged {
            if let starts = entry.outcome.starts { try syncs.add(entry.type, starting: starts) }
        }
        try syncs.settleOldest()
    }

    private func checkAdmission() throws {
        let hasFacts = !findings.rings.isEmpty || !findings.characteristics.isEmpty
        if findings.isExport || hasFacts || options.prunes {
            try transaction.requireWritingEverything()
        }
        for type in spool.types { try transaction.requireWriting(type) }
        try transaction.requireSamePerson(
            dateOfBirth: findings.characteristics[.dateOfBirth], file: file, options: options)
        let isWholeDatedExport = findings.exportDate != nil && !findings.isPartial
        if options.prunes, !isWholeDatedExport {
            throw HealthError(
                .invalid,
                """
                \(file) is not a whole export with a date, so nothing can be pruned by it. \
                Nothing was changed.
                """)
        }
    }

    // MARK: - The time zone

    /// An export, or a zone that the person names, settles the calendar. Any other file knows only
    /// its offset: it is believed as the very first import, and an export may still choose better.
    private func chooseCalendarIfFirst() throws {
        let batch = try transaction.batch()
        let isGuess = !findings.isExport && options.timeZone == nil
        let earlierImport: SQL = "SELECT 1 FROM import WHERE batch < \(batch) AND NOT undone"
        if isGuess, try transaction.connection.exists(earlierImport) { return }
        guard try transaction.calendarWasChosen(by: .nobody),
            let zone = options.timeZone ?? likelyZone()
        else { return }
        let chooser: CalendarChooser = isGuess ? .nobody : .fileImport(batch: batch)
        try transaction.adopt(HealthCalendar(timeZone: zone), chosenBy: chooser)
    }

    /// A named zone that had the file's offsets, or else its latest as a fixed one.
    private func likelyZone() -> TimeZone? {
        guard let latest = findings.offset else { return findings.zone }
        let offsets = findings.offsetsByDay.values + [latest]
        func hadAllOffsets(_ zone: TimeZone) -> Bool {
            offsets.allSatisfy { zone.secondsFromGMT(for: $0.date) == $0.seconds }
        }
        let fixed = TimeZone(secondsFromGMT: latest.seconds)
        let likely = [systemZone(), zoneMostNamedInMetadata(), fixed].compactMap(\.self)
        let allZones = TimeZone.knownTimeZoneIdentifiers.lazy.compactMap(TimeZone.init(identifier:))
        return likely.first(where: hadAllOffsets) ?? allZones.first(where: hadAllOffsets) ?? fixed
    }

    private func zoneMostNamedInMetadata() -> TimeZone? {
        let highestCount = findings.zoneCounts.values.max()
        let names = findings.zoneCounts.filter { $0.value == highestCount }.keys
        guard let name = names.min() else { return nil }
        return TimeZone(identifier: name)
    }

    // MARK: - Merging

    /// An export is merged into every stored type, since it also matters what it lacks.
    private func mergeTypes(in context: ImportContext, where isWanted: (SampleType) -> Bool) throws
        -> [MergedType]
    {
        try context.rowMaker.registerNewSeries()
        var merged: [MergedType] = []
        for type in try transaction.storedTypes() where isWanted(type.sampleType) {
            guard findings.isExport || spool.types.contains(type.sampleType) else { continue }
            let outcome = try TypeMerge(context, type: type).run()
            merged.append(MergedType(type: type, outcome: outcome))
        }
        return merged
    }

    /// Lets the importer spool its workouts. Only then are its warnings complete.
    private func awaitWorkouts(completing report: inout ImportReport) throws {
        var complete = findings
        try findings.appendWorkouts?(&complete)
        report.skipped = complete.skipped
        report.notImported = complete.notImported
        report.warnings = complete.warnings
    }

    private func recordSources(in context: ImportContext) throws {
        let names = Set(spool.series.map(\.source.name))
        try context.renames.record(forExportOf: names, batch: context.batch)
    }

    // MARK: - After the merge

    private func decideWhichRowsAreLive(
        after merged: [MergedType], in context: ImportContext, report: inout ImportReport
    ) throws {
        let resolver = try LivenessResolver(transaction, exportDate: context.exportDate)
        for entry in merged {
            var resolved = LivenessResolver.Outcome()
            if let starts = startsToResolve(after: entry.outcome, in: context) {
                resolved = try resolver.resolve(entry.type, starting: starts)
            }
            try progress(MergeProgress.shareOfTransaction)
            report.count(entry.type.sampleType, merged: entry.outcome, resolved: resolved)
        }
    }

    /// Where rows may now deserve another state; nil where none can.
    private func startsToResolve(after outcome: TypeMerge.Outcome, in context: ImportContext)
        -> ClosedRange<Double>?
    {
        guard findings.isExport else { return outcome.mayChangeLiveness ? outcome.starts : nil }
        // What an old export adds, a newer one may already have rewritten.
        let addedOutdatedRows = context.isOutdatedExport && outcome.added > 0
        return outcome.mayChangeLiveness || addedOutdatedRows ? .allTime : nil
    }

    private func hideDuplicateWorkouts(report: inout ImportReport) throws {
        let bearsOnWorkouts = spool.types.contains {
            $0 == .workout || $0 == .distanceWalkingRunning
        }
        guard bearsOnWorkouts || findings.isExport else { return }
        let duplicates = try DuplicateWorkouts(transaction).resolve(around: changedStarts)
        // An export's figures count its records, so that they can be checked against the file.
        if findings.isExport {
            report.repeatedWorkouts = duplicates
        } else {
            report.workouts = max(0, report.workouts - duplicates)
        }
    }

    private func addRingsAndCharacteristics() throws {
        let date = findings.exportDate?.seconds ?? findings.offset?.date.seconds ?? 0
        for rings in findings.rings {
            try transaction.add(DatedValue(rings, date: date))
        }
        for (characteristic, value) in findings.characteristics {
            try transaction.add(DatedValue(characteristic, value: value, date: date))
        }
    }
}

extension ImportReport {
    /// To a limited token, all is new that it had not sent itself. The true figures would let it
    /// test guesses about what others wrote.
    fileprivate mutating func countOnlyWhatSenderKnows(_ merged: [FileMerge.MergedType]) {
        added = 0
        existing = 0
        workouts = 0
        removed = 0
        lacking = 0
        records = 0
        existingRecords = 0
        hiddenRecords = 0
        for entry in merged {
            let new = entry.outcome.added + entry.outcome.matched - entry.outcome.sentBefore
            if entry.type.sampleType.kind == .workout { workouts += new }
            if entry.type.sampleType.kind == .record { records += new }
            guard entry.type.sampleType.isQuantityOrCategory else { continue }
            added += new
            existing += entry.outcome.sentBefore
        }
    }

    fileprivate mutating func count(
        _ type: SampleType, merged: TypeMerge.Outcome, resolved: LivenessResolver.Outcome
    ) {
        let inFile = merged.added + merged.matched
        // To the person, a sample is new if it is live now and was not before.
        let new = min(merged.added - resolved.addedButNotLive + resolved.revived, inFile)
        if type.kind == .workout { workouts += new }
        if type.kind == .record {
            records += new
            existingRecords += inFile - new
        }
        guard type.isQuantityOrCategory else { return }
        added += new
        existing += inFile - new
        removed += resolved.rewritten + resolved.pruned
        lacking += resolved.lackingButKept
    }
}
