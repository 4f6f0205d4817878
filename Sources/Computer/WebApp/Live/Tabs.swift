import Foundation
import GenkiImport
import HTTPServer
import JSONText
import Preferences
import Synchronization
import Walk
import WalkStorage

/// The open tabs. It tells them when the store changes, and brings news to one of them at a time.
@MainActor
final class Tabs {
    private let store: HealthStore
    private var open: [(id: String, tab: Tab)] = []
    private var importsRunning = 0
    private var isAnnouncing = false
    private var hasMoreToCheck = false
    /// Requests that the person closed without an answer. They stay in Settings.
    private var postponed: Set<AuthorizationRequest> = []

    init(store: HealthStore) { self.store = store }

    subscript(id: String?) -> Tab? { open.last { $0.id == id }?.tab }

    /// Runs until the tab closes, which frees its queue.
    /// - Parameter refresh: Gives the tab's present environment, or nil once it is signed out.
    func serve(_ tab: Tab, id: String, refresh: () async -> Environment?) async {
        var updates = store.commitsAndMinutes().makeAsyncIterator()
        open.append((id, tab))
        repeat {
            guard let environment = await refresh() else { break }
            tab.environment = environment
            tab.send("change")
            announce()
        } while await updates.next(isolation: #isolation) != nil
        open.removeAll { $0.tab === tab }
        tab.sheets.close()
        announce()
    }

    func sendAll(to link: Link) { for (_, tab) in open { tab.go(to: link) } }

    /// The import goes on if its tab closes, and its summary then goes to another.
    func runImport(_ input: ImportInput, in origin: Tab?) {
        importsRunning += 1
        let (fractions, progress) = AsyncStream.makeStream(
            of: Double.self, bufferingPolicy: .bufferingNewest(1))
        var tab: Tab? { (open.first { $0.tab === origin } ?? open.last)?.tab }
        let relay = Task {
            var percent = -1
            for await fraction in fractions where Int(fraction * 100) != percent {
                percent = Int(fraction * 100)
                tab?.send("progress", ["fraction": fraction])
            }
        }
        Task {
            var outcome: Result<ImportReport, any Error>
            do {
                outcome = .success(
                    try await store.importFile(input) { progress.yield($0.fraction ?? 0) })
            } catch {
                outcome = .failure(error)
            }
            progress.finish()
            await relay.value
            tab?.send("imported")
            switch outcome {
            case .success(let report): await tab?.sheets.present(ImportSummary(report: report))
            case .failure(let error): tab?.report(error)
            }
            importsRunning -= 1
            announce()
        }
    }

    /// Only one tab gets the news, so nothing is shown twice. What it closes on unseen passes to the next.
    private func announce() {
        hasMoreToCheck = true
        guard !isAnnouncing else { return }
        isAnnouncing = true
        Task {
            while hasMoreToCheck, importsRunning == 0, let tab = open.last?.tab {
                hasMoreToCheck = false
                // A busy store will say so again at its next commit.
                do { try await announce(in: tab) } catch {
                    if (error as? HealthError)?.code != .busy { tab.report(error) }
                }
            }
            isAnnouncing = false
        }
    }

    private func announce(in tab: Tab) async throws {
        let (isNew, clients) = try await store.read {
            (try $0.sources().isEmpty && !Preferences($0).wasWelcomed, try $0.clients())
        }
        if isNew, await tab.sheets.outcome(of: Welcome()).wasSeen {
            try await store.write(Preferences.noteWelcome)
        }
        for client in clients where !client.pending.isEmpty {
            let request = AuthorizationRequest(
                client: client.name, purpose: client.purpose, permissions: client.pending)
            guard !postponed.contains(request) else { continue }
            switch await tab.sheets.outcome(of: PermissionSheet(request: request)) {
            case .answered(let granted):
                try await store.write {
                    try $0.answer(
                        granting: granted, refusing: request.permissions.subtracting(granted),
                        to: request.client)
                }
            case .closed: postponed.insert(request)
            case .withdrawn: hasMoreToCheck = true
            }
        }
        let walk = WalkModel(log: StoreWalkLog(store))
        try await walk.refresh()
        guard importsRunning == 0 else { return }
        try await walk.askForGoal(through: tab.sheets)
        try await walk.celebrate(through: tab.sheets)
        // An urgent error took a sheet down, and it is owed another turn.
        if walk.hasNews || (walk.needsGoal && !walk.history.days.isEmpty) { hasMoreToCheck = true }
    }
}
