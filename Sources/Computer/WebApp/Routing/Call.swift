import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Presentation
import Reports
import Wording

/// A request that has been let in, with what its handler may use.
@MainActor
final class Call {
    let site: Site
    nonisolated let request: Request
    /// What stood in the place of the route's placeholder.
    nonisolated let argument: String
    /// For a token, the store as its client sees it.
    let store: HealthStore
    var environment: Environment

    init(
        site: Site, request: Request, argument: String, store: HealthStore, environment: Environment
    ) {
        self.site = site
        self.request = request
        self.argument = argument
        self.store = store
        self.environment = environment
    }

    /// The browser's tab that made the request, while it is open.
    var tab: Tab? { site.tabs[request.headers["genki-tab"]] }

    /// A moment that the person typed, where they did.
    func moment(_ text: String?) throws -> Date? {
        guard let text else { return nil }
        return try environment.calendar.moment(text, now: environment.now.wholeSecond)
    }

    /// Shows a short notice in the tab.
    /// - Parameter undo: An action that takes back what the notice tells of.
    func toast(_ text: String, undo: Link? = nil) {
        let html = environment.render {
            Tag.span(text)
            if let undo {
                ActionButton(title: say("Undo"), action: undo)
            }
        }
        tab?.send("toast", ["html": html])
    }

    /// Goes on through the tab's sheets. The request itself is answered at once, since a person may
    /// think for long.
    func converse(_ conversation: @escaping @MainActor (SheetQueue) async throws -> Void) {
        guard let tab else { return }
        Task {
            do {
                try await conversation(tab.sheets)
            } catch {
                tab.report(error)
            }
        }
    }

    /// Asks, and acts on a yes.
    func confirm(_ question: Confirmation, then act: @escaping @MainActor () async throws -> Void) {
        converse { sheets in
            guard await sheets.present(question) else { return }
            try await act()
        }
    }
}

extension Request {
    /// A parameter that is there and not empty, as it is in `?from=&to=`.
    func given(_ name: String) -> String? {
        self[name] == "" ? nil : self[name]
    }

    func day(_ name: String) -> Day? { self[name].flatMap { Day($0) } }

    /// Every value of a parameter that may be repeated, or list several with commas.
    func list(_ name: String) -> [String] {
        let values = query.filter { $0.name == name }.compactMap(\.value)
        return values.flatMap { $0.split(separator: ",").map(String.init) }
    }

    /// From `from` and `to`.
    var range: TypedRange { TypedRange(from: given("from"), to: given("to")) }

    /// From `range` and `on`.
    var timeframe: Timeframe.Choice {
        Timeframe.Choice(length: self["range"].flatMap(Timeframe.Length.init), day: day("on"))
    }
}
