import Foundation
import GenkiStore
import Wording

/// A program's or a phone's key to the HTTP API. It acts as the store's client of the same name.
package struct Token: Equatable, Sendable {
    package let name: String
    package let permissions: Set<Permission>
    package var lastContact: Date?
    package var lastError: String?

    package init(name: String, permissions: Set<Permission>) {
        (self.name, self.permissions) = (name, permissions)
    }
}

/// Tokens and browser sessions. The store keeps only their hashes.
extension Snapshot {
    package static let sessionLifetime = 90.0 * 86400

    package func tokens() throws -> [Token] {
        let clients = try clients()
        return try connection.all(
            "SELECT name, last_contact, last_error FROM token WHERE kind = 'api' ORDER BY name"
        ) {
            row in
            var token = Token(
                name: row.text(0),
                permissions: clients.first { $0.name == row.text(0) }?.granted ?? [])
            (token.lastContact, token.lastError) = (
                row.optionalReal(1).map(Date.init(seconds:)), row.optionalText(2)
            )
            return token
        }
    }

    package func tokenName(for secret: String) throws -> String? {
        try connection.first(
            "SELECT name FROM token WHERE hash = \(Secret.hash(secret)) AND kind = 'api'"
        ) {
            $0.text(0)
        }
    }

    package func hasSession(_ secret: String) throws -> Bool {
        try connection.exists(
            "SELECT 1 FROM token WHERE hash = \(Secret.hash(secret)) AND kind = 'session' AND created > \(now.seconds - Self.sessionLifetime)"
        )
    }
}

extension Transaction {
    /// - Returns: The secret, which cannot be had again.
    package func createToken(named name: String, permissions: Set<Permission>) throws -> String {
        guard !name.allSatisfy(\.isWhitespace), name.count <= 80, name != Source.genki.name else {
            throw HealthError(.invalid, "A token needs a name of its own, of up to 80 letters.")
        }
        guard try !clients().contains(where: { $0.name == name }) else {
            throw HealthError(
                .invalid,
                "There is already a token or client called “\(name)”. Revoke it, or choose another name."
            )
        }
        try answer(
            granting: permissions, refusing: [], to: name, purpose: "Uses the HTTP API with a token"
        )
        return try issue("api", name: name)
    }

    package func revokeToken(named name: String) throws {
        let names = try tokens().map(\.name)
        guard names.contains(name) else {
            throw HealthError(
                .notFound, "There is no token “\(name)”.\(name.suggestion(from: names))")
        }
        try connection.execute("DELETE FROM token WHERE kind = 'api' AND name = \(name)")
        try forget(client: name)
    }

    package func noteContact(of name: String) throws {
        try connection.execute(
            "UPDATE token SET last_contact = \(now.seconds) WHERE kind = 'api' AND name = \(name)")
    }

    /// Notes how a device's latest upload went.
    package func noteUpload(by name: String, error: String?) throws {
        try connection.execute(
            "UPDATE token SET last_contact = \(now.seconds), last_error = \(error) WHERE kind = 'api' AND name = \(name)"
        )
    }

    package func createSession() throws -> String {
        try connection.execute(
            "DELETE FROM token WHERE kind = 'session' AND created <= \(now.seconds - Self.sessionLifetime)"
        )
        return try issue("session", name: "")
    }

    package func endAllSessions() throws {
        try connection.execute("DELETE FROM token WHERE kind = 'session'")
    }

    private func issue(_ kind: String, name: String) throws -> String {
        try requireOwner("make a token")
        let secret = "genki_" + Secret.make()
        try connection.execute(
            "INSERT INTO token (hash, kind, name, created) VALUES (\(Secret.hash(secret)), \(kind), \(name), \(now.seconds))"
        )
        return secret
    }
}
