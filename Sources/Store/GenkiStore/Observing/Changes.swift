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

    /// New samples. One that a later export revised, as when a device is renamed, comes again under
    /// its UUID.
    public internal(set) var added: [Sample] = []
    /// Samples that are gone. Some may have come and gone between two pages.
    public internal(set) var deleted: [Deletion] = []
    /// Where the next page starts.
    public internal(set) var anchor: Anchor
    /// Whether more changes are already waiting.
    public internal(set) var hasMore = false

    fileprivate var count: Int { added.count + deleted.count }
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
        since anchor: Anchor?, limit: Int = 10_000
    ) async throws -> Changes {
        try await read { try $0.changes(of: types, matching: filter, since: anchor, limit: limit) }
    }

    /// The changes after an anchor, page by page, and then each further change, once.
    ///
    /// The first page may be empty.
    public func liveChanges(
        of types: Set<SampleType>? = nil, matching filter: SampleFilter = .all,
        since anchor: Anchor?, limit: Int = 10_000
    ) -> Live<Changes> {
        Live(signal: database.signal) { previous in
            let page = try await self.changes(
                of: types, matching: filter, since: previous?.anchor ?? anchor, limit: limit)
            let isFirstPage = previous == nil
            return isFirstPage || page.count > 0 ? page : nil
        }
    }

    /// The anchor after every change so far.
    public func latestAnchor() async throws -> Anchor {
        try await read { try $0.latestAnchor() }
    }
}

extension Snapshot {
    private enum Change {
        case added(Sample)
        case deleted(Changes.Deletion)
    }

    package func changes(
        of types: Set<SampleType>?, matching filter: SampleFilter, since anchor: Anchor?, limit: Int
    ) throws -> Changes {
        let latest = try latestAnchor()
        var page = Changes(anchor: latest)
        var lastDelivered: Anchor?
        try forEachChangedRow(of: types, matching: filter, since: anchor) { type, row in
            guard let change = try change(of: row, in: type) else { return true }
            if let lastDelivered, page.count >= limit {
                page.anchor = lastDelivered
                page.hasMore = true
                return false
            }
            switch change {
            case .added(let sample): page.added.append(sample)
            case .deleted(let deletion): page.deleted.append(deletion)
            }
            let position = Anchor.Position(typeID: type.id, key: row.key)
            lastDelivered = Anchor(store: latest.store, batch: row.lastBatch, position: position)
            return true
        }
        return page
    }

    /// What a changed row means to the reader; nil where it means nothing.
    private func change(of row: SampleRow, in type: StoredType) throws -> Change? {
        if row.isLive {
            return try visibleSample(from: row, of: type).map(Change.added)
        }
        let wasNeverLive = row.firstBatch == row.lastBatch
        if wasNeverLive { return nil }
        let syncMetadata = try metadata(of: row).syncEntries
        return .deleted(
            Changes.Deletion(id: row.uuid(in: type), type: type.sampleType, metadata: syncMetadata))
    }
}
