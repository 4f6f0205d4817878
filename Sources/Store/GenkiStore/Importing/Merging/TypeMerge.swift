import HealthCore
import ImportSupport

/// Merges a file's samples of one type into the store.
///
/// The samples and the stored rows are both in order of start, so one pass over both finds all
/// that start at the same moment. There, each meets one of three fates:
///
/// - `add`: a sample that the store lacks becomes a row.
/// - `match`: a row that the file has too is recorded as held by this import, and may be revised.
/// - `passOver`: a row that the file lacks is left for `LivenessResolver` to judge.
final class TypeMerge {
    struct Outcome {
        var added = 0
        var matched = 0
        /// Of those matched, how many a limited token had itself sent before.
        var sentBefore = 0
        /// Whether a stored row may now deserve another state: an exported one that this export
        /// lacks, or one that the file has and that is not live.
        var mayChangeLiveness = false
        /// The starts of the file's first and last sample.
        var starts: ClosedRange<Double>?
    }

    /// A sample that the store lacks. Identical ones are ordered by source, to get the same tags
    /// whatever order the file has.
    private struct Addition {
        let derivedTag: Int
        let sourceHash: Int
        /// In `incoming`.
        let index: Int
        let externalID: ExternalID?

        static func < (left: Addition, right: Addition) -> Bool {
            if left.derivedTag != right.derivedTag { return left.derivedTag < right.derivedTag }
            if left.sourceHash != right.sourceHash { return left.sourceHash < right.sourceHash }
            return left.index < right.index
        }
    }

    private let context: ImportContext
    private let rowMaker: SpooledRowMaker
    private let type: StoredType
    private let writer: RowWriter
    private let syncedIDs: SyncedIDWriter
    private let reviser: RowReviser
    private var recorder: ProvenanceRecorder
    private var prefix: UnchangedPrefix
    private var storedSeries: MatchableSeriesCache
    private var allowance: MonthlyAllowance
    private var outcome = Outcome()

    /// The file's samples that start at the moment in hand.
    private var incoming: [PackedSample] = []
    /// The stored rows that start at the moment in hand.
    private var stored: [SampleRow] = []

    // Working space for one moment, kept here so that no moment allocates.
    private var incomingCandidates: [SampleMatcher.Candidate] = []
    private var storedCandidates: [SampleMatcher.Candidate] = []
    /// For each of `stored`, its partner's index in `incoming`.
    private var partners: [Int?] = []
    private var additions: [Addition] = []

    init(_ context: ImportContext, type: StoredType) throws {
        let transaction = context.transaction
        self.context = context
        self.type = type
        rowMaker = context.rowMaker
        writer = try transaction.writer(for: type)
        syncedIDs = SyncedIDWriter(transaction, type: type)
        reviser = RowReviser(context, type: type)
        recorder = ProvenanceRecorder(transaction.connection, type: type, batch: context.batch)
        prefix = UnchangedPrefix(context, type: type)
        allowance = MonthlyAllowance(context.spool.limits.samplesInMonth, of: type.sampleType)
        storedSeries = MatchableSeriesCache(try transaction.lookups.series(of: type))
    }

    func run() throws -> Outcome {
        let transaction = context.transaction
        let hadNoRows = try transaction.rows(of: type, limit: 1).isEmpty
        var samples = try context.spool.samples(of: type.sampleType)
        if let firstStart = samples.nextStart {
            outcome.starts = firstStart...context.spool.lastStart(of: type.sampleType)
        }
        let from = try startOfComparison(skipping: &samples)
        var rows = try RowCursor(transaction, type: type, from: from)
        let provenance = try ImportProvenance(
            transaction.connection, type: type, starting: from...Double.infinity)

        let sampleCount = try merge(&samples, into: &rows, provenance: provenance)
        try syncedIDs.flush()
        try rowMaker.flushDetails()
        if context.isExport { try passOverRest(of: &rows) }
        try recorder.finishRun()
        if !outcome.mayChangeLiveness { try prefix.saveDigest() }
        if hadNoRows, outcome.added == sampleCount { offerSpoolForDailyTallies() }
        return outcome
    }

    // MARK: - The pass

    /// Skips the samples that are known to be stored, and says from when rows must be compared.
    private func startOfComparison(skipping samples: inout SortedSamples) throws -> Double {
        if let skipped = try prefix.skip(&samples) {
            outcome.matched = skipped.count
            recorder.holdAllRows(before: skipped.end)
            try context.progress.advance(by: skipped.count)
            return skipped.end
        }
        // What an export lacks matters, wherever it is. Other files speak only of their own time.
        if context.isExport { return -.infinity }
        return samples.nextStart ?? .infinity
    }

    /// - Returns: How many samples there were.
    private func merge(
        _ samples: inout SortedSamples, into rows: inout RowCursor, provenance: ImportProvenance
    ) throws -> Int {
        var count = 0
        try context.transaction.connection.insertingInBackground {
            while let start = samples.nextStart {
                try gatherMoment(start, from: &samples, and: &rows)
                count += incoming.count
                try context.progress.advance(by: incoming.count)
                try mergeMoment(provenance)
                try prefix.include(incoming)
            }
        }
        return count
    }

    /// Fills `incoming` and `stored` with all that starts at a moment.
    private func gatherMoment(
        _ start: Double, from samples: inout SortedSamples, and rows: inout RowCursor
    ) throws {
        incoming.removeAll(keepingCapacity: true)
        stored.removeAll(keepingCapacity: true)
        while samples.nextStart == start, let sample = try samples.next() {
            try allowance.spend(at: start)
            incoming.append(sample)
        }
        while let row = try rows.next(startingBy: start) {
            if row.start == start {
                stored.append(row)
            } else {
                try passOver(row)
            }
        }
    }

    /// Looks through the rows after the last sample, until it is clear that they need judging.
    private func passOverRest(of rows: inout RowCursor) throws {
        while !outcome.mayChangeLiveness, let row = try rows.next() {
            try passOver(row)
        }
    }

    private func offerSpoolForDailyTallies() {
        let seriesIDs = rowMaker.seriesIDs
        writer.spooledReadings = { [spool = context.spool, type] lookups in
            try SpooledReadings(spool, type: type, seriesIDs: seriesIDs, lookups: lookups)
        }
    }

    // MARK: - One moment

    private func mergeMoment(_ provenance: ImportProvenance) throws {
        if context.hasExternalIDs {
            dropRepeats()
            return try stored.isEmpty ? add(incoming.indices) : pairAndMerge(provenance)
        }
        // Nearly every moment has one sample, and either no row or the same one.
        if incoming.count == 1, stored.isEmpty {
            let sample = incoming[0]
            try add(sample, tag: rowMaker.series(of: sample).derivedTag(for: sample))
            return
        }
        if incoming.count == 1, stored.count == 1, stored[0].canBeMatched {
            let pair = try pair(incoming[0], stored[0])
            if pair.isSameSample {
                try match(pair, provenance)
                return
            }
        }
        dropRepeats()
        if stored.isEmpty {
            try add(incoming.indices)
        } else {
            try pairAndMerge(provenance)
        }
    }

    private func pairAndMerge(_ provenance: ImportProvenance) throws {
        try gatherCandidates()
        partners.removeAll(keepingCapacity: true)
        partners += repeatElement(nil, count: stored.count)
        SampleMatcher.pair(&incomingCandidates, with: &storedCandidates) { sample, row in
            partners[row] = sample
        }
        try pairWithBlankRows()
        for index in stored.indices {
            if let partner = partners[index] {
                let pair = try pair(incoming[partner], stored[index])
                try match(pair, provenance)
                if pair.sampleMayReviseRow {
                    try keep(context.externalID(of: pair.sample), at: pair.row.key)
                }
            } else {
                try passOver(stored[index])
            }
        }
        try add(incomingCandidates.lazy.map(\.index))
    }

    /// A row with no value still keeps its sample out, or is filled by it.
    private func pairWithBlankRows() throws {
        for index in storedCandidates.map(\.index) {
            guard try storedSeries.series(of: stored[index]).isBlank else { continue }
            let partner = try incomingCandidates.firstIndex { candidate in
                let sample = incoming[candidate.index]
                return try pair(sample, stored[index])
                    .sampleFitsBlankRow(externalID: context.externalID(of: sample))
            }
            if let partner { partners[index] = incomingCandidates.remove(at: partner).index }
        }
    }

    private func gatherCandidates() throws {
        incomingCandidates.removeAll(keepingCapacity: true)
        for (index, sample) in incoming.enumerated() {
            var candidate = rowMaker.series(of: sample).candidate(for: sample, at: index)
            candidate.externalID = try context.externalID(of: sample)?.text
            incomingCandidates.append(candidate)
        }
        storedCandidates.removeAll(keepingCapacity: true)
        for (index, row) in stored.enumerated() where row.canBeMatched {
            var candidate = try storedSeries.series(of: row).candidate(for: row, at: index)
            if context.hasExternalIDs {
                candidate.externalID = try context.transaction.externalID(at: row.key, of: type)
            }
            storedCandidates.append(candidate)
        }
    }

    private func keep(_ externalID: ExternalID?, at key: SampleRow.Key) throws {
        switch externalID {
        case .synced(let id): try syncedIDs.put(id, at: key)
        case .text(let text): try context.transaction.setExternalID(text, at: key, of: type)
        case nil: break
        }
    }

    /// An export lists a correlation's members inside it, and mostly on their own as well.
    private func dropRepeats() {
        struct Content: Hashable {
            let end: Double
            let value: Double
        }
        guard incoming.contains(where: \.isRepeat) else { return }
        var seen: Set<Content> = []
        for sample in incoming where !sample.isRepeat {
            seen.insert(Content(end: sample.end, value: sample.value))
        }
        incoming.removeAll { sample in
            guard sample.isRepeat else { return false }
            return !seen.insert(Content(end: sample.end, value: sample.value)).inserted
        }
    }

    /// Adds some of `incoming`. Identical samples derive the same tag, so each takes the next one
    /// that no other row has.
    private func add(_ indices: some Sequence<Int>) throws {
        additions.removeAll(keepingCapacity: true)
        for index in indices {
            let series = rowMaker.series(of: incoming[index])
            let externalID = try context.externalID(of: incoming[index])
            let tag = series.derivedTag(for: incoming[index], externalID: externalID)
            additions.append(
                Addition(
                    derivedTag: tag, sourceHash: series.sourceHash, index: index,
                    externalID: externalID))
        }
        additions.sort(by: <)
        var lowestFreeTag = 0
        var nextStored = 0
        for addition in additions {
            var tag = max(lowestFreeTag, addition.derivedTag)
            while nextStored < stored.count, stored[nextStored].tag <= tag {
                if stored[nextStored].tag == tag { tag += 1 }
                nextStored += 1
            }
            let sample = incoming[addition.index]
            try add(sample, tag: tag)
            try keep(addition.externalID, at: SampleRow.Key(start: sample.start, tag: tag))
            lowestFreeTag = tag + 1
        }
    }

    private func pair(_ sample: PackedSample, _ row: SampleRow) throws -> SamplePair {
        SamplePair(
            sample: sample,
            sampleSeries: rowMaker.series(of: sample),
            row: row,
            rowSeries: try storedSeries.series(of: row),
            sharesItsStart: incoming.count > 1 || stored.count > 1)
    }

    // MARK: - The three fates

    private func add(_ sample: PackedSample, tag: Int) throws {
        var row = try rowMaker.row(from: sample, tag: tag)
        row.detailID = try rowMaker.storeDetail(of: sample, in: type)
        try writer.put(row)
        outcome.added += 1
    }

    private func match(_ pair: SamplePair, _ provenance: ImportProvenance) throws {
        let row = pair.row
        recorder.hold(row.key)
        outcome.matched += 1
        if pair.sampleSeries.isLimited, try wasSentBefore(pair, provenance) {
            outcome.sentBefore += 1
        }
        if row.state.isFinal { return }
        if !row.isLive { outcome.mayChangeLiveness = true }

        guard var revised = try reviser.revision(of: pair, provenance.of(row)) else { return }
        revised.generation += 1
        try context.transaction.keepForUndo(row, of: type)
        try writer.put(revised, replacing: row)
    }

    private func wasSentBefore(_ pair: SamplePair, _ provenance: ImportProvenance) throws -> Bool {
        guard pair.row.state != .undone, let client = context.transaction.client else {
            return false
        }
        return try pair.haveOneSender || provenance.of(pair.row).senders.contains(client)
    }

    private func passOver(_ row: SampleRow) throws {
        try recorder.finishRun()
        prefix.noteRowNotInFile(startingAt: row.start)
        if context.isExport, try storedSeries.series(of: row).origin == .export {
            outcome.mayChangeLiveness = true
        }
    }
}

extension SampleRow {
    /// False for a row that gave way to its equal in another unit, which is the one to match.
    fileprivate var canBeMatched: Bool { state != .keptInOtherUnit }
}
