import GenkiImport
import HTTPServer

extension Route {
    /// What every page needs to stay current: its events, the way back for a sheet's answer, and a
    /// place to drop a file.
    static let live = [
        Route("GET", "/events", .person, handle: openTab),
        .action("/hello") { call, _ in call.site.tabs.greet(call.tab) },
        Route("POST", "/sheets/{number}", .person, handle: answerSheet),
        Route("POST", "/import", .person, takesUpload: true, handle: startImport),
    ]

    /// For all browsers together. Only a tab that shows has a stream.
    private static let tabLimit = 32

    private static func openTab(_ call: Call) -> Response {
        .events(within: StreamQuota(holder: "tabs", limit: tabLimit)) { @MainActor events in
            let site = call.site
            let tab = Tab(
                id: call.request["tab"] ?? "", events: events, environment: call.environment)
            await site.tabs.serve(tab) {
                guard await site.gatekeeper.admits(call.request, as: .person) else { return nil }
                return try? await site.environment(for: call.request)
            }
        }
    }

    private static func answerSheet(_ call: Call) -> Response {
        if let number = Int(call.argument) {
            call.tab?.answer(sheet: number, with: Form(call.request))
        }
        return Response(.noContent)
    }

    private static func startImport(_ call: Call) throws -> Response {
        let name = call.request["name"]
        guard let file = call.request.upload else {
            throw HealthError(.unreadableFile, "\(name ?? "The file") is empty.")
        }
        call.site.tabs.runImport(.file(file, name: name ?? "upload"), from: call.tab)
        return Response(.accepted)
    }
}
