import GenkiStore
import Preferences

/// The choices that a person makes from a list: how pages look, sources' order, clients' rights.
package struct SettingsOverview: Sendable {
    package let preferences: WebPreferences
    package let sources: [SourceInventory]
    package let clients: [ClientRecord]

    package init(sources: [SourceInventory], clients: [ClientRecord]) {
        preferences = WebPreferences()
        self.sources = sources
        self.clients = clients
    }

    @Sendable package init(from snapshot: Snapshot) throws {
        preferences = try snapshot.webPreferences()
        sources = try snapshot.sources()
        clients = try snapshot.clients()
    }
}
