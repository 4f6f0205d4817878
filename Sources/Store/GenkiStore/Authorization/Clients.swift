import HealthCore
import Wording

extension HealthStore {
    /// Asks the person for the permissions that they have not answered before.
    ///
    /// Returning does not mean yes. A client learns whether it may write from ``writeStatus(of:)``, and never learns
    /// whether it may read. This guards programs that use the API, not someone who can read the store's file.
    public func requestAuthorization(_ permissions: Set<Permission>, because purpose: String)
        async throws
    {
        try await requestAuthorization(permissions, because: purpose, prompt: options.prompt)
    }

    package func requestAuthorization(
        _ permissions: Set<Permission>, because purpose: String, prompt: (any AuthorizationPrompt)?
    ) async throws {
        guard let client = clientName else { return }
        guard !purpose.allSatisfy(\.isWhitespace) else {
            throw HealthError(.invalid, "A client must say why it wants access.")
        }
        let open = try await read { try $0.unanswered(permissions) }
        guard !open.isEmpty else { return }
        try await write { try $0.record(open, granted: nil, for: client, purpose: purpose) }
        guard
            let granted = await prompt?.decide(
                AuthorizationRequest(client: client, purpose: purpose, permissions: open))
        else { return }
        try await write { transaction in
            // The person may have answered elsewhere while the prompt was up.
            let stillOpen = try transaction.unanswered(open)
            try transaction.record(stillOpen.intersection(granted), granted: true, for: client)
            try transaction.record(stillOpen.subtracting(granted), granted: false, for: client)
        }
    }

    /// Whether asking for these permissions would put a question to the person.
    public func needsAuthorization(_ permissions: Set<Permission>) async throws -> Bool {
        try await read { try !$0.unanswered(permissions).isEmpty }
    }

    /// Whether this client may save samples of a type.
    public func writeStatus(of type: SampleType) async throws -> WriteStatus {
        try await read { try $0.writeStatus(of: type) }
    }

    /// Every client that has asked for access, for the person.
    public func clients() async throws -> [ClientRecord] { try await read { try $0.clients() } }

    /// Gives a client permissions, whether or not it asked. Only the person can.
    public func grant(_ permissions: Set<Permission>, to client: String) async throws {
        try await write { try $0.answer(granting: permissions, refusing: [], to: client) }
    }

    /// Takes permissions from a client; with nil, all of them. Its samples stay. Only the person can.
    public func revoke(_ permissions: Set<Permission>? = nil, from client: String) async throws {
        try await write { try $0.revoke(permissions, from: client) }
    }
}

extension Snapshot {
    package func unanswered(_ permissions: Set<Permission>) throws -> Set<Permission> {
        guard let client else { return [] }
        let record = try record(of: client)
        let answered = (record?.granted ?? []).union(record?.refused ?? [])
        return permissions.filter {
            !answered.contains($0)
                && !answered.contains(Permission(subject: "*", writes: $0.writes))
        }
    }

    package func writeStatus(of type: SampleType) throws -> WriteStatus {
        try allows(.write(type))
            ? .granted : unanswered([.write(type)]).isEmpty ? .refused : .notDetermined
    }

    package func clients() throws -> [ClientRecord] {
        try requireOwner("list clients")
        return try connection.all("SELECT name FROM client ORDER BY name") { $0.text(0) }
            .compactMap(record)
    }

    fileprivate func record(of name: String) throws -> ClientRecord? {
        guard
            var record = try connection.first(
                "SELECT purpose FROM client WHERE name = \(name)",
                { ClientRecord(name: name, purpose: $0.text(0)) })
        else { return nil }
        try connection.forEach(
            "SELECT subject, writes, granted FROM permission WHERE client = \(name)"
        ) { row in
            let answer: WritableKeyPath<ClientRecord, Set<Permission>> =
                row.isNull(2) ? \.pending : row.bool(2) ? \.granted : \.refused
            record[keyPath: answer].insert(Permission(subject: row.text(0), writes: row.bool(1)))
        }
        return record
    }
}

extension Transaction {
    package func answer(
        granting: Set<Permission>, refusing: Set<Permission>, to client: String,
        purpose: String? = nil
    )
        throws
    {
        try requireOwner("answer for permissions")
        try record(refusing, granted: false, for: client)
        try record(granting, granted: true, for: client, purpose: purpose)
    }

    package func revoke(_ permissions: Set<Permission>?, from client: String) throws {
        let all = try clients()
        guard let record = all.first(where: { $0.name == client }) else {
            throw HealthError(
                .notFound,
                "There is no client “\(client)”.\(client.suggestion(from: all.map(\.name)))")
        }
        let taken = permissions ?? record.granted.union(record.pending)
        if let covered = taken.first(where: {
            record.granted.subtracting(taken).contains(Permission(subject: "*", writes: $0.writes))
        }) {
            throw HealthError(
                .invalid,
                "\(client) may \(covered.writes ? "write" : "read") everything. Revoke that, then grant the types it should keep."
            )
        }
        let wholesale = taken.filter { $0.subject == "*" }.map(\.writes)
        try answer(
            granting: [],
            refusing: taken.union(record.granted.filter { wholesale.contains($0.writes) }),
            to: client)
    }

    /// Removes every trace of a client's permissions, so that its name starts afresh.
    package func forget(client name: String) throws {
        try requireOwner("remove a client")
        try connection.execute("DELETE FROM permission WHERE client = \(name)")
        try connection.execute("DELETE FROM client WHERE name = \(name)")
    }

    fileprivate func record(
        _ permissions: Set<Permission>, granted: Bool?, for client: String, purpose: String? = nil
    )
        throws
    {
        try connection.execute(
            "INSERT INTO client VALUES (\(client), \(purpose ?? "")) ON CONFLICT DO UPDATE SET purpose = coalesce(\(purpose), purpose)"
        )
        for permission in permissions {
            try connection.execute(
                """
                INSERT INTO permission VALUES (\(client), \(permission.subject), \(permission.writes), \(granted.map { $0 ? 1 : 0 }))
                ON CONFLICT DO UPDATE SET granted = coalesce(excluded.granted, granted)
                """)
        }
        grantsCache = nil
    }
}
