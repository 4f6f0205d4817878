import Foundation
import GenkiStore

package enum BrowserSession {
    /// How long a browser stays signed in.
    package static let lifetime = 90 * Seconds.perDay
}

extension Snapshot {
    package func hasSession(_ secret: String) throws -> Bool {
        guard let session = try tokenRow(.session, hash: Secret.hash(secret)) else { return false }
        return session.created > now - BrowserSession.lifetime
    }
}

extension Transaction {
    /// - Returns: The secret for the browser's cookie.
    package func createSession() throws -> String {
        try deleteSessionRows(createdThrough: now - BrowserSession.lifetime)
        return try issueSecret(.session, name: "")
    }

    package func endAllSessions() throws { try deleteSessionRows() }
}
