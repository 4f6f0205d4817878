import Foundation
import HTTPServer

/// Where the server is, which decides the names it answers to.
package struct SiteConfiguration: Sendable {
    /// The most bytes in an upload, and in any other body.
    package static let uploadLimit = 8 << 30
    package static let bodyLimit = 8 << 20

    package var port: Int
    package var usesTLS = false
    /// The address of a reverse proxy in front, such as `https://genki.example`.
    package var publicOrigin: String?
    /// The address at which a phone reaches the server; nil where none can.
    package var phoneOrigin: String?
    /// Names of this computer besides `localhost`.
    package var hostNames: [String] = []

    package init(port: Int) { self.port = port }

    var cookieName: String { "genki\(port)" }

    private var publicHost: String? {
        publicOrigin.map { String($0.split(separator: "/").last ?? "") }
    }

    func origin(of request: Request) -> String {
        let host = request.headers["host"] ?? ""
        return host == publicHost ? publicOrigin ?? "" : "\(usesTLS ? "https" : "http")://\(host)"
    }

    /// Another site's name that points here would let its pages read ours. An IP address cannot be another site's name.
    func checkHost(of request: Request) throws {
        let host = (request.headers["host"] ?? "").lowercased()
        let name =
            host.hasPrefix("[")
            ? String(host.prefix { $0 != "]" }.dropFirst()) : String(host.prefix { $0 != ":" })
        var address = in6_addr()
        let isAddress =
            inet_pton(AF_INET, name, &address) == 1 || inet_pton(AF_INET6, name, &address) == 1
        guard host.allSatisfy({ $0.isLetter || $0.isNumber || ".-:[]".contains($0) }),
            isAddress || name == "localhost" || hostNames.contains(name) || host == publicHost
        else {
            throw Problem(
                403,
                "Genki does not answer to this name. Behind a proxy, start it with --public-url.")
        }
    }

    /// A browser names the page that makes a request. Only ours may change anything, or read with a cookie.
    func checkOrigin(of request: Request, isRequired: Bool) throws {
        let origin = request.headers["origin"]
        guard
            origin == nil
                ? !isRequired : origin == self.origin(of: request) || origin == publicOrigin
        else {
            throw Problem(403, "This request came from another site.")
        }
    }

    func securityHeaders(tileOrigin: String?) -> [String: String] {
        [
            "Content-Security-Policy":
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'\(tileOrigin.map { " data: " + $0 } ?? ""); connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
            "Cross-Origin-Resource-Policy": "same-origin",
        ]
    }
}

/// Each address has a bucket of requests that refills steadily. A wrong secret costs many.
struct RateLimit {
    static let perSecond = 2000.0
    static let burst = 10_000.0
    static let wrongSecretCost = 50.0

    private var buckets: [String: (left: Double, at: Date)] = [:]

    mutating func spend(_ cost: Double = 1, for peer: String, at now: Date) throws {
        if buckets.count > 10_000 { buckets = [:] }
        let left =
            buckets[peer].map {
                min(Self.burst, $0.left + max(0, now.timeIntervalSince($0.at)) * Self.perSecond)
            }
            ?? Self.burst
        buckets[peer] = (max(0, left - cost), now)
        guard left >= cost else {
            throw Problem(429, "Too many requests.", headers: ["Retry-After": "1"])
        }
    }
}
