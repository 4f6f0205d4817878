import HealthCore
import Wording

extension HealthStore {
    /// Every client that has asked for access, for the person.
    public func clients() async throws -> [ClientRecord] {
        try await read { try $0.clients() }
    }

    /// Gives a client permissions, whether or not it asked. Only the person can.
    public func grant(_ permissions: Set<Permission>, to client: String) async throws {
        try await write { try $0.answer(granting: permissions, refusing: [], to: client) }
    }

    /// Takes permissions from a client; with nil, all of them. Its samples stay. Only the person
    /// can.
    public func revoke(_ permissions: Set<Permission>? = nil, from client: String) async throws {
        try await write { try $0.revoke(permissions, from: client) }
    }
}

extension Snapshot {
    package func clients() throws -> [ClientRecord] {
        try requireOwner("list clients")
        let names = try connection.all("SELECT name FROM client ORDER BY name") { $0.text(0) }
        return try names.compactMap(clientRecord)
    }
}

extension Transaction {
    package func answer(
        granting: Set<Permission>, refusing: Set<Permission>, to client: String,
        purpose: String? = nil
    ) throws {
        try requireOwner("answer for permissions")
        try record(refusing, as: .refused, for: client)
        try record(granting, as: .granted, for: client, purpose: purpose)
    }

    package func revoke(_ permissions: Set<Permission>?, from client: String) throws {
        let clients = try clients()
        guard let record = clients.first(where: { $0.name == client }) else {
            let suggestion = client.suggestion(from: clients.map(\.name))
            throw HealthError(.notFound, "There is no client “\(client)”.\(suggestion)")
        }
        let revoked = permissions ?? record.granted.union(record.pending)
        let kept = record.granted.subtracting(revoked)
        if let futile = revoked.first(where: { kept.contains($0.forEverything) }) {
            throw HealthError(
                .invalid,
                """
                \(client) may \(futile.verb) everything. \
                Revoke that, then grant the types it should keep.
                """)
        }
        // Revoking "everything" takes the single permissions with it.
        let included = record.granted.filter { revoked.contains($0.forEverything) }
        try answer(granting: [], refusing: revoked.union(included), to: client)
    }

    /// Removes every trace of a client's permissions, so that its name starts afresh.
    package func forget(client name: String) throws {
        try requireOwner("remove a client")
        try connection.execute("DELETE FROM permission WHERE client = \(name)")
        try connection.execute("DELETE FROM client WHERE name = \(name)")
    }
}
