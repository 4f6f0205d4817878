import Foundation

/// Server-sent events on their way to one client. All state is guarded by `condition`.
package final class EventStream: @unchecked Sendable {
    /// A client that falls this many bytes behind is dropped, and reconnects. One event may be
    /// larger, if the sender waits until it is taken.
    private static let backlogLimit = 256 << 10
    /// Only writing shows that a client has gone, so a stream that is quiet this long gets a
    /// comment.
    private static let longestSilence: TimeInterval = 0.5
    private static let comment = ":\n\n"
    private static let reconnectAfterASecond = "retry: 1000\n\n"

    private let condition = NSCondition()
    private var backlog = ArraySlice(reconnectAfterASecond.utf8)
    private var isFinished = false

    package init() {}

    /// The data must be one line.
    package func send(_ event: String, data: String = "{}", id: String? = nil) {
        var message = "event: \(event)\n"
        if let id {
            message += "id: \(id)\n"
        }
        message += "data: \(data)\n\n"
        condition.withLock {
            guard !isFinished else { return }
            if backlog.count > Self.backlogLimit {
                backlog = []
                isFinished = true
            } else {
                backlog += message.utf8
            }
            condition.signal()
        }
    }

    /// Whether the client has taken what was sent, so that a sender can hold back.
    package var isDrained: Bool { condition.withLock { backlog.isEmpty } }

    package func finish() {
        condition.withLock {
            isFinished = true
            condition.signal()
        }
    }

    /// Waits for bytes; nil at the end.
    package func take(atMost count: Int) -> ArraySlice<UInt8>? {
        condition.withLock {
            if isIdle {
                _ = condition.wait(until: Date() + Self.longestSilence)
            }
            if isIdle {
                backlog = ArraySlice(Self.comment.utf8)
            }
            guard !backlog.isEmpty else { return nil }
            let taken = backlog.prefix(count)
            // An empty slice would keep its whole buffer alive.
            backlog = backlog.count > count ? backlog.dropFirst(count) : []
            return taken
        }
    }

    private var isIdle: Bool { backlog.isEmpty && !isFinished }
}
