import Foundation

/// Notifications that the phone itself shows at set times.
public protocol Notifier: Sendable {
    /// Whether the person allows them. Only the first call asks.
    func askPermission() async throws -> Bool
    /// Puts these in the place of all that are still to come.
    func schedule(_ reminders: [Reminder]) async throws
}

/// One notification.
public struct Reminder: Equatable, Sendable {
    /// When it is due.
    public let date: Date
    /// Its first line.
    public let title: String
    /// The rest.
    public let text: String

    package init(at date: Date, title: String, text: String) {
        self.date = date
        self.title = title
        self.text = text
    }
}
