import Foundation
import Platform

package struct Request: Sendable {
    package var method: String
    /// Percent-decoded.
    package var path: String
    package var query: [(name: String, value: String)] = []
    /// By name in lower case.
    package var headers: [String: String] = [:]
    /// The address that the request came from.
    package var peer = ""
    package var body: [UInt8] = []
    /// The body, where it was too large to keep in memory.
    package var upload: File?

    package init(_ method: String, _ path: String) { (self.method, self.path) = (method, path) }

    package subscript(parameter: String) -> String? { query.last { $0.name == parameter }?.value }

    package func cookie(_ name: String) -> String? {
        let pairs = (headers["cookie"] ?? "").split(separator: ";").map {
            $0.trimmingCharacters(in: .whitespaces)
        }
        return pairs.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
    }

    /// The fields of a URL-encoded body.
    package var form: [(name: String, value: String)] {
        String(decoding: body, as: UTF8.self).split(separator: "&").map { field in
            let parts = field.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
                .map {
                    String($0.replacing("+", with: " ")).removingPercentEncoding ?? ""
                }
            return (parts[0], parts.count > 1 ? parts[1] : "")
        }
    }
}

package struct Response: Sendable {
    package enum Body: Sendable {
        case bytes([UInt8])
        case file(File)
        /// Runs until the client goes away, which cancels it.
        case events(@Sendable (EventStream) async -> Void)
    }

    package var status: Int
    package var headers: [String: String] = [:]
    package var body: Body

    package init(_ status: Int = 200, type: String? = nil, _ body: Body = .bytes([])) {
        (self.status, self.body) = (status, body)
        headers["Content-Type"] = type
    }

    package init(_ status: Int = 200, type: String, text: String) {
        self.init(status, type: type, .bytes(Array(text.utf8)))
    }
}

/// What to do with a request, decided from its head, before any of its body is taken.
package enum Admission: Sendable {
    case refuse(Response)
    /// - Parameter tooLarge: The answer where the body passes the limit.
    case accept(
        bodyLimit: Int, toDisk: Bool, tooLarge: Response, @Sendable (Request) async -> Response)
}

/// Server-sent events on their way to one client. All state is guarded by `condition`.
package final class EventStream: @unchecked Sendable {
    /// A client that falls this far behind is dropped, and reconnects.
    private static let backlogLimit = 32 << 20

    private let condition = NSCondition()
    private var backlog = ArraySlice("retry: 1000\n\n".utf8)
    private var isFinished = false

    package init() {}

    /// The data must be one line.
    package func send(_ event: String, data: String = "{}", id: String? = nil) {
        condition.withLock {
            backlog += "event: \(event)\n\(id.map { "id: \($0)\n" } ?? "")data: \(data)\n\n".utf8
            if backlog.count > Self.backlogLimit { (backlog, isFinished) = ([], true) }
            condition.signal()
        }
    }

    /// Whether the client has taken what was sent, so that a sender can hold back.
    package var isDrained: Bool { condition.withLock { backlog.isEmpty } }

    func finish() {
        condition.withLock {
            isFinished = true
            condition.signal()
        }
    }

    /// Waits for bytes; nil at the end. A quiet half second yields a comment, since only writing shows that a client has gone.
    func take(atMost count: Int) -> ArraySlice<UInt8>? {
        condition.withLock {
            if backlog.isEmpty, !isFinished { _ = condition.wait(until: Date() + 0.5) }
            if backlog.isEmpty, !isFinished { backlog = ArraySlice(":\n\n".utf8) }
            defer { backlog = backlog.count > count ? backlog.dropFirst(count) : [] }
            return backlog.isEmpty ? nil : backlog.prefix(count)
        }
    }
}
