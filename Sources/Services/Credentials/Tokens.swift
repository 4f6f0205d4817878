import Foundation
import GenkiStore
import Wording

/// A program's or a phone's key to the HTTP API. It acts as the store's client of the same name.
package struct Token: Equatable, Sendable {
    fileprivate static let longestName = 80

    package let name: String
    package let permissions: Set<Permission>
    package let lastContact: Date?
    package let lastError: String?

    package init(name: String, permissions: Set<Permission>, lastContact: Date?, lastError: String?)
    {
        self.name = name
        self.permissions = permissions
        self.lastContact = lastContact
        self.lastError = lastError
    }
}

extension Snapshot {
    package func tokens() throws -> [Token] {
        let clients = try clients()
        return try tokenRows(.api).map { row in
            let client = clients.first { $0.name == row.name }
            return Token(
                name: row.name, permissions: client?.granted ?? [], lastContact: row.lastContact,
                lastError: row.lastError)
        }
    }

    /// Nil where the secret is no token's.
    package func tokenName(for secret: String) throws -> String? {
        try tokenRow(.api, hash: Secret.hash(secret))?.name
    }
}

extension Transaction {
    /// - Returns: The secret, which cannot be had again.
    package func createToken(named name: String, permissions: Set<Permission>) throws -> String {
        let isOwnName = !name.allSatisfy(\.isWhitespace) && name != Source.genki.name
        guard isOwnName, name.count <= Token.longestName else {
            throw HealthError(
                .invalid, "A token needs a name of its own, of up to \(Token.longestName) letters.")
        }
        guard try !clients().contains(where: { $0.name == name }) else {
            throw HealthError(
                .invalid,
                """
                There is already a token or client called “\(name)”. \
                Revoke it, or choose another name.
                """)
        }
        try answer(
            granting: permissions, refusing: [], to: name, purpose: "Uses the HTTP API with a token"
        )
        return try issueSecret(.api, name: name)
    }

    package func revokeToken(named name: String) throws {
        let names = try tokens().map(\.name)
        guard names.contains(name) else {
            throw HealthError(
                .notFound, "There is no token “\(name)”.\(name.suggestion(from: names))")
        }
        try deleteTokenRow(named: name)
        try forget(client: name)
    }

    func issueSecret(_ kind: TokenRow.Kind, name: String) throws -> String {
        let secret = "genki_" + Secret.make()
        try insertTokenRow(kind, name: name, hash: Secret.hash(secret))
        return secret
    }
}
