import Credentials
import Foundation
import GenkiStore
import HTTPServer
import HealthJSON
import JSONText
import Preferences

/// The web app and the HTTP API on one store. Every request passes `admit` before a byte of its body is taken.
@MainActor
package final class Site {
    let store: HealthStore
    let configuration: SiteConfiguration
    let tabs: Tabs
    /// Signs a browser in, for as long as this server runs.
    let signInKey = Secret.make()
    var newPairing: (name: String, token: String, until: Date)?

    private var rateLimit = RateLimit()
    private var lastContacts: [String: Date] = [:]
    private var overview: (version: Anchor, change: Int, text: String)?

    package init(store: HealthStore, configuration: SiteConfiguration) {
        self.store = store
        self.configuration = configuration
        tabs = Tabs(store: store)
    }

    package func signInAddress(at origin: String) -> String { "\(origin)/?key=\(signInKey)" }

    package func admit(_ request: Request) async -> Admission {
        var (environment, tileOrigin) = (
            Environment(
                language: Language(
                    preference: "", acceptLanguage: request.headers["accept-language"])),
            String?.none
        )
        do {
            try rateLimit.spend(for: request.peer, at: store.now)
            try configuration.checkHost(of: request)
            if request.method == "GET", request.path == "/", let key = request["key"] {
                return .refuse(secured(try await signIn(with: key, request)))
            }
            let (route, argument) = try route(for: request)
            let store = try await authorize(request, for: route.access)
            if route.access != .anyone {
                (environment, tileOrigin) = try await self.environment(for: request)
            }
            let limit =
                route.takesUpload ? SiteConfiguration.uploadLimit : SiteConfiguration.bodyLimit
            let tooLarge = secured(
                Problem(413, "The body is larger than \(limit >> 20) MB.").document)
            return .accept(bodyLimit: limit, toDisk: route.takesUpload, tooLarge: tooLarge) {
                @MainActor [environment, tileOrigin] request in
                let call = Call(
                    site: self, request: request, argument: argument, store: store,
                    environment: environment)
                return self.secured(await self.answer(call, by: route), tileOrigin: tileOrigin)
            }
        } catch {
            let problem = Problem(error)
            return .refuse(
                secured(
                    request.path.hasPrefix("/api/")
                        ? problem.document : problem.page(in: environment, isSignedIn: false)))
        }
    }

    func environment(for request: Request) async throws -> (Environment, tileOrigin: String?) {
        try await store.read { snapshot in
            let preferences = try Preferences(snapshot)
            let language = Language(
                preference: preferences.language, acceptLanguage: request.headers["accept-language"]
            )
            return (
                Environment(
                    language: language, calendar: try snapshot.calendar(), now: snapshot.now,
                    unit: try snapshot.distanceUnit(), tiles: preferences.tiles),
                preferences.tileOrigin
            )
        }
    }

    /// The store as the caller may see it.
    func authorize(_ request: Request, for access: Route.Access) async throws -> HealthStore {
        switch access {
        case .anyone: return store
        case .person:
            guard let secret = request.cookie(configuration.cookieName),
                try await store.read({ try $0.hasSession(secret) })
            else { throw Problem(401, "Sign in first.") }
            try configuration.checkOrigin(of: request, isRequired: request.method == "POST")
            return store
        case .token:
            let words = (request.headers["authorization"] ?? "").split(separator: " ")
            guard words.count == 2, words[0].lowercased() == "bearer",
                let name = try await store.read({ try $0.tokenName(for: String(words[1])) })
            else {
                try rateLimit.spend(RateLimit.wrongSecretCost, for: request.peer, at: store.now)
                throw Problem(
                    401,
                    "Send a valid token as `Authorization: Bearer TOKEN`. `genki token create` makes one.",
                    headers: ["WWW-Authenticate": "Bearer"])
            }
            try configuration.checkOrigin(of: request, isRequired: false)
            noteContact(of: name)
            return store.client(named: name)
        }
    }

    /// Every route on one map, kept until workouts change.
    func routeOverview() async throws -> String {
        let known = overview
        let fresh = try await store.read { snapshot in
            let change = try snapshot.lastChange(of: .workout)
            if let known, known.change == change,
                (try? snapshot.changes(of: [], matching: .all, since: known.version, limit: 1))
                    != nil
            {
                return known
            }
            let lines = try snapshot.samples(of: .workout).filter {
                $0.workout?.activity.isOnFoot == true
            }.flatMap {
                try snapshot.mapLines(of: $0, points: 100)
            }
            return (try snapshot.latestAnchor(), change, lines.json.text)
        }
        overview = fresh
        return fresh.text
    }

    private func route(for request: Request) throws -> (Route, String) {
        let matches = Route.all.compactMap { route in
            route.argument(in: request.path).map { (route, $0) }
        }
        guard !matches.isEmpty else { throw Problem(404, "There is no such address.") }
        guard let match = matches.first(where: { $0.0.method == request.method }) else {
            throw Problem(
                405, "This address does not take \(request.method.prefix(20)).",
                headers: ["Allow": matches.map(\.0.method).joined(separator: ", ")])
        }
        return match
    }

    private func answer(_ call: Call, by route: Route) async -> Response {
        do {
            try route.operation?.validate(call.request)
            return try await route.handle(call)
        } catch {
            if route.access == .token { return Problem(error).document }
            // A form's failure shows as a sheet in the tab that sent it.
            guard route.method == "POST", let tab = call.tab else {
                return Problem(error).page(
                    in: call.environment, isSignedIn: route.access == .person)
            }
            tab.report(error)
            return .json(["failed": true])
        }
    }

    private func signIn(with key: String, _ request: Request) async throws -> Response {
        var response = Response.redirect(to: "/")
        if (try? await authorize(request, for: .person)) != nil { return response }
        guard Secret.matches(key, signInKey) else {
            try rateLimit.spend(RateLimit.wrongSecretCost, for: request.peer, at: store.now)
            throw Problem(401, "That link is from an earlier run.")
        }
        let secret = try await store.write { try $0.createSession() }
        let isSecure = configuration.origin(of: request).hasPrefix("https:")
        response.headers["Set-Cookie"] =
            "\(configuration.cookieName)=\(secret); Path=/; Max-Age=\(Int(Snapshot.sessionLifetime)); HttpOnly; SameSite=Lax\(isSecure ? "; Secure" : "")"
        return response
    }

    /// At most once a minute and in the background, so that reading never waits for a write.
    private func noteContact(of name: String) {
        guard store.now.timeIntervalSince(lastContacts[name] ?? .distantPast) > 60 else { return }
        lastContacts[name] = store.now
        Task { try? await store.write { try $0.noteContact(of: name) } }
    }

    private func secured(_ response: Response, tileOrigin: String? = nil) -> Response {
        var response = response
        response.headers.merge(configuration.securityHeaders(tileOrigin: tileOrigin)) { own, _ in
            own
        }
        return response
    }
}
