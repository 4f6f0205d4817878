import GenkiStore
import HTTPServer
import JSONText
import Preferences
import Reports

/// The web app and the HTTP API on one store. It takes each request to its route.
@MainActor
package final class Site {
    /// The most megabytes in an upload, in any other body of the API, and in a form.
    private static let uploadLimit = 8192
    private static let bodyLimit = 8
    private static let formLimit = 1
    private static let bytesPerMegabyte = 1 << 20

    package let address: SiteAddress
    /// Called when the former sign-in link has stopped working.
    package var signInLinkDidChange: () -> Void = {}
    let store: HealthStore
    let gatekeeper: Gatekeeper
    let tabs: Tabs

    // What pages keep from one request to the next.
    let workouts = Kept(
        madeOf: [.workout], otherEdits: { try $0.editsOfWorkoutNotes() }, read: KeptWorkouts.init)
    let records = Kept(madeOf: RecordOverview.types) { try RecordOverview(from: $0) }
    var newPairing: Pairing?

    package init(store: HealthStore, address: SiteAddress) {
        self.store = store
        self.address = address
        gatekeeper = Gatekeeper(store: store, address: address)
        tabs = Tabs(store: store)
    }

    /// Signs a browser in, until this server stops or the person signs out everywhere.
    package func signInLink(at origin: Origin) -> String {
        "\(origin)/?key=\(gatekeeper.signInKey)"
    }

    /// Every request passes here before a byte of its body is taken.
    package func admit(_ request: Request) async -> Admission {
        do {
            try gatekeeper.checkArrival(of: request)
            if let response = try await gatekeeper.signInIfAsked(by: request) {
                return .refuse(response.secured())
            }
            return try await accept(request, for: Route.matching(request))
        } catch {
            let problem = Problem(error)
            guard !request.path.hasPrefix("/api/"), request.path != Route.assistantPath else {
                return .refuse(problem.document.secured())
            }
            let page = problem.page(in: Self.strangersEnvironment(for: request), isSignedIn: false)
            return .refuse(page.secured())
        }
    }

    func environment(for request: Request) async throws -> Environment {
        try await store.read { snapshot in
            let preferences = try snapshot.webPreferences()
            let language = Language(
                preference: preferences.language, acceptLanguage: request.headers["accept-language"]
            )
            return Environment(
                language: language, calendar: try snapshot.calendar(), now: snapshot.now,
                unit: try snapshot.distanceUnit(), tiles: preferences.tiles,
                storeName: preferences.storeName)
        }
    }

    /// It tells nothing of the person's settings.
    private static func strangersEnvironment(for request: Request) -> Environment {
        Environment(language: Language(acceptLanguage: request.headers["accept-language"]))
    }

    private func accept(_ head: Request, for route: Route) async throws -> Admission {
        let store = try await gatekeeper.authorize(head, for: route.access)
        let environment =
            route.access == .anyone
            ? Self.strangersEnvironment(for: head) : try await environment(for: head)
        let limitInMemory =
            route.operation == nil || head.onlyReads ? Self.formLimit : Self.bodyLimit
        let megabytes = route.takesUpload ? Self.uploadLimit : limitInMemory
        let tooLarge = Problem(.contentTooLarge, "The body is larger than \(megabytes) MB.")
        return .accept(
            bodyLimit: megabytes * Self.bytesPerMegabyte, toDisk: route.takesUpload,
            tooLarge: tooLarge.document.secured()
        ) { @MainActor request in
            let argument = route.argument(in: request.path) ?? ""
            let call = Call(
                site: self, request: request, argument: argument, store: store,
                environment: environment)
            return await self.answer(call, by: route).secured(allowing: environment.tiles)
        }
    }

    private func answer(_ call: Call, by route: Route) async -> Response {
        do {
            try route.operation?.validate(call.request)
            return try await route.handle(call)
        } catch {
            if route.access.isForPrograms { return Problem(error).document }
            // A form's failure shows as a sheet in the tab that sent it.
            if route.method == "POST", let tab = call.tab {
                tab.report(error)
                return .json(["failed": true])
            }
            return Problem(error).page(in: call.environment, isSignedIn: route.access == .person)
        }
    }
}
