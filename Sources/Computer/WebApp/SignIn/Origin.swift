import Foundation

/// The scheme, host and port that an address begins with.
package struct Origin: Equatable, Sendable, CustomStringConvertible {
    let usesTLS: Bool
    /// The host and any port, as in a `Host` header.
    let authority: String

    init(usesTLS: Bool, authority: String) {
        self.usesTLS = usesTLS
        self.authority = authority
    }

    /// Reads `https://genki.example`. Fails where anything but a slash follows.
    package init?(_ text: String) {
        guard let parts = URLComponents(string: text.lowercased()), let host = parts.encodedHost
        else { return nil }
        let isBare = ["", "/"].contains(parts.path) && parts.query == nil && parts.fragment == nil
        guard ["http", "https"].contains(parts.scheme), !host.isEmpty, parts.user == nil, isBare
        else { return nil }
        usesTLS = parts.scheme == "https"
        // A browser leaves the standard port out of the headers that this is compared with.
        let standardPort = usesTLS ? 443 : 80
        if let port = parts.port, port != standardPort {
            authority = "\(host):\(port)"
        } else {
            authority = host
        }
    }

    package var description: String { "\(usesTLS ? "https" : "http")://\(authority)" }
}
