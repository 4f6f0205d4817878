/// A row of the table `fact`: one version of a day's activity rings or of a characteristic.
///
/// Every import adds its own versions, and the one with the latest date holds. So the order of
/// imports plays no part, and undoing one brings back the version before.
struct DatedValue {
    /// The kinds are text, since another store's changes may bring one that this store lacks.
    enum Kind {
        /// The key is a day, and the value is JSON.
        static let rings = "ring"
        /// The key is the characteristic's name. The value is empty where it was cleared.
        static let characteristic = "characteristic"
    }

    let kind: String
    let key: String
    let date: Double
    let value: String

    /// Of two versions with one date the greater value holds, so that all stores agree.
    func supersedes(_ other: DatedValue) -> Bool {
        (date, value) > (other.date, other.value)
    }
}

extension Snapshot {
    /// The version that holds for each key, in the order of the keys.
    func currentValues(ofKind kind: String, where condition: SQL = .always) throws -> [DatedValue] {
        var values: [DatedValue] = []
        let select: SQL = """
            SELECT key, dated, value FROM fact WHERE kind = \(kind) AND \(condition)
            ORDER BY key, dated DESC, value DESC
            """
        try connection.forEach(select) { row in
            let key = row.text(0)
            guard key != values.last?.key else { return }
            values.append(DatedValue(kind: kind, key: key, date: row.real(1), value: row.text(2)))
        }
        return values
    }

    func currentValue(ofKind kind: String, key: String) throws -> DatedValue? {
        try currentValues(ofKind: kind, where: "key = \(key)").first
    }

    /// Visits every version that was added after a batch.
    func forEachDatedValue(afterBatch batch: Int, _ body: (DatedValue) throws -> Void) throws {
        let select: SQL = "SELECT kind, key, dated, value FROM fact WHERE batch > \(batch)"
        try connection.forEach(select) { row in
            try body(
                DatedValue(
                    kind: row.text(0), key: row.text(1), date: row.real(2), value: row.text(3)))
        }
    }
}

extension Transaction {
    func add(_ version: DatedValue) throws {
        try connection.execute(
            """
            REPLACE INTO fact
            VALUES (\(version.kind), \(version.key), \(batch()), \(version.date), \(version.value))
            """)
    }
}
