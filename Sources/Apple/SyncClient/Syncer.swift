import DeviceHealth
import Foundation
import HealthCore
import HealthKit
import Sharing
import SystemServices

/// Sends Health's changes to the person's server, and brings back its coins, settings and drinks.
///
/// Health is the outbox: an anchor moves only after the server has answered, and a page that comes
/// twice is harmless. So a sync may be cut off anywhere. Run only one at a time.
package struct Syncer: Sendable {
    package struct Status: Equatable, Sendable {
        /// When the server last had everything.
        package var lastFinished: Date?
        /// The server's word on an entry that it skipped.
        package var warning: String?

        package init(lastFinished: Date? = nil, warning: String? = nil) {
            self.lastFinished = lastFinished
            self.warning = warning
        }
    }

    package var pageCapacity = Page.capacity
    private let health: HKHealthStore
    private let drinks: HealthKitDrinks
    private let walk: HealthKitWalkLog
    private let caffeine: HealthKitCaffeineLog
    private let link: any ServerLink
    private let surroundings: Surroundings
    private let state: StateFile<SyncProgress>

    package init(
        _ health: HKHealthStore, walk: HealthKitWalkLog, caffeine: HealthKitCaffeineLog,
        link: any ServerLink, in surroundings: Surroundings
    ) {
        self.health = health
        self.walk = walk
        self.caffeine = caffeine
        self.link = link
        self.surroundings = surroundings
        drinks = HealthKitDrinks(health)
        state = StateFile(
            surroundings.stateFolder.appending(path: "sync.json"), initial: SyncProgress())
    }

    package func status(of pairing: Pairing) throws -> Status {
        let progress = try progress(of: pairing)
        return Status(lastFinished: progress.lastFinished, warning: progress.warning)
    }

    /// Whether the server lacks a change of coins or settings.
    package func hasNews(for pairing: Pairing) async throws -> Bool {
        try await SharedApps(walk: walk, caffeine: caffeine).version()
            != progress(of: pairing).sharedVersion
    }

    /// Tries a code with a page that holds nothing.
    package func check(_ code: PairingCode) async throws {
        let nothing = try Page().body(greeting: SyncGreeting())
        _ = try await ServerConnection(code: code, link: link).post(nothing)
    }

    /// Sends pages until the server has everything.
    /// - Parameter didSend: Hears how many entries each page had.
    package func sync(_ pairing: Pairing, didSend: @Sendable (Int) async -> Void = { _ in })
        async throws
    {
        var progress = try progress(of: pairing)
        repeat {
            // The first page only greets, to learn which drinks the server has.
            if !progress.hasGreeted {
                progress = try await send(Page(), meaning: progress, to: pairing)
            }
            progress = try await sendChanges(after: progress, to: pairing, didSend: didSend)
        } while !progress.hasGreeted || !progress.wantedTotals.isEmpty
        progress.lastFinished = surroundings.now()
        try state.update { $0 = progress }
    }

    /// Stops early where the server turns out to have been restored.
    private func sendChanges(
        after start: SyncProgress, to pairing: Pairing, didSend: @Sendable (Int) async -> Void
    ) async throws -> SyncProgress {
        var maker = PageMaker(
            health, in: surroundings, of: pairing.groups.types, after: start,
            capacity: pageCapacity, withoutServersDrinks: withoutServersDrinks)
        try await maker.fillPage()
        var progress = start
        progress.wantedTotals = []
        while true {
            try Task.checkCancellation()
            let current = maker
            // Health is read for the next page while the server works on this one.
            async let next = current.advanced()
            progress.position = maker.position
            progress = try await send(maker.page, meaning: progress, to: pairing)
            await didSend(maker.page.size)
            guard progress.hasGreeted, let following = try await next else { return progress }
            maker = following
        }
    }

    private func withoutServersDrinks(_ samples: [HKSample]) throws -> [HKSample] {
        let fromServer = try caffeine.drinksFromServer()
        return samples.filter { !(drinks.ownID(of: $0).map(fromServer.contains) ?? false) }
    }

    /// - Returns: The progress with what the answer adds to it, which is now on disk.
    private func send(_ page: Page, meaning progress: SyncProgress, to pairing: Pairing)
        async throws -> SyncProgress
    {
        let after = try await exchange(page, meaning: progress, with: pairing)
        try state.update { $0 = after }
        return after
    }

    private func exchange(_ page: Page, meaning progress: SyncProgress, with pairing: Pairing)
        async throws -> SyncProgress
    {
        var progress = progress
        let shared = try await SharedApps(walk: walk, caffeine: caffeine)
        let version = try shared.version()
        var greeting = progress.greeting
        greeting.shared = version == progress.sharedVersion ? nil : shared

        let connection = ServerConnection(code: pairing.code, link: link)
        let receipt = try await connection.post(page.body(greeting: greeting))
        let answer = receipt.app
        try await answer.shared?.merge(intoWalk: walk, caffeine: caffeine)
        try await adoptDrinks(of: answer, isKnownServer: greeting.store != nil)
        guard !answer.startsAgain else {
            return progress.startingAgain(with: pairing, at: surroundings.now())
        }
        progress.greeting.store = answer.store
        progress.greeting.version = answer.version
        progress.sharedVersion = version
        progress.wantedTotals.formUnion(answer.wantedTotals)
        if receipt.skipped > 0 { progress.warning = receipt.warnings.first }
        return progress
    }

    private func adoptDrinks(of answer: SyncAnswer, isKnownServer: Bool) async throws {
        guard let listed = answer.drinks else { return }
        // A day less, since the two clocks differ.
        let since = surroundings.now() - (SyncAnswer.daysOfDrinks - 1) * Seconds.perDay
        let isComplete = isKnownServer && !answer.startsAgain
        try await caffeine.adopt(serversDrinks: listed, completeSince: isComplete ? since : nil)
    }

    private func progress(of pairing: Pairing) throws -> SyncProgress {
        let stored = try state.read()
        return stored.pairing == pairing.id
            ? stored : SyncProgress(of: pairing, at: surroundings.now())
    }
}
