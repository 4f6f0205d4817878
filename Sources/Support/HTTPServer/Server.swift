import CMicroHTTPD
import Foundation
import HealthCore
import Platform
import Synchronization

/// Pointers to functions, which never change.
private nonisolated(unsafe) let microhttpd = genki_load_microhttpd()

/// Serves HTTP through libmicrohttpd. Each connection has a thread, which waits there while Swift's tasks answer.
package final class Server: Sendable {
    private static let connectionLimit: UInt32 = 256

    private let idleSeconds: UInt32
    fileprivate let scratchFolder: String
    fileprivate let admit: @Sendable (Request) async -> Admission
    fileprivate let isStopping = Atomic(false)

    /// - Parameter idleSeconds: How long a silent connection is kept.
    package init(
        scratchFolder: String, idleSeconds: UInt32 = 60,
        admit: @escaping @Sendable (Request) async -> Admission
    ) {
        self.idleSeconds = idleSeconds
        self.scratchFolder = scratchFolder
        self.admit = admit
    }

    /// Serves until the task is cancelled, and then lets the requests in hand finish.
    /// - Parameter tls: A certificate chain and its key, in PEM.
    package func run(
        on listener: Listener, tls: (certificate: String, key: String)?,
        whenReady: @Sendable () async throws -> Void
    ) async throws {
        guard microhttpd.loaded else {
            throw HealthError(
                .notFound, "Serving needs libmicrohttpd. On Debian, install libmicrohttpd12.")
        }
        let (certificate, key) = (
            tls.flatMap { strdup($0.certificate) }, tls.flatMap { strdup($0.key) }
        )
        defer { for text in [certificate, key] { free(text) } }
        let context = Unmanaged.passUnretained(self).toOpaque()
        guard
            let daemon = genki_start_daemon(
                microhttpd,
                listener.descriptor, access, completed, context, Self.connectionLimit, idleSeconds,
                certificate, key)
        else {
            throw HealthError(
                .invalid,
                "The server did not start\(tls == nil ? "" : ". The certificate and the key must be PEM files that belong together")."
            )
        }
        var failure: (any Error)?
        do {
            try await whenReady()
            for await _ in AsyncStream<Void>(bufferingPolicy: .unbounded, { _ in }) {}
        } catch { failure = error }
        isStopping.store(true, ordering: .relaxed)
        let address = UInt(bitPattern: daemon)
        await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                microhttpd.stop_daemon(OpaquePointer(bitPattern: address))
                continuation.resume()
            }
        }
        withExtendedLifetime(self) {}
        if let failure { throw failure }
    }
}

/// One request, from its head to its answer.
private final class Exchange {
    /// A refused body up to this size is read and dropped, so that the client gets to see the refusal.
    static let drainLimit = 8 << 20

    var request: Request
    var admission: Admission
    private var received = 0

    init(_ request: Request, server: Server) {
        self.request = request
        admission = wait { await server.admit(request) }
        if case .accept(let limit, _, let tooLarge, _) = admission, declaredLength > limit {
            admission = .refuse(tooLarge)
        }
    }

    var declaredLength: Int { request.headers["content-length"].flatMap { Int($0) } ?? 0 }

    /// False where the connection should be dropped.
    func take(_ bytes: UnsafeRawBufferPointer, scratchFolder: String) -> Bool {
        received += bytes.count
        guard case .accept(let limit, let toDisk, let tooLarge, _) = admission else {
            return received <= Self.drainLimit
        }
        do {
            if received > limit {
                (admission, received) = (.refuse(tooLarge), 0)
            } else if toDisk {
                request.upload = try request.upload ?? File.scratch(in: scratchFolder)
                try request.upload?.write(bytes)
            } else {
                request.body += bytes
            }
        } catch {
            let problem =
                #"{"type":"about:blank","title":"Insufficient Storage","status":507,"detail":"The upload could not be written to disk."}"#
            (admission, received) = (
                .refuse(Response(507, type: "application/problem+json", text: problem)), 0
            )
        }
        return true
    }

    func response() -> Response {
        switch admission {
        case .refuse(let response): response
        case .accept(_, _, _, let answer): wait { [request] in await answer(request) }
        }
    }
}

/// Blocks a connection's own thread, never one of the cooperative pool's.
private func wait<Value: Sendable>(for work: @escaping @Sendable () async -> Value) -> Value {
    let (result, done) = (Slot<Value>(), DispatchSemaphore(value: 0))
    Task {
        let value = await work()
        result.value.withLock { $0 = value }
        done.signal()
    }
    while true {
        done.wait()
        if let value = result.value.withLock({ $0 }) { return value }
    }
}

private final class Slot<Value: Sendable>: Sendable {
    let value = Mutex<Value?>(nil)
}

// libmicrohttpd calls these on its own threads, so they stand outside any actor.

private func access(
    context: UnsafeMutableRawPointer?, connection: OpaquePointer?, url: UnsafePointer<CChar>?,
    method: UnsafePointer<CChar>?, version: UnsafePointer<CChar>?,
    upload: UnsafePointer<CChar>?, size: UnsafeMutablePointer<Int>?,
    state: UnsafeMutablePointer<UnsafeMutableRawPointer?>?
) -> MHD_Result {
    guard let context, let url, let method, let size, let state else { return .NO }
    let server = Unmanaged<Server>.fromOpaque(context).takeUnretainedValue()
    guard let known = state.pointee else {
        var request = Request(String(cString: method), String(cString: url))
        request.query = values(of: connection, .GET_ARGUMENT_KIND)
        request.headers = Dictionary(
            values(of: connection, .HEADER_KIND).map { ($0.lowercased(), $1) }
        ) {
            "\($0); \($1)"
        }
        request.peer = Listener.text(of: genki_peer_address(microhttpd, connection))
        let exchange = Exchange(request, server: server)
        state.pointee = Unmanaged.passRetained(exchange).toOpaque()
        guard case .refuse(let response) = exchange.admission,
            exchange.declaredLength > Exchange.drainLimit
        else {
            return .YES
        }
        return queue(response, on: connection, server: server)
    }
    let exchange = Unmanaged<Exchange>.fromOpaque(known).takeUnretainedValue()
    guard size.pointee > 0 else {
        return queue(exchange.response(), on: connection, server: server)
    }
    defer { size.pointee = 0 }
    return exchange.take(
        UnsafeRawBufferPointer(start: upload, count: size.pointee),
        scratchFolder: server.scratchFolder) ? .YES : .NO
}

private func completed(
    _: UnsafeMutableRawPointer?, _: OpaquePointer?,
    state: UnsafeMutablePointer<UnsafeMutableRawPointer?>?,
    _: MHD_RequestTerminationCode
) {
    if let exchange = state?.pointee.take() { Unmanaged<Exchange>.fromOpaque(exchange).release() }
}

private func values(of connection: OpaquePointer?, _ kind: MHD_ValueKind) -> [(
    name: String, value: String
)] {
    var pairs: [(String, String)] = []
    withUnsafeMutablePointer(to: &pairs) { list in
        _ = microhttpd.get_connection_values(
            connection, kind,
            { list, _, name, value in
                list?.assumingMemoryBound(to: [(String, String)].self).pointee.append(
                    (
                        name.map { String(cString: $0) } ?? "",
                        value.map { String(cString: $0) } ?? ""
                    ))
                return .YES
            }, list)
    }
    return pairs
}

private func queue(_ response: Response, on connection: OpaquePointer?, server: Server)
    -> MHD_Result
{
    let handle: OpaquePointer? =
        switch response.body {
        case .bytes(var bytes):
            microhttpd.create_response_from_buffer(bytes.count, &bytes, .RESPMEM_MUST_COPY)
        case .file(let file):
            microhttpd.create_response_from_fd64(UInt64(file.size ?? 0), dup(file.descriptor))
        case .events(let run):
            microhttpd.create_response_from_callback(
                .max, 1 << 16, readEvents,
                Unmanaged.passRetained(Streaming(server, run)).toOpaque(), endEvents)
        }
    guard let handle else { return .NO }
    defer { microhttpd.destroy_response(handle) }
    for (name, value) in response.headers {
        _ = microhttpd.add_response_header(handle, name, value)
    }
    return microhttpd.queue_response(connection, UInt32(response.status), handle)
}

private final class Streaming {
    let server: Server
    let stream = EventStream()
    private let task: Task<Void, Never>

    init(_ server: Server, _ run: @escaping @Sendable (EventStream) async -> Void) {
        self.server = server
        task = Task { [stream] in
            await run(stream)
            stream.finish()
        }
    }

    deinit { task.cancel() }
}

private func readEvents(
    context: UnsafeMutableRawPointer?, _: UInt64, buffer: UnsafeMutablePointer<CChar>?,
    capacity: Int
) -> Int {
    let endOfStream = -1
    guard let context,
        case let streaming = Unmanaged<Streaming>.fromOpaque(context).takeUnretainedValue(),
        !streaming.server.isStopping.load(ordering: .relaxed),
        let bytes = streaming.stream.take(atMost: capacity)
    else { return endOfStream }
    UnsafeMutableRawBufferPointer(start: buffer, count: capacity).copyBytes(from: bytes)
    return bytes.count
}

private func endEvents(context: UnsafeMutableRawPointer?) {
    if let context { Unmanaged<Streaming>.fromOpaque(context).release() }
}
