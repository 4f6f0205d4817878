import Platform

/// The HTTP statuses that Genki answers with.
package enum Status: Int, Sendable {
    case ok = 200
    case created = 201
    case accepted = 202
    case noContent = 204
    case seeOther = 303
    case badRequest = 400
    case unauthorized = 401
    case forbidden = 403
    case notFound = 404
    case methodNotAllowed = 405
    case contentTooLarge = 413
    case unprocessableContent = 422
    case tooManyRequests = 429
    case internalServerError = 500
    case serviceUnavailable = 503
    case insufficientStorage = 507
}

package struct Response: Sendable {
    package enum Body: Sendable {
        case bytes([UInt8])
        case file(File)
        /// Runs until the client goes away, which cancels it.
        case events(@Sendable (EventStream) async -> Void)
        /// For HEAD, in place of a body whose length only making it would tell.
        case unmade
    }

    package var status: Status
    package var headers: [String: String] = [:]
    package var body: Body
    /// What a body of events counts against.
    package var streamQuota: StreamQuota?

    package init(_ status: Status = .ok, type: String? = nil, body: Body = .bytes([])) {
        self.status = status
        self.body = body
        headers["Content-Type"] = type
    }

    package init(_ status: Status = .ok, type: String, text: String) {
        self.init(status, type: type, body: .bytes(Array(text.utf8)))
    }

    /// The response with more headers. Those that it has already stay as they are.
    package func adding(headers: [String: String]) -> Response {
        var response = self
        response.headers.merge(headers) { own, _ in own }
        return response
    }
}

/// What to do with a request, decided from its head, before any of its body is taken.
package enum Admission: Sendable {
    /// Answers at once, and drops the body.
    case refuse(Response)
    /// - Parameter tooLarge: The answer where the body passes the limit.
    case accept(
        bodyLimit: Int, toDisk: Bool, tooLarge: Response, @Sendable (Request) async -> Response)
}
