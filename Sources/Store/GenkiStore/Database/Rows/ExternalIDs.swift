import HealthCore

/// The table `external_id` has what other systems call a sample. It outlives a deletion, so that
/// the sample is still known when it comes again.
extension Snapshot {
    func externalID(at key: SampleRow.Key, of type: StoredType) throws -> String? {
        guard try hasExternalIDs(type) else { return nil }
        let select: SQL = """
            SELECT identifier FROM external_id
            WHERE type = \(type.id) AND start = \(key.start) AND tag = \(key.tag)
            """
        return try connection.first(select) { $0.uuid(0)?.text ?? $0.text(0) }
    }

    /// The rows, in any state, that have an identifier and that the client owns.
    func ownRows(withExternalID identifier: String, of type: StoredType) throws -> [SampleRow] {
        let select: SQL = """
            SELECT start, tag FROM external_id
            WHERE \(Self.isNamed(identifier)) AND +type = \(type.id)
            """
        let keys = try connection.all(select) {
            SampleRow.Key(start: $0.real(0), tag: $0.integer(1))
        }
        return try keys.compactMap { try row(of: type, at: $0) }.filter { try owns($0, of: type) }
    }

    func ownsRow(withExternalID identifier: String?, of type: StoredType) throws -> Bool {
        guard let identifier else { return false }
        return try ownRows(withExternalID: identifier, of: type).contains { $0.state != .undone }
    }

    /// The condition that the index serves. It leaves out what `SyncedIDWriter` wrote.
    static func isNamed(_ identifier: String) -> SQL {
        "identifier = \(identifier) AND typeof(identifier) = 'text'"
    }

    /// Most types have none, and are spared a search for each row.
    private func hasExternalIDs(_ type: StoredType) throws -> Bool {
        if let known = cachedUseOfExternalIDs[type.id] { return known }
        let hasAny = try connection.exists("SELECT 1 FROM external_id WHERE type = \(type.id)")
        cachedUseOfExternalIDs[type.id] = hasAny
        return hasAny
    }
}

extension Transaction {
    /// A row keeps the first identifier that it is given.
    func setExternalID(_ identifier: String?, at key: SampleRow.Key, of type: StoredType) throws {
        guard let identifier else { return }
        try connection.execute(
            """
            INSERT OR IGNORE INTO external_id
            VALUES (\(type.id), \(key.start), \(key.tag), \(identifier))
            """)
        cachedUseOfExternalIDs[type.id] = true
    }
}
