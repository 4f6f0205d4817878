import HealthCore
import ImportSupport

/// Merges a file's samples of one type into the store, in one pass over both in order of start.
final class TypeMerge {
    struct Outcome {
        var added = 0
        var matched = 0
        /// Whether some stored row may now deserve another state: one that the file lacks, or one that is not live.
        var needsSettling = false
        /// The starts of the file's first and last sample.
        var starts: ClosedRange<Double>?
    }

    private static let pageSize = 8192

    private let context: ImportContext
    private let type: StoredType
    private let writer: RowWriter
    private var recorder: HoldingRecorder
    private var prefix: KnownPrefix
    private var outcome = Outcome()

    private var page: [Row] = []
    private var pageIndex = 0
    private var isLastPage = false
    /// The file's and the store's samples that start at the moment in hand.
    private var incoming: [PackedSample] = []
    private var stored: [Row] = []
    /// The indices of the samples in `incoming` that the store lacks, with their tags.
    private var additions: [(tag: Int, index: Int)] = []
    private var newcomers: [Matching.Candidate] = []
    private var residents: [Matching.Candidate] = []
    /// For each of `stored`, its partner's index in `incoming`, or -1.
    private var partners: [Int] = []

    init(_ context: ImportContext, type: StoredType) throws {
        self.context = context
        self.type = type
        writer = try context.transaction.writer(for: type)
        prefix = KnownPrefix(context, type: type)
        recorder = HoldingRecorder(
            connection: context.transaction.connection, type: type, batch: context.batch)
    }

    func run() throws -> Outcome {
        let hadRows = try !context.transaction.rows(of: type, where: "1", limit: 1).isEmpty
        var (samples, count) = (try context.spool.samples(of: type.type), 0)
        // What an export lacks matters, wherever it is. Other files say nothing beyond their own samples.
        let isExport = context.findings.isExport
        let firstStart = samples.nextStart
        var from = isExport ? -.infinity : firstStart ?? .infinity
        if let skipped = try prefix.skip(&samples, recorder: &recorder) {
            (from, outcome.matched) = skipped
        }
        let holders = try Holders(
            context.transaction.connection, type: type, starts: from...Double.infinity)
        try loadPage(after: Row.Key(start: from, tag: -1), size: 256)
        try writer.overlappingInserts {
            while let start = samples.nextStart {
                try gatherMoment(start, from: &samples)
                count += incoming.count
                try context.advance(by: incoming.count)
                try mergeMoment(holders)
                try prefix.add(incoming)
                outcome.starts = (firstStart ?? start)...start
            }
        }
        while isExport, !outcome.needsSettling, let row = try nextRow(startingBy: .infinity) {
            try passOver(row)
        }
        try recorder.finishRun()
        try prefix.record(isExact: !outcome.needsSettling)
        if !hadRows, outcome.added == count {
            writer.allReadings = {
                [spool = context.spool, type, ids = context.incomingTraits.map(\.id)] in
                try SpooledReadings(spool, type: type, seriesIDs: ids, catalog: $0)
            }
        }
        return outcome
    }

    private func gatherMoment(_ start: Double, from samples: inout SortedRuns) throws {
        incoming.removeAll(keepingCapacity: true)
        stored.removeAll(keepingCapacity: true)
        while samples.nextStart == start, let sample = try samples.next() {
            incoming.append(sample)
        }
        while let row = try nextRow(startingBy: start) {
            if row.start == start { stored.append(row) } else { try passOver(row) }
        }
    }

    private func mergeMoment(_ holders: Holders) throws {
        if incoming.count == 1, stored.isEmpty {
            return try add(incoming[0], tag: derivedTag(of: incoming[0]))
        }
        if incoming.count == 1, stored.count == 1, stored[0].state != .twin,
            try candidate(incoming[0], 0).isSame(as: candidate(stored[0], 0))
        {
            return try meet(incoming[0], stored[0], holders)
        }
        dropRepeats()
        guard !stored.isEmpty else { return try add(incoming.indices) }
        newcomers.removeAll(keepingCapacity: true)
        residents.removeAll(keepingCapacity: true)
        partners.removeAll(keepingCapacity: true)
        newcomers.reserveCapacity(incoming.count)
        for index in incoming.indices { newcomers.append(candidate(incoming[index], index)) }
        for index in stored.indices {
            partners.append(-1)
            if stored[index].state != .twin {
                residents.append(try candidate(stored[index], index))
            }
        }
        Matching.pair(&newcomers, with: &residents) { partners[$1] = $0 }
        for index in stored.indices {
            if partners[index] < 0 {
                try passOver(stored[index])
            } else {
                try meet(incoming[partners[index]], stored[index], holders)
            }
        }
        try add(newcomers.lazy.map(\.index))
    }

    /// Identical samples take consecutive tags, after those that are stored.
    private func add(_ indices: some Sequence<Int>) throws {
        additions.removeAll(keepingCapacity: true)
        additions += indices.lazy.map { (self.derivedTag(of: self.incoming[$0]), $0) }
        func source(_ index: Int) -> Int {
            context.incomingTraits[Int(incoming[index].series)].source
        }
        additions.sort {
            $0.tag != $1.tag
                ? $0.tag < $1.tag : (source($0.index), $0.index) < (source($1.index), $1.index)
        }
        var (tag, next) = (-1, 0)
        for addition in additions {
            tag = max(tag + 1, addition.tag)
            while next < stored.count, stored[next].tag <= tag {
                if stored[next].tag == tag { tag += 1 }
                next += 1
            }
            try add(incoming[addition.index], tag: tag)
        }
    }

    private func dropRepeats() {
        guard incoming.contains(where: \.isRepeat) else { return }
        var known = Set(incoming.filter { !$0.isRepeat }.map { [$0.end, $0.value] })
        incoming.removeAll { $0.isRepeat && !known.insert([$0.end, $0.value]).inserted }
    }

    private func add(_ sample: PackedSample, tag: Int) throws {
        var row = try context.row(from: sample, tag: tag)
        row.detail = try context.storeDetail(of: sample)
        try writer.put(row)
        outcome.added += 1
    }

    private func passOver(_ row: Row) throws {
        try recorder.note(row.key, isHeld: false)
        prefix.noteForeignRow(startingAt: row.start)
        if context.findings.isExport,
            try context.traits(ofStored: row.series, type).origin == .export
        {
            outcome.needsSettling = true
        }
    }

    private func meet(_ sample: PackedSample, _ row: Row, _ holders: Holders) throws {
        try recorder.note(row.key, isHeld: true)
        outcome.matched += 1
        if row.state.isFinal { return }
        if row.state != .live { outcome.needsSettling = true }
        let hasRivals = stored.count > 1 || incoming.count > 1
        var revised = try context.revision(
            of: row, by: sample, type: type, standing: holders.standing(of: row),
            hasRivals: hasRivals)
        if row.state == .droppedElsewhere {
            revised = revised ?? row
            revised?.state = .undone
        }
        guard var revised else { return }
        revised.generation += 1
        try context.transaction.journal(row, of: type)
        try writer.put(revised, replacing: row)
    }

    private func derivedTag(of sample: PackedSample) -> Int {
        let traits = context.incomingTraits[Int(sample.series)]
        return Int(
            SampleKey.derivedTag(
                start: sample.start, duration: sample.end - sample.start,
                value: traits.conversion(sample.value),
                isSummary: traits.isSummary))
    }

    private func candidate(_ sample: PackedSample, _ index: Int) -> Matching.Candidate {
        context.incomingTraits[Int(sample.series)].candidate(
            index: index, duration: sample.end - sample.start, value: sample.value, order: index)
    }

    private func candidate(_ row: Row, _ index: Int) throws -> Matching.Candidate {
        try context.traits(ofStored: row.series, type).candidate(
            index: index, duration: row.duration, value: row.value, order: row.tag)
    }

    /// Rows are read a page ahead of the writes, so the merge never meets its own.
    private func nextRow(startingBy limit: Double) throws -> Row? {
        if pageIndex == page.count {
            guard !isLastPage, let last = page.last else { return nil }
            try loadPage(after: last.key, size: Self.pageSize)
        }
        guard pageIndex < page.count, page[pageIndex].start <= limit else { return nil }
        pageIndex += 1
        return page[pageIndex - 1]
    }

    private func loadPage(after key: Row.Key, size: Int) throws {
        page = try context.transaction.rows(of: type, where: "1", after: key, limit: size)
        (pageIndex, isLastPage) = (0, page.count < size)
    }
}
