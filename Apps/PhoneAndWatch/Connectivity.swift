import Foundation
import SystemServices
import WatchConnectivity

/// A context holds little, and years of coins compress well.
final class Connectivity: NSObject, CompanionLink, WCSessionDelegate {
    private static let key = "message"

    let events: AsyncStream<CompanionEvent>
    private let listener: AsyncStream<CompanionEvent>.Continuation

    override init() {
        (events, listener) = AsyncStream.makeStream()
        super.init()
        WCSession.default.delegate = self
        WCSession.default.activate()
    }

    func send(_ message: Data) throws {
        guard isActive else { throw WCError(.sessionNotActivated) }
        let packed = try (message as NSData).compressed(using: .lzfse)
        try WCSession.default.updateApplicationContext([Self.key: packed])
    }

    func latestMessage() async throws -> Data? {
        while !isActive || WCSession.default.hasContentPending {
            try await Task.sleep(for: .milliseconds(200))
        }
        return Self.message(in: WCSession.default.receivedApplicationContext)
    }

    func session(
        _ session: WCSession, activationDidCompleteWith activationState: WCSessionActivationState,
        error: (any Error)?
    ) {
        guard isActive else { return }
        receive(session.receivedApplicationContext)
        listener.yield(.ready)
    }

    func session(_ session: WCSession, didReceiveApplicationContext context: [String: Any]) {
        receive(context)
    }

    #if os(iOS)
        func sessionWatchStateDidChange(_ session: WCSession) { listener.yield(.ready) }
        func sessionDidBecomeInactive(_ session: WCSession) {}
        func sessionDidDeactivate(_ session: WCSession) { session.activate() }
    #endif

    private var isActive: Bool { WCSession.default.activationState == .activated }

    private func receive(_ context: [String: Any]) {
        if let message = Self.message(in: context) { listener.yield(.message(message)) }
    }

    private static func message(in context: [String: Any]) -> Data? {
        guard let packed = context[key] as? NSData else { return nil }
        return try? packed.decompressed(using: .lzfse) as Data
    }
}
