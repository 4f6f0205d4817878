import GenkiStore
import HTTPServer

/// One row of the table of routes. A route cannot be added without saying who may call it.
@MainActor
struct Route {
    enum Access {
        /// Holds no data.
        case anyone
        /// A signed-in browser.
        case person
        /// A token, which sees the store as its client does.
        case token
        /// The same, where a POST only asks, so that the token need not be able to write.
        case readingToken

        var isForPrograms: Bool { self == .token || self == .readingToken }
    }

    typealias Handler = @MainActor (Call) async throws -> Response

    static let all: [Route] = assets + live + Page.all.flatMap(\.routes) + api

    let method: String
    /// May have one `{placeholder}` for a part.
    let path: String
    let access: Access
    /// Whether the body may be a large file, which goes to disk.
    let takesUpload: Bool
    /// How the OpenAPI description lists the route.
    let operation: Operation?
    let handle: Handler

    init(
        _ method: String, _ path: String, _ access: Access, takesUpload: Bool = false,
        operation: Operation? = nil, handle: @escaping Handler
    ) {
        self.method = method
        self.path = path
        self.access = access
        self.takesUpload = takesUpload
        self.operation = operation
        self.handle = handle
    }

    /// The first route with the request's path and method. HEAD goes wherever GET does.
    static func matching(_ request: Request) throws -> Route {
        let isHead = request.method == "HEAD"
        if isHead, let own = heads.first(where: { $0.path == request.path }) { return own }
        let method = isHead ? "GET" : request.method
        let withPath = all.filter { $0.argument(in: request.path) != nil }
        guard !withPath.isEmpty else { throw Problem(.notFound, "There is no such address.") }
        guard let route = withPath.first(where: { $0.method == method }) else {
            let longestMethodShown = 20
            let allowed = withPath.flatMap { $0.method == "GET" ? ["GET", "HEAD"] : [$0.method] }
            throw Problem(
                .methodNotAllowed,
                "This address does not take \(request.method.prefix(longestMethodShown)).",
                headers: ["Allow": allowed.joined(separator: ", ")])
        }
        return route
    }

    /// The placeholder's value, or "" where there is none; nil for another path.
    func argument(in requested: String) -> String? {
        guard path.contains("{") else { return requested == path ? "" : nil }
        let ownParts = path.split(separator: "/", omittingEmptySubsequences: false)
        let givenParts = requested.split(separator: "/", omittingEmptySubsequences: false)
        guard ownParts.count == givenParts.count else { return nil }
        var argument = ""
        for (own, given) in zip(ownParts, givenParts) {
            if own.hasPrefix("{"), !given.isEmpty {
                argument = String(given)
            } else if own != given {
                return nil
            }
        }
        return argument
    }
}

// MARK: - The kinds of route that a page has

extension Route {
    /// Shows a view.
    static func view(
        _ path: String, for access: Access = .person,
        make: @escaping @MainActor (Call) async throws -> any View
    ) -> Route {
        Route("GET", path, access) { call in
            let view = try await make(call)
            return .html(call.environment.render { view.body })
        }
    }

    /// Shows a view that is made from one snapshot, off the main actor.
    static func report(
        _ path: String, make: @escaping @Sendable (Call, Snapshot) throws -> any View & Sendable
    ) -> Route {
        view(path) { call in
            let view: any View & Sendable = try await call.store.read { try make(call, $0) }
            return view
        }
    }

    /// Gives a signed-in browser something other than a view, such as a file.
    static func get(_ path: String, handle: @escaping Handler) -> Route {
        Route("GET", path, .person, handle: handle)
    }

    /// Takes a form. The page then redraws by itself, since it follows the store.
    static func action(_ path: String, run: @escaping @MainActor (Call, Form) async throws -> Void)
        -> Route
    {
        Route("POST", path, .person) { call in
            try await call.environment.run {
                try await run(call, Form(call.request))
            }
            return Response(.noContent)
        }
    }

    /// An action that ends by saying "Saved".
    static func saving(_ path: String, run: @escaping @MainActor (Call, Form) async throws -> Void)
        -> Route
    {
        action(path) { call, form in
            try await run(call, form)
            call.toast(say("Saved"))
        }
    }
}
