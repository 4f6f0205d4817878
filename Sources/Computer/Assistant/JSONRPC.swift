import JSONText

/// A message of JSON-RPC 2.0 that wants an answer.
struct RPCRequest {
    let id: JSON
    let method: String
    let params: JSON

    /// Nil for a notification or a response.
    init?(_ text: [UInt8]) throws(RPCError) {
        let message: JSON
        do {
            message = try JSON(parsing: text)
        } catch {
            throw RPCError(.unreadable, "The message is not JSON: \(error).")
        }
        let keys = message.members.map(\.key)
        if !keys.contains("method"), keys.contains("result") || keys.contains("error") {
            return nil
        }
        guard message["jsonrpc"].string == "2.0", let method = message["method"].string else {
            throw RPCError(.invalidRequest, "Send one request of JSON-RPC 2.0 at a time.")
        }
        guard keys.contains("id") else { return nil }
        id = message["id"]
        guard id.string != nil || id.number != nil else {
            throw RPCError(.invalidRequest, "An id is a text or a number.")
        }
        self.method = method
        params = message["params"]
    }
}

enum HTTPStatus {
    static let ok = 200
    static let badRequest = 400
    static let notFound = 404
}

struct RPCError: Error, JSONRepresentable {
    enum Code: Int {
        case unreadable = -32700
        case invalidRequest = -32600
        case unknownMethod = -32601
        case invalidParams = -32602
        case headerMismatch = -32020
        case unknownVersion = -32022
    }

    static let unknownTool = RPCError(
        .invalidParams, "There is no such tool. tools/list names them.", status: HTTPStatus.ok)

    let code: Code
    let message: String
    let data: JSON?
    let status: Int

    init(_ code: Code, _ message: String, data: JSON? = nil, status: Int = HTTPStatus.badRequest) {
        self.code = code
        self.message = message
        self.data = data
        self.status = status
    }

    /// To a client of the older revisions, 404 would mean that its session has ended.
    static func unknownMethod(_ name: String, in revision: Revision) -> RPCError {
        RPCError(
            .unknownMethod, "There is no method “\(name)”.",
            status: revision == .stateless ? HTTPStatus.notFound : HTTPStatus.ok)
    }

    var json: JSON { .compacted(["code": code.rawValue, "message": message, "data": data]) }
}
