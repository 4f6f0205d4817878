import GenkiStore
import Preferences
import Walk
import WalkStorage

/// Brings the welcome, clients' requests and Walk's news to the newest tab.
///
/// Only one tab gets them, so nothing is shown twice. What it closes on unseen passes to the next.
@MainActor
final class Announcer {
    private let store: HealthStore
    private weak let tabs: Tabs?
    private var isRunning = false
    private var mayHaveNews = false
    /// Requests that the person closed without an answer. They stay in Settings.
    private var postponed: Set<AuthorizationRequest> = []

    init(store: HealthStore, tabs: Tabs) {
        self.store = store
        self.tabs = tabs
    }

    func checkForNews() {
        mayHaveNews = true
        guard !isRunning else { return }
        isRunning = true
        Task {
            while mayHaveNews, !isImporting, let tab = tabs?.newestWantingNews {
                mayHaveNews = false
                await announce(in: tab)
            }
            isRunning = false
        }
    }

    /// An import's summary comes before the coins that it earned.
    private var isImporting: Bool { tabs?.importsRunning != 0 }

    private func announce(in tab: Tab) async {
        do {
            try await welcomeIfNew(in: tab)
            try await askForPermissions(in: tab)
            try await showWalkNews(in: tab)
        } catch let error as HealthError where error.code == .busy {
            // The other writer's commit will bring us back.
        } catch {
            tab.report(error)
        }
    }

    private func welcomeIfNew(in tab: Tab) async throws {
        let isNew = try await store.read {
            try $0.sources().isEmpty && !$0.webPreferences().wasWelcomed
        }
        guard isNew, await tab.sheets.outcome(of: Welcome()).wasSeen else { return }
        try await store.write { try $0.updateWebPreferences { $0.wasWelcomed = true } }
    }

    private func askForPermissions(in tab: Tab) async throws {
        for client in try await store.clients() where !client.pending.isEmpty {
            let request = AuthorizationRequest(
                client: client.name, purpose: client.purpose, permissions: client.pending)
            guard !postponed.contains(request) else { continue }
            switch await tab.sheets.outcome(of: PermissionSheet(request: request)) {
            case .answered(let granted):
                let refused = request.permissions.subtracting(granted)
                try await store.write {
                    try $0.answer(granting: granted, refusing: refused, to: client.name)
                }
            case .closed:
                postponed.insert(request)
            case .withdrawn:
                mayHaveNews = true
            }
        }
    }

    private func showWalkNews(in tab: Tab) async throws {
        let walk = try await WalkModel.loaded(from: store)
        guard !isImporting else { return }
        try await walk.askForGoal(through: tab.sheets)
        try await walk.celebrate(through: tab.sheets)
        // An urgent error took a sheet down, and it is owed another turn.
        if walk.hasNews || walk.shouldAskForGoal {
            mayHaveNews = true
        }
    }
}
