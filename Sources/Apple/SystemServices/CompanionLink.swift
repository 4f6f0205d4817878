import Foundation

/// The way between a phone and its Watch.
public protocol CompanionLink: Sendable {
    /// What happens on the link. It has one listener.
    var events: AsyncStream<CompanionEvent> { get }
    /// Leaves a message for when the two next meet, in the place of any that still waits.
    func send(_ message: Data) throws
    /// Waits for what is on its way, and gives the other device's latest message.
    func latestMessage() async throws -> Data?
}

/// Something that happened on a ``CompanionLink``.
public enum CompanionEvent: Sendable {
    /// The link can take messages, perhaps for a new Watch.
    case ready
    /// The other device's latest message.
    case message(Data)
}
