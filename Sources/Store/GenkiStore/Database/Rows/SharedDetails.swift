import HealthCore

/// A phone sends a range with each minute's heart rate, and a few thousand ranges make up years.
///
/// So summaries share such a detail, as samples share metadata, and only erasing removes it. Its id
/// is negative and follows from its text, which spares an index.
extension Transaction {
    /// The id of a shared detail, which is added if it is new.
    func sharedDetailID(forJSON json: String) throws -> Int {
        var id = -1 - Self.shortHash(of: json.utf8)
        while let stored = try detailText(withID: id) {
            if stored == json { return id }
            id -= 1
        }
        return try connection.insert("INSERT INTO detail (id, json) VALUES (\(id), \(json))")
    }

    private func detailText(withID id: Int) throws -> String? {
        try connection.first("SELECT json FROM detail WHERE id = \(id)") { $0.text(0) }
    }
}

extension SampleRow {
    var hasOwnDetail: Bool { detailID > Self.noID }
}
