import Caffeine
import CaffeineStorage
import Foundation
import GenkiStore
import HTTPServer
import HealthJSON
import JSONText
import Walk
import WalkStorage

/// One row of the table of routes. A route cannot be added without saying who may call it.
struct Route: Sendable {
    enum Access {
        /// Holds no data.
        case anyone
        /// A signed-in browser.
        case person
        /// A token, which sees the store as its client does.
        case token
    }

    static let all = entrances + pages + downloads + actions + api

    let method: String
    /// May have one `{placeholder}` for a part.
    let path: String
    let access: Access
    let takesUpload: Bool
    /// How the OpenAPI description lists the route.
    var operation: Operation?
    let handle: @MainActor @Sendable (Call) async throws -> Response

    init(
        _ method: String, _ path: String, _ access: Access, takesUpload: Bool = false,
        handle: @escaping @MainActor @Sendable (Call) async throws -> Response
    ) {
        (self.method, self.path, self.access, self.takesUpload, self.handle) = (
            method, path, access, takesUpload, handle
        )
    }

    /// The placeholder's value, or "" where there is none; nil for another path.
    func argument(in requested: String) -> String? {
        guard path.contains("{") else { return requested == path ? "" : nil }
        let (own, given) = (
            path.split(separator: "/", omittingEmptySubsequences: false),
            requested.split(separator: "/", omittingEmptySubsequences: false)
        )
        guard own.count == given.count,
            zip(own, given).allSatisfy({ $0 == $1 || ($0.hasPrefix("{") && !$1.isEmpty) })
        else { return nil }
        return zip(own, given).first { $0.0.hasPrefix("{") }.map { String($0.1) }
    }
}

/// A request that has been let in, with what its handler may use.
@MainActor
final class Call {
    let site: Site
    let request: Request
    let argument: String
    /// For a token, the store as its client sees it.
    let store: HealthStore
    var environment: Environment

    init(
        site: Site, request: Request, argument: String, store: HealthStore, environment: Environment
    ) {
        (self.site, self.request, self.argument, self.store, self.environment) = (
            site, request, argument, store, environment
        )
    }

    var tab: Tab? { site.tabs[request.headers["genki-tab"]] }
    var origin: String { site.configuration.origin(of: request) }

    /// A page only reads, so that it answers also while an import holds the store.
    func walk() async throws -> WalkModel {
        let model = WalkModel(log: StoreWalkLog(store))
        try await model.refresh(pays: false)
        return model
    }

    func caffeine(at moment: Date? = nil) async throws -> CaffeineModel {
        let model = CaffeineModel(log: StoreCaffeineLog(store)) { [store] in moment ?? store.now }
        try await model.refresh()
        return model
    }

    func moment(_ text: String?) throws -> Date? {
        try text.map { try environment.calendar.moment($0, now: environment.now.wholeSecond) }
    }

    func toast(_ text: String, undo: Link? = nil) {
        let html = environment.render {
            Tag.span(text)
            if let undo { Parts.action(say("Undo"), undo) }
        }
        tab?.send("toast", ["html": html])
    }

    /// Asks, and acts on a yes. The request itself is answered at once, since a person may think for long.
    func confirm(_ question: Confirmation, then act: @escaping @MainActor () async throws -> Void) {
        guard let tab else { return }
        Task {
            do { if await tab.sheets.present(question) { try await act() } } catch {
                tab.report(error)
            }
        }
    }
}

extension Response {
    static func html(_ text: String, status: Int = 200) -> Response {
        Response(status, type: "text/html; charset=utf-8", text: text)
    }
    static func json(_ json: JSON, status: Int = 200) -> Response {
        Response(status, type: "application/json", text: json.text)
    }
    static func json(text: String) -> Response { Response(type: "application/json", text: text) }

    static func redirect(to link: Link) -> Response {
        var response = Response(303)
        response.headers["Location"] = link.address
        return response
    }

    func download(as name: String) -> Response {
        var response = self
        response.headers["Content-Disposition"] =
            "attachment; filename=\"\(name.filter { $0.isASCII && ($0.isLetter || $0.isNumber || ".-".contains($0)) })\""
        return response
    }
}
