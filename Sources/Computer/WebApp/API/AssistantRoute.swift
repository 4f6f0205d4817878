import Assistant
import HTTPServer

extension Route {
    /// The Model Context Protocol's transport over HTTP, with no sessions and no streams.
    static let assistant = Route("POST", assistantPath, .readingToken, handle: answerAssistant)
    static let assistantPath = "/mcp"

    private static func answerAssistant(_ call: Call) async -> Response {
        let server = MCPServer(store: call.store)
        guard let reply = await server.reply(to: call.request.body, headers: call.request.headers)
        else {
            return Response(.accepted)
        }
        return .json(reply.json, status: Status(rawValue: reply.status) ?? .ok)
    }
}
