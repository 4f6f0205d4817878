import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Wording

extension Route {
    static let api: [Route] =
        [openAPI, assistant] + ReadingAPI.routes + InsightsAPI.routes + WritingAPI.routes
        + RecordsAPI.routes + SyncAPI.routes + AppsAPI.routes

    private static let openAPI: Route = Route("GET", "/api/v1/openapi.json", .anyone) { _ in
        .json(try OpenAPI.description(of: all))
    }

    /// A route of the HTTP API.
    static func endpoint(
        _ method: String, _ path: String, _ operation: Operation, takesUpload: Bool = false,
        handle: @escaping Handler
    ) -> Route {
        Route(
            method, "/api/v1/" + path, .token, takesUpload: takesUpload, operation: operation,
            handle: handle)
    }

    /// An endpoint that answers from one snapshot, off the main actor.
    static func query(
        _ path: String, _ operation: Operation,
        answer: @escaping @Sendable (Call, Snapshot) throws -> JSON
    ) -> Route {
        endpoint("GET", path, operation) { call in
            var store = call.store
            if let zone = call.request.given("tz") {
                store = store.counting(daysIn: try TimeZone(named: zone))
            }
            return try await store.read { .json(try answer(call, $0)) }
        }
    }
}

extension UUID {
    init(sampleID text: String) throws {
        guard let id = UUID(uuidString: text) else {
            throw Problem(.notFound, "“\(text)” is not a sample's UUID.")
        }
        self = id
    }
}
