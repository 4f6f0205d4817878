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
        let packed = try (message as NSData).compressed(using: .lzfse)
        try WCSession.default.updateApplicationContext([Self.key: packed])
    }

    func session(
        _ session: WCSession, activationDidCompleteWith activationState: WCSessionActivationState,
        error: (any Error)?
    ) {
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

    private func receive(_ context: [String: Any]) {
        guard let packed = context[Self.key] as? NSData,
            let message = try? packed.decompressed(using: .lzfse)
        else { return }
        listener.yield(.message(message as Data))
    }
}
