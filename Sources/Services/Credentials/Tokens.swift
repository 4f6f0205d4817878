import Foundation
import GenkiStore
import Wording

/// A program's or a phone's key to the HTTP API. It acts as the store's client of the same name.
package struct Token: Equatable, Sendable {
    fileprivate static let longestName = 80
    /// A phone that syncs once a day may be half a day late.
    private static let longestSilence = 36 * Seconds.perHour

    package let name: String
    package let permissions: Set<Permission>
    package var lastContact: Date?
    package let lastError: String?

    package init(name: String, permissions: Set<Permission>, lastContact: Date?, lastError: String?)
    {
        self.name = name
        self.permissions = permissions
        self.lastContact = lastContact
        self.lastError = lastError
    }

    /// Whether it may import exports and changes, and so rewrite any sample.
    package var mayRewriteHistory: Bool { permissions.contains(.writeEverything) }

    /// Whether it is a phone's that has been in use, and whose data no longer arrives.
    package func hasStoppedSyncing(at now: Date) -> Bool {
        guard permissions.contains(.actAsPhone) || mayRewriteHistory, let lastContact else {
            return false
        }
        return lastError != nil || now > lastContact + Self.longestSilence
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

    /// Makes a token that may write everything a phone's. Its secret and what it may read stay.
    package func narrowToken(named name: String) throws {
        guard try token(named: name).mayRewriteHistory else {
            throw HealthError(.invalid, "“\(name)” may not write everything, so it stays as it is.")
        }
        try answer(granting: [.actAsPhone], refusing: [.writeEverything], to: name)
    }

    /// Ends a token's secret and gives a new one. It stays the owner of what it has sent.
    package func renewToken(named name: String) throws -> String {
        _ = try token(named: name)
        try deleteTokenRow(named: name)
        return try issueSecret(.api, name: name)
    }

    package func revokeToken(named name: String) throws {
        _ = try token(named: name)
        try deleteTokenRow(named: name)
        try forget(client: name)
    }

    private func token(named name: String) throws -> Token {
        let tokens = try tokens()
        guard let token = tokens.first(where: { $0.name == name }) else {
            let suggestion = name.suggestion(from: tokens.map(\.name))
            throw HealthError(.notFound, "There is no token “\(name)”.\(suggestion)")
        }
        return token
    }

    func issueSecret(_ kind: TokenRow.Kind, name: String) throws -> String {
        let secret = "genki_" + Secret.make()
        try insertTokenRow(kind, name: name, hash: Secret.hash(secret))
        return secret
    }
}
