import Foundation
import HealthCore

/// A page of what changed after an anchor.
public struct Changes: Sendable {
    /// A sample that is gone.
    public struct Deletion: Hashable, Sendable {
        /// Its UUID.
        public let id: UUID
        /// Its type.
        public let type: SampleType
        /// Its sync identifier and version, where it had them.
        public let metadata: Metadata
    }

    /// New samples. One that a later export revised, as when a device is renamed, comes again under its UUID.
    public internal(set) var added: [Sample] = []
    /// Samples that are gone. Some may have come and gone between two pages.
    public internal(set) var deleted: [Deletion] = []
    /// Where the next page starts.
    public internal(set) var anchor: Anchor
    /// Whether more changes are already waiting.
    public internal(set) var hasMore = false
}

extension HealthStore {
    /// What was added and deleted after an anchor, oldest change first.
    ///
    /// ```swift
    /// let page = try await store.changes(of: [.stepCount], since: saved)
    /// upload(page.added, page.deleted)
    /// saved = page.anchor
    /// ```
    /// - Parameters:
    ///   - types: Nil for all.
    ///   - anchor: Nil for the beginning.
    public func changes(
        of types: Set<SampleType>? = nil, matching filter: SampleFilter = .all,
        since anchor: Anchor?,
        limit: Int = 10_000
    ) async throws -> Changes {
        try await read { try $0.changes(of: types, matching: filter, since: anchor, limit: limit) }
    }

    /// The changes after an anchor, page by page, and then each further change, once. The first page may be empty.
    public func liveChanges(
        of types: Set<SampleType>? = nil, matching filter: SampleFilter = .all,
        since anchor: Anchor?,
        limit: Int = 10_000
    ) -> Live<Changes> {
        Live(signal: database.signal) { previous in
            let page = try await self.changes(
                of: types, matching: filter, since: previous?.anchor ?? anchor, limit: limit)
            return previous != nil && page.added.isEmpty && page.deleted.isEmpty ? nil : page
        }
    }

    /// The anchor after every change so far.
    public func latestAnchor() async throws -> Anchor { try await read { try $0.latestAnchor() } }
}

extension Snapshot {
    func lastBatch() throws -> Int { try connection.setting("batch").flatMap { Int($0) } ?? 0 }

    package func latestAnchor() throws -> Anchor {
        Anchor(store: try connection.setting("identity") ?? "", batch: try lastBatch())
    }

    /// A number that grows whenever samples of a type that the reader may read change.
    package func lastChange(of type: SampleType) throws -> Int {
        guard let stored = try stored(type), try !visibleSeries(of: stored).isEmpty else {
            return 0
        }
        let spans = try connection.all(
            "SELECT batch, first, last FROM batch_span WHERE type = \(stored.id) ORDER BY batch DESC LIMIT \(try mayRead(type) ? 1 : -1)"
        ) {
            (batch: $0.integer(0), first: $0.real(1), last: $0.real(2))
        }
        return try spans.first { span in
            try connection.exists(
                "SELECT 1 FROM sample WHERE type = \(stored.id) AND start BETWEEN \(span.first) AND \(span.last) AND batch = \(span.batch) AND \(try visibility(of: stored))"
            )
        }?.batch ?? 0
    }

    package func changes(
        of types: Set<SampleType>?, matching filter: SampleFilter, since anchor: Anchor?, limit: Int
    )
        throws -> Changes
    {
        var page = Changes(anchor: try latestAnchor())
        var last: Anchor?
        try forEachChangedRow(of: types, matching: filter, since: anchor) { type, row in
            // Such a row was never live.
            if row.state != .live, row.born == row.batch { return true }
            let sample = row.state == .live ? try visibleSample(from: row, of: type) : nil
            if row.state == .live, sample == nil { return true }
            if let last, page.added.count + page.deleted.count >= limit {
                (page.anchor, page.hasMore) = (last, true)
                return false
            }
            if let sample {
                page.added.append(sample)
            } else {
                let sync = try metadata(of: row).filter {
                    $0.key == MetadataKey.syncIdentifier || $0.key == MetadataKey.syncVersion
                }
                page.deleted.append(
                    Changes.Deletion(id: row.uuid(of: type.type), type: type.type, metadata: sync))
            }
            last = Anchor(
                store: page.anchor.store, batch: row.batch,
                place: Anchor.Place(type: type.id, key: row.key))
            return true
        }
        return page
    }

    /// Visits rows in any state whose latest change is after an anchor, in the order of those changes.
    func forEachChangedRow(
        of types: Set<SampleType>?, matching filter: SampleFilter, since anchor: Anchor?,
        _ body: (StoredType, Row) throws -> Bool
    ) throws {
        let latest = try latestAnchor()
        if let anchor, anchor.store != latest.store || anchor.batch > latest.batch {
            throw HealthError(
                .invalid,
                "The anchor \(anchor) is of another store, or from before a restore. Start again without one."
            )
        }
        let wanted = Dictionary(
            uniqueKeysWithValues: try storedTypes().filter { types?.contains($0.type) ?? true }.map
            { ($0.id, $0) })
        let conditions = try wanted.mapValues { try condition(filter, on: $0) }
        let (batch, place) = (anchor?.batch ?? 0, anchor?.place)
        let spans = try connection.all(
            """
            SELECT batch, type, first, last FROM batch_span WHERE type IN \(SQL(ids: wanted.keys.sorted())) AND batch >= \(batch)
                AND (batch > \(batch) OR type >= \(place?.type ?? .max)) ORDER BY batch, type
            """
        ) { (batch: $0.integer(0), type: $0.integer(1), first: $0.real(2), last: $0.real(3)) }
        let bounds = filter.bounds
        for span in spans {
            guard let type = wanted[span.type], let condition = conditions[span.type] else {
                continue
            }
            var from = Row.Key(start: max(span.first, bounds.firstStart), tag: -1)
            if let place, span.batch == batch, span.type == place.type {
                from = max(from, place.key)
            }
            let select: SQL = """
                SELECT \(Row.columns) FROM sample WHERE type = \(type.id) AND (start, tag) > (\(from.start), \(from.tag))
                    AND start <= \(min(span.last, bounds.lastStart)) AND batch = \(span.batch) AND \(condition) ORDER BY start, tag
                """
            let goesOn = try connection.using(select) { statement in
                while try connection.step(statement) {
                    if try !body(type, Row(statement)) { return false }
                }
                return true
            }
            if !goesOn { return }
        }
    }
}
