import Credentials
import Foundation
import GenkiStore
import HTTPServer

/// Decides who a request is from, and whether it may come in.
@MainActor
final class Gatekeeper {
    /// Signs a browser in, until this server stops or the person signs out everywhere.
    private(set) var signInKey = Secret.make()
    /// By the token's name. Reading writes nothing, so the store knows only of uploads.
    private(set) var lastContacts: [String: Date] = [:]

    private let store: HealthStore
    private let address: SiteAddress
    private var rateLimit = RateLimit()

    init(store: HealthStore, address: SiteAddress) {
        self.store = store
        self.address = address
    }

    /// Browsers share cookies between the ports of one host, so each server names its own.
    private var cookieName: String { "genki\(address.port)" }

    /// The checks that every request passes, whatever its route.
    func checkArrival(of request: Request) throws {
        try rateLimit.spend(for: request.peer, at: store.now)
        guard address.answers(to: request) else {
            throw Problem(
                .forbidden,
                """
                Genki does not answer to this name. \
                Behind a proxy, start it with --public-url.
                """)
        }
    }

    /// The answer to the sign-in link; nil for any other request.
    func signInIfAsked(by request: Request) async throws -> Response? {
        guard request.method == "GET", request.path == "/", let key = request["key"] else {
            return nil
        }
        let toToday = Response.redirect(to: "/")
        if await admits(request, as: .person) { return toToday }
        guard Secret.matches(key, signInKey) else {
            try chargeForWrongSecret(request)
            throw Problem(.unauthorized, "That link no longer works.")
        }
        let secret = try await store.write { try $0.createSession() }
        var cookie = [
            "\(cookieName)=\(secret)", "Path=/", "Max-Age=\(Int(BrowserSession.lifetime))",
            "HttpOnly", "SameSite=Lax",
        ]
        if address.origin(of: request).usesTLS {
            cookie.append("Secure")
        }
        return toToday.adding(headers: ["Set-Cookie": cookie.joined(separator: "; ")])
    }

    /// The store as the caller may see it.
    func authorize(_ request: Request, for access: Route.Access) async throws -> HealthStore {
        switch access {
        case .anyone:
            return store
        case .person:
            try await checkSession(of: request)
            try checkOrigin(of: request, isRequired: request.method == "POST")
            return store
        case .token, .readingToken:
            let name = try await tokenName(of: request)
            try checkOrigin(of: request, isRequired: false)
            lastContacts[name] = store.now
            let client = store.client(named: name)
            if access == .token, !request.onlyReads {
                try await client.read { try $0.requireWritingSomething() }
            }
            return client
        }
    }

    func signOutEverywhere() async throws {
        signInKey = Secret.make()
        try await store.write { try $0.endAllSessions() }
    }

    /// For a stream, which must end once its session or token has.
    func admits(_ request: Request, as access: Route.Access) async -> Bool {
        (try? await authorize(request, for: access)) != nil
    }

    private func checkSession(of request: Request) async throws {
        guard let secret = request.cookie(cookieName),
            try await store.read({ try $0.hasSession(secret) })
        else {
            throw Problem(.unauthorized, "Sign in first.")
        }
    }

    private func tokenName(of request: Request) async throws -> String {
        let words = (request.headers["authorization"] ?? "").split(separator: " ")
        if words.count == 2, words[0].lowercased() == "bearer" {
            let name = try await store.read { try $0.tokenName(for: String(words[1])) }
            if let name { return name }
        }
        try chargeForWrongSecret(request)
        throw Problem(
            .unauthorized,
            "Send a valid token as `Authorization: Bearer TOKEN`. `genki token create` makes one.",
            headers: ["WWW-Authenticate": "Bearer"])
    }

    /// A browser names the page that makes a request. Only ours may change anything, or read with a
    /// cookie.
    private func checkOrigin(of request: Request, isRequired: Bool) throws {
        let isAllowed =
            if let origin = request.headers["origin"] {
                address.isOwn(origin, for: request)
            } else {
                !isRequired
            }
        guard isAllowed else { throw Problem(.forbidden, "This request came from another site.") }
    }

    private func chargeForWrongSecret(_ request: Request) throws {
        try rateLimit.spend(RateLimit.wrongSecretCost, for: request.peer, at: store.now)
    }
}
