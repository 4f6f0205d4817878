/// A client and what the person told it.
public struct ClientRecord: Hashable, Sendable {
    /// The client's name.
    public let name: String
    /// Why it last asked for access.
    public let purpose: String
    /// What it may do.
    public internal(set) var granted: Set<Permission> = []
    /// What it was refused.
    public internal(set) var refused: Set<Permission> = []
    /// What it asked for and has no answer to.
    public internal(set) var pending: Set<Permission> = []

    package init(name: String, purpose: String, granted: Set<Permission> = []) {
        self.name = name
        self.purpose = purpose
        self.granted = granted
    }
}

enum PermissionAnswer {
    case pending
    case refused
    case granted

    /// The value of the column `granted`.
    fileprivate var storedValue: Int? {
        switch self {
        case .pending: nil
        case .refused: 0
        case .granted: 1
        }
    }
}

extension Snapshot {
    func clientRecord(named name: String) throws -> ClientRecord? {
        let selectPurpose: SQL = "SELECT purpose FROM client WHERE name = \(name)"
        guard let purpose = try connection.first(selectPurpose, { $0.text(0) }) else { return nil }
        var record = ClientRecord(name: name, purpose: purpose)
        let select: SQL = "SELECT subject, writes, granted FROM permission WHERE client = \(name)"
        try connection.forEach(select) { row in
            let permission = Permission(subject: row.text(0), writes: row.bool(1))
            if row.isNull(2) {
                record.pending.insert(permission)
            } else if row.bool(2) {
                record.granted.insert(permission)
            } else {
                record.refused.insert(permission)
            }
        }
        return record
    }
}

extension Transaction {
    /// Stores answers without asking who gives them. `pending` never replaces an answer.
    /// - Parameter purpose: Nil keeps the one that the client gave before.
    func record(
        _ permissions: Set<Permission>, as answer: PermissionAnswer, for client: String,
        purpose: String? = nil
    ) throws {
        try connection.execute(
            """
            INSERT INTO client VALUES (\(client), \(purpose ?? ""))
            ON CONFLICT DO UPDATE SET purpose = coalesce(\(purpose), purpose)
            """)
        for permission in permissions {
            try connection.execute(
                """
                INSERT INTO permission VALUES (\(client),
                    \(permission.subject), \(permission.writes), \(answer.storedValue))
                ON CONFLICT DO UPDATE SET granted = coalesce(excluded.granted, granted)
                """)
        }
        cachedGrants = nil
        try connection.set(.hasHadClients, to: true)
    }
}
