import AppCore
import DeviceHealth
import Foundation
import HealthCore
import Observation
import Sharing
import SyncClient
import SystemServices

@MainActor
protocol SyncControl {
    var pairing: Pairing? { get }
    var status: Syncer.Status { get }
    /// How many entries the running sync has sent; nil while none runs.
    var sentSoFar: Int? { get }
    /// Why the last sync failed.
    var problem: String? { get }

    func syncNow() async
    func choose(_ groups: Set<SyncGroup>) async throws
    func unpair() throws
}

/// Decides when to sync, and tells how it went.
@MainActor @Observable
final class SyncModel: SyncControl {
    /// Only a sync finds out about the server's drinks, or that it can be reached again.
    private static let longestWait = 5 * Seconds.perMinute

    private(set) var pairing: Pairing?
    private(set) var status = Syncer.Status()
    private(set) var sentSoFar: Int?
    private(set) var problem: String?

    private let apps: DeviceApps
    private let secrets: any SecretStore
    private let syncer: Syncer
    private let observer: HealthObserver
    @ObservationIgnored private var lastBegun = Date.distantPast
    @ObservationIgnored private var running: Task<Void, any Error>?
    @ObservationIgnored private lazy var syncing = Chore { [weak self] in await self?.sync() }

    init(_ apps: DeviceApps, secrets: any SecretStore, link: any ServerLink) {
        self.apps = apps
        self.secrets = secrets
        syncer = Syncer(
            apps.health, walk: apps.walkLog, caffeine: apps.caffeineLog, link: link,
            in: apps.surroundings)
        observer = HealthObserver(apps.health, in: apps.surroundings)
    }

    /// Takes up the pairing that the Keychain has. That fails before the first unlock, so each sync
    /// tries again.
    func start() async {
        do {
            guard pairing == nil, let stored = try Pairing(in: secrets) else { return }
            try await follow(stored)
        } catch {
            problem = error.localizedDescription
        }
    }

    func stop() {
        running?.cancel()
        observer.stop()
    }

    func pair(_ code: PairingCode, groups: Set<SyncGroup>) async throws {
        try await syncer.check(code)
        try await adopt(Pairing(code: code, groups: groups))
    }

    func choose(_ groups: Set<SyncGroup>) async throws {
        guard var pairing else { return }
        pairing.groups = groups
        try await adopt(pairing)
    }

    func unpair() throws {
        try Pairing.remove(from: secrets)
        stop()
        pairing = nil
        problem = nil
    }

    /// iOS cancels it when the time that it granted is over.
    func syncNow() async {
        await withTaskCancellationHandler {
            await syncing.run()
        } onCancel: {
            Task { @MainActor in self.running?.cancel() }
        }
    }

    /// Health forgets its permissions with the app, while the Keychain keeps the pairing. Or the
    /// person has closed Health's sheet. Either way a sync would find nothing, and call that done.
    func askHealthIfNeeded() async throws {
        await start()
        guard let pairing, !pairing.groups.isEmpty,
            await !apps.health.hasAsked(for: pairing.groups.need)
        else { return }
        try await adopt(pairing)
    }

    func request() { syncing.request() }

    func requestIfDue() async throws {
        guard let pairing, running == nil else { return }
        let hasNews = try await syncer.hasNews(for: pairing)
        if hasWaited || (hasNews && problem == nil) { request() }
    }

    private var hasWaited: Bool { apps.surroundings.now() >= lastBegun + Self.longestWait }

    /// Away from home, each change would otherwise be another try in vain.
    private func followHealth() async {
        if problem == nil || hasWaited { await syncNow() }
    }

    private func adopt(_ pairing: Pairing) async throws {
        // What the person has just turned off must not go on leaving.
        stop()
        try pairing.write(to: secrets)
        self.pairing = pairing
        if !pairing.groups.isEmpty { try await apps.ask(for: pairing.groups.need) }
        try await follow(pairing)
    }

    private func follow(_ pairing: Pairing) async throws {
        status = try syncer.status(of: pairing)
        self.pairing = pairing
        request()
        guard !pairing.groups.isEmpty else { return }
        await observer.observe(pairing.groups.need.reads) { [weak self] in
            await self?.followHealth()
        }
    }

    private func sync() async {
        await start()
        guard let pairing else { return }
        lastBegun = apps.surroundings.now()
        sentSoFar = 0
        let task = Task { [syncer] in
            try await syncer.sync(pairing) { count in await self.count(count) }
        }
        running = task
        do {
            try await task.value
            status = try syncer.status(of: pairing)
            problem = nil
        } catch {
            if !task.isCancelled, !error.isDeviceLocked { problem = error.localizedDescription }
        }
        running = nil
        sentSoFar = nil
    }

    private func count(_ entries: Int) { sentSoFar? += entries }
}
