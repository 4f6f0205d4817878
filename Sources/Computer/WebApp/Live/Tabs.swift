import GenkiImport
import JSONText

/// The open tabs. It tells them when the store changes and how their imports go.
@MainActor
final class Tabs {
    private let store: HealthStore
    /// Oldest first.
    private var open: [Tab] = []
    private(set) var importsRunning = 0
    private lazy var announcer = Announcer(store: store, tabs: self)

    init(store: HealthStore) { self.store = store }

    subscript(id: String?) -> Tab? { open.last { $0.id == id } }

    var newestWantingNews: Tab? { open.last(where: \.wantsNews) }

    func greet(_ tab: Tab?) {
        tab?.wantsNews = true
        announcer.checkForNews()
    }

    /// Runs until the tab closes, which frees its queue.
    /// - Parameter environment: Gives the tab's present environment, or nil once it is signed out.
    func serve(_ tab: Tab, environment: () async -> Environment?) async {
        var updates = store.commitsAndMinutes().makeAsyncIterator()
        open.append(tab)
        while let present = await environment() {
            tab.environment = present
            tab.send("change")
            announcer.checkForNews()
            guard await updates.next(isolation: #isolation) != nil else { break }
        }
        open.removeAll { $0 === tab }
        tab.sheets.close()
        announcer.checkForNews()
    }

    func sendAll(to link: Link) {
        for tab in open {
            tab.go(to: link)
        }
    }

    /// The import goes on if its tab closes, and its summary then goes to another.
    func runImport(_ input: ImportInput, from origin: Tab?) {
        importsRunning += 1
        Task {
            do {
                let report = try await importShowingProgress(input, from: origin)
                await audience(for: origin)?.sheets.present(ImportSummary(report: report))
            } catch {
                audience(for: origin)?.report(error)
            }
            importsRunning -= 1
            announcer.checkForNews()
        }
    }

    private func importShowingProgress(_ input: ImportInput, from origin: Tab?) async throws
        -> ImportReport
    {
        let fractions = AsyncStream.makeStream(
            of: Double.self, bufferingPolicy: .bufferingNewest(1))
        let importing = Task { [store] in
            defer { fractions.continuation.finish() }
            var options = ImportOptions()
            options.limits = .ofUploads
            return try await store.importFile(input, options: options) {
                fractions.continuation.yield($0.fraction ?? 0)
            }
        }
        var shownPercent: Int?
        for await fraction in fractions.stream {
            let percent = Int(fraction * 100)
            guard percent != shownPercent else { continue }
            shownPercent = percent
            audience(for: origin)?.send("progress", ["fraction": fraction])
        }
        audience(for: origin)?.send("imported")
        return try await importing.value
    }

    private func audience(for origin: Tab?) -> Tab? {
        open.first { $0 === origin } ?? open.last
    }
}
