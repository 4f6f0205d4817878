import HealthCore
import HealthJSON
import JSONText

/// The two tables that a row points to. `metadata` has each distinct text once. `detail` has what
/// only a few samples need: a workout's figures, members, and a summary's extra figures.
extension Snapshot {
    /// Few, since each may be large.
    private static let metadataCacheLimit = 128

    func metadata(of row: SampleRow) throws -> Metadata {
        guard row.hasMetadata else { return [:] }
        if let cached = cachedMetadata[row.metadataID] { return cached }
        let select: SQL = "SELECT json FROM metadata WHERE id = \(row.metadataID)"
        let metadata = try connection.first(select) { Metadata(json: try $0.json(0)) } ?? [:]
        if cachedMetadata.count > Self.metadataCacheLimit { cachedMetadata = [:] }
        cachedMetadata[row.metadataID] = metadata
        return metadata
    }

    /// Null where there is no such detail.
    func detailJSON(withID id: Int) throws -> JSON {
        guard id != SampleRow.noID else { return .null }
        let select: SQL = "SELECT json FROM detail WHERE id = \(id)"
        return try connection.first(select) { try $0.json(0) } ?? .null
    }
}

extension Transaction {
    /// SQLite keeps so many in four bytes.
    private static let shortHashBits = 31

    static func shortHash(of text: some Sequence<UInt8>) -> Int {
        Int(StableHash.mix(StableHash.of(text)) >> (UInt64.bitWidth - shortHashBits))
    }

    /// The id of a metadata text, which is added if it is new.
    func metadataID(forJSON bytes: [UInt8]) throws -> Int {
        let hash = Self.shortHash(of: bytes)
        let text = String(decoding: bytes, as: UTF8.self)
        let select: SQL = "SELECT id FROM metadata WHERE hash = \(hash) AND json = \(text)"
        if let id = try connection.first(select, { $0.integer(0) }) { return id }
        return try connection.insert("INSERT INTO metadata (hash, json) VALUES (\(hash), \(text))")
    }

    func metadataID(for metadata: Metadata) throws -> Int {
        guard !metadata.isEmpty else { return SampleRow.noID }
        return try metadataID(forJSON: Array(metadata.json.text.utf8))
    }

    /// - Returns: The new detail's id.
    func insertDetail(json: String, route: [UInt8]?) throws -> Int {
        let id = try connection.insert("INSERT INTO detail (json) VALUES (\(json))")
        if let route, !route.isEmpty {
            try attach(route, as: .route, toDetail: id)
            try addDigest(ofRoute: route, detailID: id)
        }
        return id
    }

    /// The same, with whichever attachment a type's samples have.
    func insertDetail(json: String, attachment: [UInt8]?, of type: SampleType) throws -> Int {
        guard type.kind == .record else { return try insertDetail(json: json, route: attachment) }
        let id = try insertDetail(json: json, route: nil)
        try attach(attachment ?? [], as: .record, toDetail: id)
        return id
    }

    func removeDetail(of row: SampleRow) throws {
        guard row.hasOwnDetail else { return }
        try removeAttachments(of: row)
        try connection.execute("DELETE FROM detail WHERE id = \(row.detailID)")
    }
}
