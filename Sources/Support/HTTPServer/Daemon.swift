import CMicroHTTPD
import Foundation
import HealthCore

// Every call into libmicrohttpd, and every callback from it, is in this file.

/// Pointers to functions, which never change.
private nonisolated(unsafe) let microhttpd = genki_load_microhttpd()

/// A running libmicrohttpd. Its fields are only handed to the library, which does its own locking.
final class Daemon: @unchecked Sendable {
    private let handle: OpaquePointer
    /// The library keeps pointers to these three for as long as it runs.
    private let server: Server
    private let chain: UnsafeMutablePointer<CChar>?
    private let key: UnsafeMutablePointer<CChar>?

    init(serving server: Server, on listener: Listener, tls: Server.Certificate?) throws {
        guard microhttpd.loaded else {
            throw HealthError(
                .notFound, "Serving needs libmicrohttpd. On Debian, install libmicrohttpd12.")
        }
        self.server = server
        chain = tls.flatMap { strdup($0.chain) }
        key = tls.flatMap { strdup($0.key) }
        let handle = genki_start_daemon(
            microhttpd, listener.descriptor, handleRequest, endRequest, noteConnection,
            Unmanaged.passUnretained(server).toOpaque(), Server.connectionLimit, server.idleSeconds,
            chain, key)
        guard let handle else {
            free(chain)
            free(key)
            let hint = " The certificate and the key must be PEM files that belong together."
            throw HealthError(.invalid, "The server did not start." + (tls == nil ? "" : hint))
        }
        self.handle = handle
    }

    deinit {
        free(chain)
        free(key)
    }

    /// Blocks until the requests in hand are answered.
    func stop() { microhttpd.stop_daemon(handle) }
}

// MARK: - Requests

// libmicrohttpd calls back on its own threads, so the callbacks stand outside any actor.

/// Called when a connection has been accepted, and again before its socket is closed.
private func noteConnection(
    context: UnsafeMutableRawPointer?, connection: OpaquePointer?,
    _: UnsafeMutablePointer<UnsafeMutableRawPointer?>?, event: MHD_ConnectionNotificationCode
) {
    guard let context else { return }
    let server = Unmanaged<Server>.fromOpaque(context).takeUnretainedValue()
    let socket = genki_socket(microhttpd, connection)
    if event == .CONNECTION_NOTIFY_STARTED {
        server.connections.open(socket)
    } else {
        server.connections.close(socket)
    }
}

/// Called once with a request's head, once with each piece of its body, and once more at the end.
/// `state` carries the exchange from one call to the next.
private func handleRequest(
    context: UnsafeMutableRawPointer?, connection: OpaquePointer?, path: UnsafePointer<CChar>?,
    method: UnsafePointer<CChar>?, version: UnsafePointer<CChar>?, piece: UnsafePointer<CChar>?,
    pieceSize: UnsafeMutablePointer<Int>?, state: UnsafeMutablePointer<UnsafeMutableRawPointer?>?
) -> MHD_Result {
    guard let context, let path, let method, let pieceSize, let state else { return .NO }
    let server = Unmanaged<Server>.fromOpaque(context).takeUnretainedValue()

    guard let begun = state.pointee else {
        let request = Request(String(cString: method), String(cString: path), on: connection)
        let exchange = Exchange(request, on: genki_socket(microhttpd, connection), server: server)
        state.pointee = Unmanaged.passRetained(exchange).toOpaque()
        guard let refusal = exchange.immediateRefusal else { return .YES }
        return send(refusal, on: connection, server: server)
    }

    let exchange = Unmanaged<Exchange>.fromOpaque(begun).takeUnretainedValue()
    guard pieceSize.pointee > 0 else {
        return send(exchange.response(), on: connection, server: server)
    }
    let goesOn = exchange.take(UnsafeRawBufferPointer(start: piece, count: pieceSize.pointee))
    // The library reads this as how much of the piece is left.
    pieceSize.pointee = 0
    return goesOn ? .YES : .NO
}

private func endRequest(
    _: UnsafeMutableRawPointer?, _: OpaquePointer?,
    state: UnsafeMutablePointer<UnsafeMutableRawPointer?>?, _: MHD_RequestTerminationCode
) {
    if let exchange = state?.pointee.take() {
        Unmanaged<Exchange>.fromOpaque(exchange).takeRetainedValue().end()
    }
}

extension Request {
    fileprivate init(_ method: String, _ path: String, on connection: OpaquePointer?) {
        self.init(method, path)
        query = items(.GET_ARGUMENT_KIND, of: connection)
        let headerItems = items(.HEADER_KIND, of: connection)
        headers = Dictionary(headerItems.map { ($0.name.lowercased(), $0.value ?? "") }) {
            first, second in "\(first); \(second)"
        }
        peer = IPAddress.text(of: genki_peer_address(microhttpd, connection))
    }
}

private func items(_ kind: MHD_ValueKind, of connection: OpaquePointer?) -> [URLQueryItem] {
    var items: [URLQueryItem] = []
    withUnsafeMutablePointer(to: &items) { list in
        _ = microhttpd.get_connection_values(connection, kind, appendItem, list)
    }
    return items
}

private func appendItem(
    to list: UnsafeMutableRawPointer?, _: MHD_ValueKind, name: UnsafePointer<CChar>?,
    value: UnsafePointer<CChar>?
) -> MHD_Result {
    let item = URLQueryItem(
        name: name.map(String.init(cString:)) ?? "", value: value.map(String.init(cString:)) ?? "")
    list?.assumingMemoryBound(to: [URLQueryItem].self).pointee.append(item)
    return .YES
}

// MARK: - Responses

private func send(_ response: Response, on connection: OpaquePointer?, server: Server) -> MHD_Result
{
    let socket = genki_socket(microhttpd, connection)
    guard let handle = makeHandle(for: response.body, on: socket, server: server) else {
        return .NO
    }
    defer { microhttpd.destroy_response(handle) }
    for (name, value) in response.headers {
        _ = microhttpd.add_response_header(handle, name, value)
    }
    return microhttpd.queue_response(connection, UInt32(response.status.rawValue), handle)
}

private func makeHandle(for body: Response.Body, on socket: ConnectionTable.Socket, server: Server)
    -> OpaquePointer?
{
    let unknownSize = UInt64.max
    let blockSize = 64 << 10
    switch body {
    case .bytes(var bytes):
        return microhttpd.create_response_from_buffer(bytes.count, &bytes, .RESPMEM_MUST_COPY)
    case .file(let file):
        // The library closes the descriptor that it is given.
        return microhttpd.create_response_from_fd64(UInt64(file.size ?? 0), dup(file.descriptor))
    case .events(let produce):
        let stream = server.connections.makeStream(for: socket)
        let producer = Unmanaged.passRetained(EventProducer(server, stream, produce)).toOpaque()
        return microhttpd.create_response_from_callback(
            unknownSize, blockSize, readEvents, producer, endEvents)
    case .unmade:
        let handle = microhttpd.create_response_from_callback(
            unknownSize, blockSize, readEvents, nil, nil)
        // Version 0.9.75 sends a last chunk even for HEAD, which would spoil the next answer.
        genki_forbid_chunks(microhttpd, handle)
        return handle
    }
}

/// Runs the task that writes a stream of events, for as long as the client listens.
private final class EventProducer {
    private let server: Server
    private let stream: EventStream
    private let task: Task<Void, Never>

    init(
        _ server: Server, _ stream: EventStream,
        _ produce: @escaping @Sendable (EventStream) async -> Void
    ) {
        self.server = server
        self.stream = stream
        task = Task {
            await produce(stream)
            stream.finish()
        }
    }

    deinit { task.cancel() }

    /// Nil at the end.
    func take(atMost count: Int) -> ArraySlice<UInt8>? {
        server.isStopping.load(ordering: .relaxed) ? nil : stream.take(atMost: count)
    }
}

private func readEvents(
    context: UnsafeMutableRawPointer?, _: UInt64, buffer: UnsafeMutablePointer<CChar>?,
    capacity: Int
) -> Int {
    let endOfStream = -1
    guard let context else { return endOfStream }
    let producer = Unmanaged<EventProducer>.fromOpaque(context).takeUnretainedValue()
    guard let bytes = producer.take(atMost: capacity) else { return endOfStream }
    UnsafeMutableRawBufferPointer(start: buffer, count: capacity).copyBytes(from: bytes)
    return bytes.count
}

private func endEvents(context: UnsafeMutableRawPointer?) {
    if let context {
        Unmanaged<EventProducer>.fromOpaque(context).release()
    }
}
