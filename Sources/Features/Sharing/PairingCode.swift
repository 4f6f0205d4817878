import Foundation
import HealthCore

/// Where a phone finds its person's Genki, as the pairing code tells it.
package struct PairingCode: Codable, Equatable, Sendable {
    private static let hashDigits = 64

    /// A scheme, a host and perhaps a port.
    package let server: URL
    package let token: String
    /// The SHA-256 of a certificate that the server made itself, in hexadecimal.
    package let certificateHash: String?

    package init(server: URL, token: String, certificateHash: String?) {
        self.server = server
        self.token = token
        self.certificateHash = certificateHash
    }

    /// Reads what ``link`` writes.
    package init(link: String) throws {
        let parts = URLComponents(string: link.trimmingCharacters(in: .whitespacesAndNewlines))
        func value(_ name: String) -> String? {
            parts?.queryItems?.first { $0.name == name }?.value
        }
        let hash = value("certificate")?.lowercased()
        let schemes = hash == nil ? ["http", "https"] : ["https"]
        guard parts?.scheme == "genki", parts?.host == "pair",
            let server = value("server").flatMap({ URL(string: $0) }), server.host() != nil,
            server.user() == nil,
            schemes.contains(server.scheme ?? ""),
            let token = value("token"), token.wholeMatch(of: /[A-Za-z0-9_]+/) != nil,
            hash.map({ $0.count == Self.hashDigits && $0.allSatisfy(\.isHexDigit) }) ?? true
        else {
            throw HealthError(
                .invalid, "That is not a pairing code. In Genki's Settings, open Your phone.")
        }
        self.init(server: server, token: token, certificateHash: hash)
    }

    /// The Camera opens it in the app.
    package var link: String {
        var parts = URLComponents()
        parts.scheme = "genki"
        parts.host = "pair"
        let values: KeyValuePairs<String, String?> = [
            "server": server.absoluteString, "token": token, "certificate": certificateHash,
        ]
        parts.queryItems = values.filter { $0.value != nil }.map {
            URLQueryItem(name: $0.key, value: $0.value)
        }
        return parts.string ?? ""
    }

    package var host: String { server.host() ?? "" }
    package var isEncrypted: Bool { server.scheme == "https" }
}
