import HTTPServer
import Platform

/// Where the server is, which decides the names that it answers to.
package struct SiteAddress: Sendable {
    /// The IP address that it listens on.
    private let host: String
    let port: Int
    package var usesTLS = false
    /// Of a certificate that the server made itself.
    package var ownCertificateHash: String?
    /// The address of a reverse proxy in front, or the name on the certificate.
    package var publicOrigin: Origin?

    package init(host: String, port: Int) {
        self.host = host
        self.port = port
    }

    /// Whether other devices can connect.
    package var isOnNetwork: Bool { !IPAddress.isLoopback(host) }

    /// Where the person at this computer opens Genki.
    package var ownOrigin: Origin {
        publicOrigin ?? origin(at: IPAddress.isWildcard(host) ? "127.0.0.1" : host)
    }

    /// Where a phone reaches the server; nil where none can.
    package var phoneOrigin: Origin? {
        if let publicOrigin { return publicOrigin }
        guard isOnNetwork else { return nil }
        guard IPAddress.isWildcard(host) else { return origin(at: host) }
        return IPAddress.ofThisComputer().first.map(origin(at:))
    }

    /// The origin that the browser believes it is talking to.
    func origin(of request: Request) -> Origin {
        let authority = request.headers["host"] ?? ""
        if let publicOrigin, authority == publicOrigin.authority { return publicOrigin }
        return Origin(usesTLS: usesTLS, authority: authority)
    }

    /// Another site's name that points here would let its pages read ours. An IP address cannot be
    /// another site's name.
    func answers(to request: Request) -> Bool {
        let authority = (request.headers["host"] ?? "").lowercased()
        // The header is written back into pages and links.
        guard authority.allSatisfy({ $0.isLetter || $0.isNumber || ".-:[]".contains($0) }) else {
            return false
        }
        if authority == publicOrigin?.authority { return true }
        let name = Self.hostName(in: authority)
        if name == "localhost" || IPAddress.isValid(name) { return true }
        return isOnNetwork && [Computer.name, Computer.name + ".local"].contains(name)
    }

    /// Whether the `Origin` header names one of our own pages.
    func isOwn(_ originHeader: String, for request: Request) -> Bool {
        originHeader == origin(of: request).description || originHeader == publicOrigin?.description
    }

    private func origin(at address: String) -> Origin {
        let isVersion6 = address.contains(":")
        return Origin(
            usesTLS: usesTLS, authority: isVersion6 ? "[\(address)]:\(port)" : "\(address):\(port)")
    }

    /// `::1` in `[::1]:8310`, and `localhost` in `localhost:8310`.
    private static func hostName(in authority: String) -> String {
        guard authority.hasPrefix("[") else { return String(authority.prefix { $0 != ":" }) }
        return String(authority.dropFirst().prefix { $0 != "]" })
    }
}
