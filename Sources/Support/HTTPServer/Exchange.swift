import Foundation
import Platform
import Synchronization

/// One request, from its head to its answer. It lives on its connection's thread.
final class Exchange {
    /// A refused body up to this size is read and dropped, so that the client gets to see the
    /// refusal.
    private static let drainLimit = 8 << 20
    /// So many bytes of a body count as headway. A byte now and then does not.
    private static let headwayLength = 4 << 10
    private static let diskIsFull = Response(
        .insufficientStorage, type: "application/problem+json",
        text: """
            {"type":"about:blank","title":"Insufficient Storage","status":507,\
            "detail":"The upload could not be written to disk."}
            """)

    private let server: Server
    private let socket: ConnectionTable.Socket
    private var request: Request
    private var admission: Admission
    private var bytesReceived = 0
    private var bytesAtLastHeadway = 0

    init(_ request: Request, on socket: ConnectionTable.Socket, server: Server) {
        self.request = request
        self.socket = socket
        self.server = server
        admission = blockingThread { await server.admit(request) }
        if case .accept(let limit, _, let tooLarge, _) = admission, declaredLength > limit {
            admission = .refuse(tooLarge)
        }
        if case .accept = admission, keepsBody { advance(to: .transferring) }
    }

    /// The refusal, where the body is too large to wait for.
    var immediateRefusal: Response? {
        guard case .refuse(let response) = admission, declaredLength > Self.drainLimit else {
            return nil
        }
        return response
    }

    /// Takes a piece of the body.
    /// - Returns: False where the connection should be dropped.
    func take(_ bytes: UnsafeRawBufferPointer) -> Bool {
        bytesReceived += bytes.count
        guard case .accept(let limit, let toDisk, let tooLarge, _) = admission else {
            return bytesReceived <= Self.drainLimit
        }
        if bytesReceived > limit {
            refuse(with: tooLarge)
        } else if keepsBody {
            noteHeadway()
            if toDisk { spool(bytes) } else { request.body += bytes }
        }
        return true
    }

    func response() -> Response {
        switch admission {
        case .refuse(let response): response
        case .accept(_, _, _, let answer): response(from: answer)
        }
    }

    /// The answer has been sent, or the client has gone.
    func end() { advance(to: .waiting) }

    /// Anyone may GET an asset, so such a body must earn neither memory nor a place.
    private var keepsBody: Bool { !request.onlyReads }

    private func response(from answer: @escaping @Sendable (Request) async -> Response) -> Response
    {
        advance(to: .answering)
        var response = blockingThread { [request] in await answer(request) }
        // The library leaves out any body for HEAD, but a stream would have started by then.
        if request.method == "HEAD", case .events = response.body {
            response.body = .unmade
            response.streamQuota = nil
        }
        advance(to: response.streamQuota.map { .streaming($0) } ?? .transferring)
        return response
    }

    private func noteHeadway() {
        guard bytesReceived - bytesAtLastHeadway >= Self.headwayLength else { return }
        bytesAtLastHeadway = bytesReceived
        advance(to: .transferring)
    }

    private func advance(to phase: ConnectionTable.Phase) {
        server.connections.advance(socket, to: phase)
    }

    private var declaredLength: Int {
        Int(request.headers["content-length"] ?? "") ?? 0
    }

    private func spool(_ bytes: UnsafeRawBufferPointer) {
        do {
            let file = try request.upload ?? File.scratch(in: server.scratchFolder)
            request.upload = file
            try file.write(bytes)
        } catch {
            refuse(with: Self.diskIsFull)
        }
    }

    /// What is dropped from here on counts toward the drain limit.
    private func refuse(with response: Response) {
        admission = .refuse(response)
        bytesReceived = 0
        request.body = []
        advance(to: .waiting)
    }
}

/// Waits for work on a connection's own thread, never on one of the cooperative pool's.
private func blockingThread<Value: Sendable>(until work: @escaping @Sendable () async -> Value)
    -> Value
{
    let slot = Slot<Value>()
    let isDone = DispatchSemaphore(value: 0)
    Task {
        let value = await work()
        slot.value.withLock { $0 = value }
        isDone.signal()
    }
    isDone.wait()
    guard let value = slot.value.withLock({ $0 }) else {
        preconditionFailure("The task signals only after it has left its value.")
    }
    return value
}

private final class Slot<Value: Sendable>: Sendable {
    let value = Mutex<Value?>(nil)
}
