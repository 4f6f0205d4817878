import Foundation
import HealthCore

/// Which of two samples with the same sync identifier and version stays.
enum SyncTieBreak {
    /// The one that is stored, so that a client's retry changes nothing.
    case keepHolder
    /// The one with the lower key, so that two stores agree whichever came first.
    case keepLowerKey
}

/// A row of the table `sync`: the sample that holds a sync identifier.
private struct SyncHolder {
    let version: Double
    let key: SampleRow.Key
}

extension Snapshot {
    /// The live row that took a sample's place by a higher sync version, if the reader may see it.
    func syncSuccessor(of id: UUID) throws -> SampleRow? {
        guard let old = try row(withID: id), old.row.state == .replaced,
            let identifier = try metadata(of: old.row)[MetadataKey.syncIdentifier]?.description
        else { return nil }
        let owner = try series(of: old.row, in: old.type).client
        guard let holder = try syncHolder(of: identifier, in: old.type, client: owner),
            let successor = try row(of: old.type, at: holder.key), successor.isLive,
            try maySee(successor, of: old.type)
        else { return nil }
        return successor
    }

    /// Each client has identifiers of its own. The person's are under the empty name.
    fileprivate func syncHolder(of identifier: String, in type: StoredType, client: String?) throws
        -> SyncHolder?
    {
        let select: SQL = """
            SELECT version, start, tag FROM sync
            WHERE client = \(client ?? "") AND type = \(type.id) AND identifier = \(identifier)
            """
        return try connection.first(select) { row in
            let key = SampleRow.Key(start: row.real(1), tag: row.integer(2))
            return SyncHolder(version: row.real(0), key: key)
        }
    }
}

extension Transaction {
    /// Makes a sample the holder of its sync identifier, and retires the former holder.
    /// - Returns: False where the former holder has the better claim. True also for a sample that
    ///   has no sync identifier.
    func claimSyncIdentifier(
        in metadata: Metadata, at key: SampleRow.Key, in type: StoredType, client: String?,
        ties: SyncTieBreak
    ) throws -> Bool {
        guard let identifier = metadata[MetadataKey.syncIdentifier]?.description,
            let version = metadata[MetadataKey.syncVersion]?.number
        else { return true }

        if let holder = try syncHolder(of: identifier, in: type, client: client), holder.key != key,
            let rival = try row(of: type, at: holder.key), rival.state != .undone
        {
            let winsTie = ties == .keepLowerKey && key < holder.key
            let wins = version > holder.version || (version == holder.version && winsTie)
            guard wins else { return false }
            if !rival.state.isFinal { try retire(rival, of: type, as: .replaced) }
        }
        try connection.execute(
            """
            REPLACE INTO sync VALUES (\(client ?? ""), \(type.id), \(identifier),
                \(version), \(key.start), \(key.tag))
            """)
        return true
    }
}

extension Metadata {
    /// The sync identifier and version, which are all that a deleted sample keeps.
    var syncEntries: Metadata {
        filter { key, _ in key == MetadataKey.syncIdentifier || key == MetadataKey.syncVersion }
    }
}
