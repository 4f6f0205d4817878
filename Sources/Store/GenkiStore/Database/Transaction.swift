import Foundation
import HealthCore

/// A snapshot that can be changed. All its changes land together or not at all.
///
/// Samples are changed through `writer(for:)`. Before the commit, `updateDerivedTables()` brings
/// everything that follows from them up to date.
package final class Transaction: Snapshot {
    /// Whether all daily tallies must be worked out again, as after a change of time zone.
    var needsAllDaysRebuilt = false
    /// By the type's id.
    private var writers: [Int: RowWriter] = [:]
    private var batchNumber: Int?
    /// The ranking that the daily tallies were made with; nil while nothing may have changed it.
    private var formerRanking: SourceRanking?

    /// The number that this transaction's changes have in the change feed. The first call takes it.
    func batch() throws -> Int {
        if let batchNumber { return batchNumber }
        let next = try lastBatch() + 1
        try connection.set(.lastBatch, toText: String(next))
        batchNumber = next
        return next
    }

    func writer(for type: StoredType) throws -> RowWriter {
        if let writer = writers[type.id] { return writer }
        let writer = RowWriter(type: type, batch: try batch(), connection: connection)
        writers[type.id] = writer
        return writer
    }

    override func flushPendingRows() throws {
        for writer in writers.values { try writer.flush() }
    }

    /// Call before anything that may change which source outranks which.
    func rankingWillChange() throws {
        if formerRanking == nil { formerRanking = try lookups.ranking() }
    }

    /// Brings counts, the change feed and the daily tallies in line with the rows written so far.
    func updateDerivedTables() throws {
        try flushPendingRows()
        let finished = writers
        writers = [:]
        for writer in finished.values.sorted(by: { $0.type.id < $1.type.id }) {
            try updateCounts(after: writer)
            try updateChangeFeed(after: writer)
        }
        try updateDailyTallies(after: finished)
    }

    private func updateCounts(after writer: RowWriter) throws {
        var sourcesChanged = false
        for (seriesID, change) in writer.countChanges.bySeries {
            let select: SQL = "SELECT count FROM series WHERE id = \(seriesID)"
            let oldCount = try connection.first(select) { $0.integer(0) } ?? 0
            let newCount = oldCount + change.count
            // Only series that have samples take part in the ranking.
            if oldCount == 0 || newCount == 0 {
                try rankingWillChange()
                sourcesChanged = true
            }
            // Each search begins at the outermost row that the series can have, and so is short.
            let rows: SQL = """
                SELECT start FROM sample WHERE type = \(writer.type.id) AND \(newCount) > 0
                    AND series = \(seriesID) AND \(SampleRow.isLive)
                """
            try connection.execute(
                """
                UPDATE series SET count = \(newCount),
                    first = (\(rows)
                        AND start >= min(\(change.firstStart), coalesce(first, \(Double.infinity)))
                        ORDER BY start LIMIT 1),
                    last = (\(rows)
                        AND start <= max(\(change.lastStart), coalesce(last, \(-Double.infinity)))
                        ORDER BY start DESC LIMIT 1)
                WHERE id = \(seriesID)
                """)
        }
        if sourcesChanged { try lookups.settingsDidChange() }
    }

    private func updateChangeFeed(after writer: RowWriter) throws {
        guard let starts = writer.writtenStarts else { return }
        try connection.execute(
            """
            INSERT INTO batch_span
            VALUES (\(writer.type.id), \(batchNumber), \(starts.lowerBound), \(starts.upperBound))
            ON CONFLICT DO UPDATE
            SET first = min(first, excluded.first), last = max(last, excluded.last)
            """)
    }

    private func updateDailyTallies(after writers: [Int: RowWriter]) throws {
        let sourcesWereReordered = try sourcesWereReordered()
        let changedWorkouts = try storedType(.workout).flatMap { writers[$0.id]?.writtenStarts }
        for type in try storedTypes() where type.hasDailyTallies {
            let writer = writers[type.id]
            // The order of sources decides totals, and plays no part in averages.
            if needsAllDaysRebuilt || (sourcesWereReordered && type.aggregation == .cumulative) {
                try rebuildDailyTallies(of: type, from: writer?.spooledReadings?(lookups))
                continue
            }
            var staleSpans = writer?.staleSpans ?? []
            if let starts = changedWorkouts, try dependsOnRides(type) {
                staleSpans.append(starts.lowerBound...starts.upperBound + Seconds.perDay)
            }
            guard !staleSpans.isEmpty else { continue }
            let source = try writer?.spooledReadings?(lookups)
            try refreshDailyTallies(of: type, touching: staleSpans, from: source)
        }
        needsAllDaysRebuilt = false
        formerRanking = nil
    }

    private func sourcesWereReordered() throws -> Bool {
        guard let formerRanking else { return false }
        return try !lookups.ranking().agrees(with: formerRanking)
    }
}

extension SourceRanking {
    /// Whether the sources that both know are of the same kinds and in the same order.
    fileprivate func agrees(with other: SourceRanking) -> Bool {
        let shared = names.filter { other.kinds[$0] != nil }
        let sharedInOtherOrder = other.names.filter { kinds[$0] != nil }
        return shared == sharedInOtherOrder && shared.allSatisfy { kinds[$0] == other.kinds[$0] }
    }
}
