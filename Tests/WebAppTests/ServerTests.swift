import Foundation
import Testing

@testable import HTTPServer

struct ServerTests {
    @Test(.timeLimit(.minutes(10))) func `a connection that falls silent is closed`() async throws {
        let listener = try Listener(host: "127.0.0.1", port: 0)
        let server = Server(scratchFolder: NSTemporaryDirectory(), idleSeconds: 1) { _ in
            .refuse(Response(.noContent))
        }
        let serving = Task { try await server.run(on: listener, tls: nil) {} }
        let received = await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                continuation.resume(returning: Self.sendHalfARequest(to: listener.port))
            }
        }
        #expect(received == 0)
        serving.cancel()
        try await serving.value
    }

    @Test func `a stream whose client does not read is ended`() {
        let stream = EventStream()
        for _ in 0..<300 {
            stream.send("change", data: String(repeating: "a", count: 1000))
        }
        #expect(stream.take(atMost: .max) == nil)
    }

    @Test func `a displaced stream ends without waiting for an event`() {
        let connections = Connections()
        // No file has these numbers.
        let streams = [Int32.max - 1, Int32.max].map { socket in
            connections.open(socket)
            connections.advance(socket, to: .streaming(StreamQuota(holder: "app", limit: 1)))
            let stream = connections.makeStream(for: socket)
            _ = stream.take(atMost: .max)
            return stream
        }
        #expect(streams[0].take(atMost: .max) == nil)
    }

    @Test func `one large event is delivered whole`() {
        let stream = EventStream()
        stream.send("change", data: String(repeating: "a", count: 1_000_000))
        #expect(stream.take(atMost: .max)?.count ?? 0 > 1_000_000)
    }

    /// Gives what `recv` does: 0 once the server has closed the connection, and -1 if it has not in
    /// half a minute.
    private static func sendHalfARequest(to port: Int) -> Int {
        let client = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        defer { close(client) }
        var patience = timeval(tv_sec: 30, tv_usec: 0)
        setsockopt(
            client, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(port).bigEndian
        address.sin_addr.s_addr = inet_addr("127.0.0.1")
        _ = withUnsafeBytes(of: address) {
            connect(
                client, $0.assumingMemoryBound(to: sockaddr.self).baseAddress, socklen_t($0.count))
        }
        var byte: UInt8 = 0
        return send(client, "GET / HT", 8, 0) == 8 ? recv(client, &byte, 1, 0) : -1
    }
}
