/// All that says who may use a store: tokens, sessions, clients and their permissions.
struct StoredKeys {
    /// Statements that put the rows in another store. These tables are alike in every format.
    private let inserts: [SQL]

    /// Nil for a store that has had neither samples nor clients, and so has revoked nothing.
    init?(ofUsed store: Connection) throws {
        let wasUsed: SQL = """
            SELECT 1 FROM setting
            WHERE key IN (\(Setting.lastBatch.key), \(Setting.hasHadClients.key))
            UNION ALL SELECT 1 FROM client
            """
        guard try store.exists(wasUsed) else { return nil }
        let tokens = try store.all("SELECT * FROM token") { row -> SQL in
            """
            INSERT INTO token VALUES (\(row.bytes(0)), \(row.text(1)), \(row.text(2)),
                \(row.real(3)), \(row.optionalReal(4)), \(row.optionalText(5)))
            """
        }
        let clients = try store.all("SELECT * FROM client") { row -> SQL in
            "INSERT INTO client VALUES (\(row.text(0)), \(row.text(1)))"
        }
        let permissions = try store.all("SELECT * FROM permission") { row -> SQL in
            let granted = row.isNull(3) ? nil : row.integer(3)
            return """
                INSERT INTO permission
                VALUES (\(row.text(0)), \(row.text(1)), \(row.bool(2)), \(granted))
                """
        }
        inserts = tokens + clients + permissions
    }

    func replaceThose(in target: Connection) throws {
        try target.transaction(.write) {
            try target.execute(
                script: "DELETE FROM token; DELETE FROM client; DELETE FROM permission")
            for insert in inserts { try target.execute(insert) }
            try target.set(.hasHadClients, to: true)
        }
    }
}
