import Foundation
import FoundationNetworking
import Synchronization
import SystemServices

/// Speaks HTTP on the connected socket that is the program's standard input.
///
/// `URLSession` on Linux spins while it waits for an answer, and so would take a core from the
/// server.
final class SocketLink: ServerLink {
    let requests = Atomic(0)
    private let socket = FileHandle.standardInput
    private let queue = DispatchQueue(label: "socket")

    func send(_ request: URLRequest, certificateHash: String?) async throws -> (Data, URLResponse) {
        requests.add(1, ordering: .relaxed)
        return try await withCheckedThrowingContinuation { continuation in
            queue.async { continuation.resume(with: Result { try self.exchange(request) }) }
        }
    }

    private func exchange(_ request: URLRequest) throws -> (Data, URLResponse) {
        guard let url = request.url, let body = request.httpBody else { throw URLError(.badURL) }
        var lines = ["POST \(url.path)?\(url.query ?? "") HTTP/1.1", "Host: localhost"]
        lines += (request.allHTTPHeaderFields ?? [:]).map { "\($0): \($1)" }
        lines += ["Content-Length: \(body.count)", "", ""]
        try socket.write(contentsOf: Data(lines.joined(separator: "\r\n").utf8) + body)

        let head = try readHead()
        guard let status = head.firstMatch(of: /^HTTP\S+ (\d{3})/).flatMap({ Int($0.1) }),
            let length = head.firstMatch(of: /Content-Length: (\d+)/).flatMap({ Int($0.1) }),
            let answer = try socket.read(upToCount: length),
            let response = HTTPURLResponse(
                url: url, statusCode: status, httpVersion: nil, headerFields: nil)
        else { throw URLError(.badServerResponse) }
        return (answer, response)
    }

    private func readHead() throws -> String {
        let end = Data("\r\n\r\n".utf8)
        var head = Data()
        while head.suffix(end.count) != end {
            guard let byte = try socket.read(upToCount: 1) else {
                throw URLError(.networkConnectionLost)
            }
            head += byte
        }
        return String(decoding: head, as: UTF8.self)
    }
}
