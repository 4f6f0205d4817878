import Foundation
import HealthCore

/// A row of the table `token`, which keeps a secret's hash and never the secret.
package struct TokenRow: Sendable {
    package enum Kind: String, Sendable {
        /// A program's or a phone's key to the HTTP API.
        case api
        /// A signed-in browser.
        case session
    }

    package let name: String
    package let created: Date
    package let lastContact: Date?
    package let lastError: String?
}

extension Snapshot {
    /// In order of name.
    package func tokenRows(_ kind: TokenRow.Kind) throws -> [TokenRow] {
        try tokenRows(where: "kind = \(kind.rawValue)")
    }

    package func tokenRow(_ kind: TokenRow.Kind, hash: [UInt8]) throws -> TokenRow? {
        try tokenRows(where: "hash = \(hash) AND kind = \(kind.rawValue)").first
    }

    func hasToken(named name: String) throws -> Bool {
        try connection.exists("SELECT 1 FROM token WHERE \(isAPIToken(named: name))")
    }

    fileprivate func isAPIToken(named name: String) -> SQL {
        "kind = \(TokenRow.Kind.api.rawValue) AND name = \(name)"
    }

    private func tokenRows(where condition: SQL) throws -> [TokenRow] {
        let select: SQL = """
            SELECT name, created, last_contact, last_error FROM token
            WHERE \(condition) ORDER BY name
            """
        return try connection.all(select) { row in
            TokenRow(
                name: row.text(0), created: Date(seconds: row.real(1)),
                lastContact: row.optionalReal(2).map(Date.init(seconds:)),
                lastError: row.optionalText(3))
        }
    }
}

extension Transaction {
    package func insertTokenRow(_ kind: TokenRow.Kind, name: String, hash: [UInt8]) throws {
        try requireOwner("make a token")
        try connection.execute(
            """
            INSERT INTO token (hash, kind, name, created)
            VALUES (\(hash), \(kind.rawValue), \(name), \(now.seconds))
            """)
    }

    package func deleteTokenRow(named name: String) throws {
        try connection.execute("DELETE FROM token WHERE \(isAPIToken(named: name))")
    }

    package func deleteSessionRows(createdThrough date: Date = .distantFuture) throws {
        let kind = TokenRow.Kind.session.rawValue
        try connection.execute(
            "DELETE FROM token WHERE kind = \(kind) AND created <= \(date.seconds)")
    }

    /// Notes when the client last sent anything, and what was wrong with that.
    package func noteUpload(error: String? = nil) throws {
        guard let name = client else { return }
        try connection.execute(
            """
            UPDATE token SET last_contact = \(now.seconds), last_error = \(error)
            WHERE \(isAPIToken(named: name))
            """)
    }
}
