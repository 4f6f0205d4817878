import AppCore
import DeviceHealth
import Foundation
import HealthCore
import HealthKit
import Observation
import Presentation
import PresentationUI
import Sharing
import SyncClient
import Walk

/// The parts of the iPhone app, and what sets each going.
@MainActor @Observable
final class PhoneModel {
    private static let timeBetweenWakes = 30 * Seconds.perMinute

    let apps: DeviceApps
    let preferences: PhonePreferences
    let recorder: WalkRecorder
    let reminders: Reminders
    let sync: SyncModel
    let presenter = SheetPresenter()

    private let sheets: SheetQueue
    private let requestWake: @MainActor (Date) -> Void
    @ObservationIgnored private var isInFront = false
    @ObservationIgnored private lazy var tellingNews = Chore { [weak self] in await self?.tellNews()
    }

    init(_ services: Phone.Services, health: HKHealthStore, in surroundings: Surroundings) {
        apps = DeviceApps(.phone, health: health, companion: services.companion, in: surroundings)
        preferences = PhonePreferences(in: surroundings)
        recorder = WalkRecorder(apps, locations: services.locations)
        reminders = Reminders(apps, preferences: preferences, notifier: services.notifier)
        sync = SyncModel(apps, secrets: services.secrets, link: services.server)
        sheets = SheetQueue(presenter: presenter)
        requestWake = services.requestWake
    }

    func start() {
        apps.afterRefresh = { [weak self] in try await self?.followFigures() }
        apps.start()
        Task { await sync.start() }
    }

    func stop() {
        apps.stop()
        sync.stop()
        recorder.stopListening()
        sheets.close()
    }

    func wake() async {
        requestNextWake()
        await apps.catchUp()
        guard !Task.isCancelled else { return }
        await sync.syncNow()
        // The server may have brought drinks.
        await apps.catchUp()
    }

    func comeToFront() async {
        isInFront = true
        do {
            try await sync.askHealthIfNeeded()
        } catch {
            apps.report(error)
        }
        sync.request()
        await apps.catchUpWithHistory()
    }

    func leaveFront() {
        isInFront = false
        requestNextWake()
    }

    func guideThroughMenu() async throws { try await apps.walk.guideThroughMenu(on: sheets) }

    /// Anyone can make such a link, so nothing goes anywhere until the person has seen where.
    func offerPairing(link: String) async throws {
        var offer = PairingOffer(code: try PairingCode(link: link))
        offer.groups = sync.pairing?.groups ?? SyncGroup.usual
        while case let groups = await sheets.interrupt(with: offer), !groups.isEmpty {
            do {
                return try await sync.pair(offer.code, groups: groups)
            } catch {
                // The first try fails while iOS asks about the local network.
                offer.groups = groups
                offer.problem = error.localizedDescription
            }
        }
    }

    private func followFigures() async throws {
        try preferences.load()
        try await recorder.recover()
        tellingNews.request()
        try await reminders.update()
        try await sync.requestIfDue()
    }

    private func tellNews() async {
        guard isInFront, preferences.choices.hasBegun else { return }
        do {
            try await apps.walk.askForGoal(through: sheets)
            try await apps.walk.celebrate(through: sheets)
        } catch {
            apps.report(error)
        }
    }

    private func requestNextWake() {
        guard sync.pairing != nil || reminders.isAnyOn else { return }
        requestWake(apps.surroundings.now() + Self.timeBetweenWakes)
    }
}
