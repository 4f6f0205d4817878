import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

/// Keeps two stores in step, through records that each say all about one sample or fact.
///
/// Of two versions of a sample the greater wins, by an order that every store computes alike. So records can be applied
/// in any order and any number of times.
enum Replication {
    static let version = 1

    /// What another store can know of a state.
    fileprivate static func name(of state: Row.State) -> String {
        switch state {
        case .live: "live"
        case .deleted: "deleted"
        case .replaced: "replaced"
        case .twin: "twin"
        case .rewritten, .supersededElsewhere: "superseded"
        case .duplicate: "duplicate"
        case .pruned, .undone, .droppedElsewhere: "dropped"
        }
    }

    fileprivate static let states: [String: Row.State] = [
        "live": .live, "deleted": .deleted, "replaced": .replaced, "twin": .twin,
        "superseded": .supersededElsewhere,
        "duplicate": .duplicate, "dropped": .droppedElsewhere,
    ]

    fileprivate static func strength(of record: JSON) -> (Int, Int, String, String) {
        let state = record["state"].string ?? ""
        let isFinal = states[state]?.isFinal == true
        return (isFinal ? 1 : 0, record["generation"].integer ?? 0, state, record.text)
    }
}

extension Snapshot {
    /// Writes a header, the changes after an anchor, and a last record that shows the file to be whole.
    /// - Returns: The anchor for next time.
    package func exportChanges(since anchor: Anchor?, _ emit: (JSON) throws -> Void) throws
        -> Anchor
    {
        try requireOwner("export changes")
        let (calendar, next) = (try catalog.calendar(), try latestAnchor())
        try emit([
            "format": changeFileFormat, "version": Replication.version, "anchor": next.description,
            "timeZone": calendar.timeZone.name,
            "zoneChanges": try connection.json(.zoneChanges),
            "dateOfBirth": try characteristics()[.dateOfBirth],
        ])
        try forEachChangedRow(of: nil, matching: .all, since: anchor) { type, row in
            if row.generation >= 0 { try emit(record(of: row, type)) }
            return true
        }
        try connection.forEach(
            "SELECT kind, key, dated, value FROM fact WHERE batch > \(anchor.map { $0.batch - ($0.place == nil ? 0 : 1) } ?? 0)"
        ) {
            try emit([
                "fact": $0.text(0), "key": $0.text(1), "dated": $0.real(2), "text": $0.text(3),
            ])
        }
        try emit(["complete": true, "anchor": next.description])
        return next
    }

    fileprivate func record(of row: Row, _ type: StoredType) throws -> JSON {
        let series = try catalog.series(of: type).series(row.series).series
        let bookkeeping = JSON.compacted([
            "state": Replication.name(of: row.state), "generation": row.generation,
            "origin": series.origin.rawValue,
            "client": series.client,
            "route": type.type.kind == .workout
                ? try encodedRoute(of: row).map { Data($0).base64EncodedString() } : nil,
        ])
        return .object(try sample(from: row, of: type).json(in: .utc).members + bookkeeping.members)
    }
}

extension HealthStore {
    /// Applies another store's changes, all or nothing.
    /// - Parameter records: Calls its argument with each record and its line.
    package func applyChanges(
        file: String, options: ImportOptions,
        records: @escaping @Sendable ((JSON, _ line: Int) throws -> Void) throws -> Void
    ) async throws -> ImportReport {
        let report = try await write { transaction in
            try transaction.requireUnrestrictedWriting()
            var report = try transaction.beginImport(
                of: file, findings: FileFindings(format: "Genki changes"), isReplica: true)
            var isComplete = false
            try records { record, line in
                isComplete = record["complete"].bool == true
                do {
                    if !record["format"].isNull {
                        try transaction.apply(header: record, file: file, options: options)
                    }
                    if !record["fact"].isNull { try transaction.apply(fact: record) }
                    if !record["type"].isNull {
                        try transaction.apply(sample: record, report: &report)
                    }
                } catch let error as HealthError
                    where error.code == .invalid && record["format"].isNull
                {
                    throw HealthError(
                        .unreadableFile, "\(file), line \(line): \(error). Nothing was changed.")
                }
            }
            guard isComplete || options.keepsPartial else {
                throw HealthError(
                    .unreadableFile,
                    "\(file) breaks off before its last line. Nothing was changed.",
                    remedy: .keepPartial)
            }
            try transaction.settleDuplicateWorkouts()
            try transaction.finishImport(&report)
            return report
        }
        await truncateLog(after: report)
        return report
    }
}

extension Transaction {
    fileprivate func apply(header: JSON, file: String, options: ImportOptions) throws {
        guard header["version"].integer == Replication.version else {
            throw HealthError(
                .unreadableFile,
                "\(file) was written by a newer Genki. Upgrade this one; nothing was changed.")
        }
        try requireSamePerson(
            dateOfBirth: header["dateOfBirth"].string, file: file, options: options)
        var calendar = HealthCalendar(
            timeZone: try options.timeZone ?? TimeZone(named: header["timeZone"].string ?? "UTC"))
        try calendar.addChanges(header["zoneChanges"])
        try adoptFirstCalendar(calendar)
    }

    fileprivate func apply(fact: JSON) throws {
        guard let kind = fact["fact"].string, let key = fact["key"].string,
            let dated = fact["dated"].number,
            let text = fact["text"].string
        else {
            throw HealthError(.invalid, "this fact is incomplete")
        }
        if let known = try facts(kind, where: "key = \(key)").first,
            (known.dated, known.value) >= (dated, text)
        {
            return
        }
        try put(Fact(kind: kind, key: key, dated: dated, value: text))
    }

    fileprivate func apply(sample record: JSON, report: inout ImportReport) throws {
        let sample = try Sample(json: record)
        guard let key = record["uuid"].string.flatMap(UUID.init).flatMap(SampleKey.init),
            key == SampleKey(type: sample.type, start: sample.start, tag: key.tag),
            let state = record["state"].string.flatMap({ Replication.states[$0] }),
            let origin = record["origin"].integer.flatMap(Series.Origin.init),
            let generation = record["generation"].integer, (0..<1 << 40).contains(generation)
        else { throw HealthError(.invalid, "it has no valid uuid, state, generation or origin") }
        var series = Series(of: sample, origin: origin)
        series.client = record["client"].string
        let (type, stored) = try catalog.register(series)
        let place = Row.Key(start: sample.start.seconds, tag: Int(key.tag))
        let neighbours =
            try origin == .saved ? [] : rows(of: type, startingAt: place.start, limit: 500)
        let old = try neighbours.first { $0.key == place } ?? row(of: type, at: place)
        let isCounted = sample.type.isQuantityOrCategory
        if let old,
            try Replication.strength(of: self.record(of: old, type))
                >= Replication.strength(of: record)
        {
            if isCounted, state == .live { report.existing += 1 }
            return
        }
        var row = try makeRow(
            of: sample, series: stored, tag: place.tag,
            encodedRoute: record["route"].string.flatMap { Data(base64Encoded: $0) }.map(Array.init)
        )
        (row.state, row.generation) = (state, generation)
        let loses =
            try origin == .saved
            && !claimSyncIdentifier(
                of: sample, in: type, at: place, client: series.client, winsTies: { place < $0 })
        let verdict = loses ? .replaced : try settleTwins(of: row, among: neighbours, type: type)
        if let verdict, !state.isFinal { (row.state, row.generation) = (verdict, generation + 1) }
        if let old {
            try journal(old, of: type)
            var recorder = HoldingRecorder(
                connection: connection, type: type, batch: try batch(), run: (place, place))
            try recorder.finishRun()
        }
        try writer(for: type).put(row, replacing: old)
        let (wasLive, isLive) = (old?.state == .live, row.state == .live)
        if sample.workout != nil, isLive, !wasLive { report.workouts += 1 }
        if isCounted, isLive, wasLive { report.existing += 1 }
        if isCounted, isLive, !wasLive { report.added += 1 }
        if isCounted, wasLive, !isLive { report.removed += 1 }
    }

    /// Stores that imported one sample in different units gave it different UUIDs. Both keep the lower,
    /// or neither where one was deleted.
    /// - Returns: The state that the row must take; nil where it stays as it is.
    private func settleTwins(of row: Row, among neighbours: [Row], type: StoredType) throws -> Row
        .State?
    {
        let batch = try batch()
        let table = try catalog.series(of: type)
        func candidate(_ row: Row) throws -> Matching.Candidate {
            ImportContext.Traits(try table.series(row.series)).candidate(
                index: 0, duration: row.duration, value: row.value, order: 0)
        }
        let twins = try neighbours.filter { other in
            // Identical samples of one file have tags that are next to each other, and are no twins.
            try other.duration == row.duration && abs(other.tag - row.tag) > 1 << 24
                && other.born != batch
                && other.generation >= 0
                && table.series(other.series).series.origin != .saved
                && candidate(row).isSame(as: candidate(other))
        }
        for twin in twins where (twin.tag > row.tag || row.state == .deleted) && !twin.state.isFinal
        {
            try journal(twin, of: type)
            try writer(for: type).mark(twin, as: row.state == .deleted ? .deleted : .twin)
        }
        return twins.contains { $0.state == .deleted }
            ? .deleted : twins.contains { $0.tag < row.tag } ? .twin : nil
    }
}
