import Foundation
import HealthCore
import JSONText

/// A snapshot that can be changed. All its changes land together or not at all.
package final class Transaction: Snapshot {
    private var writers: [Int: RowWriter] = [:]
    private var batchNumber: Int?
    var calendarChanged = false
    /// The order of sources that the daily tallies were made with, once something may have changed it.
    private var formerRanking: SourceRanking?

    /// The number that this transaction's changes have in the change feed.
    func batch() throws -> Int {
        if let batchNumber { return batchNumber }
        let next = try lastBatch() + 1
        try connection.execute("REPLACE INTO setting VALUES ('batch', \(next))")
        batchNumber = next
        return next
    }

    func writer(for type: StoredType) throws -> RowWriter {
        if let writer = writers[type.id] { return writer }
        let writer = RowWriter(type: type, batch: try batch(), connection: connection)
        writers[type.id] = writer
        return writer
    }

    override func willReadRows() throws {
        for writer in writers.values { try writer.flush() }
    }

    func rankingWillChange() throws { formerRanking = try formerRanking ?? catalog.ranking() }

    /// The number of a metadata text, which is kept once.
    func intern(metadata bytes: [UInt8]) throws -> Int {
        let hash = Int(StableHash.mix(StableHash.of(bytes)) >> 33)
        let text = String(decoding: bytes, as: UTF8.self)
        return try connection.first(
            "SELECT id FROM metadata WHERE hash = \(hash) AND json = \(text)"
        ) { $0.integer(0) }
            ?? connection.insert("INSERT INTO metadata (hash, json) VALUES (\(hash), \(text))")
    }

    func insert(detail text: String, route: [UInt8]?) throws -> Int {
        try connection.insert("INSERT INTO detail (json, route) VALUES (\(text), \(route))")
    }

    /// Brings counts, the change feed and the daily tallies in line with the rows written so far.
    package func consolidate() throws {
        try willReadRows()
        let writers = writers.values.sorted { $0.type.id < $1.type.id }
        self.writers = [:]
        try updateCounts(of: writers)
        for writer in writers {
            guard let span = writer.span else { continue }
            try connection.execute(
                """
                INSERT INTO batch_span VALUES (\(writer.type.id), \(batchNumber), \(span.lowerBound), \(span.upperBound))
                ON CONFLICT DO UPDATE SET first = min(first, excluded.first), last = max(last, excluded.last)
                """)
        }
        try updateDays(after: Dictionary(uniqueKeysWithValues: writers.map { ($0.type.id, $0) }))
    }

    private func updateDays(after writers: [Int: RowWriter]) throws {
        let isReordered = try formerRanking.map { try !catalog.ranking().agrees(with: $0) } ?? false
        for type in try storedTypes() where type.unit != nil {
            let writer = writers[type.id]
            if calendarChanged || (isReordered && type.type.aggregation == .cumulative) {
                try rebuildDays(of: type, from: writer?.allReadings?(catalog))
            } else if let writer {
                try refreshDays(
                    of: type, touching: writer.stale, from: writer.allReadings?(catalog))
            }
        }
        (calendarChanged, formerRanking) = (false, nil)
    }

    private func updateCounts(of writers: [RowWriter]) throws {
        var sourcesChanged = false
        for (series, change) in writers.flatMap(\.changedCounts) {
            let count =
                try connection.first("SELECT count FROM series WHERE id = \(series)") {
                    $0.integer(0)
                } ?? 0
            if count == 0 || count + change == 0 {
                try rankingWillChange()
                sourcesChanged = true
            }
            try connection.execute(
                "UPDATE series SET count = \(count + change) WHERE id = \(series)")
        }
        if sourcesChanged { try catalog.settingsChanged() }
    }
}

extension SourceRanking {
    /// Whether the sources that both know are of the same kinds and in the same order.
    fileprivate func agrees(with other: SourceRanking) -> Bool {
        let shared = names.filter { other.kinds[$0] != nil }
        return shared == other.names.filter { kinds[$0] != nil }
            && shared.allSatisfy { kinds[$0] == other.kinds[$0] }
    }
}
