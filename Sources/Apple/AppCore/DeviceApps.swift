import Caffeine
import DeviceHealth
import Foundation
import HealthCore
import HealthKit
import Observation
import Phrasing
import SystemServices
import Walk

/// Walk and Caffeine on one device, kept current with Health, the clock and the other device.
@MainActor @Observable
package final class DeviceApps {
    package enum Kind: Sendable {
        case phone, watch
    }

    package let health: HKHealthStore
    package let surroundings: Surroundings
    package let walkLog: HealthKitWalkLog
    package let caffeineLog: HealthKitCaffeineLog
    package let walk: WalkModel
    package let caffeine: CaffeineModel

    package private(set) var audience: Audience
    /// Whether the models have been read once.
    package private(set) var isLoaded = false
    /// The workouts on foot, oldest first. A Watch lists none.
    package private(set) var walks: [WorkoutEntry] = []
    /// Why the figures may be out of date.
    package private(set) var problem: String?
    /// What else must follow the figures.
    @ObservationIgnored package var afterRefresh: @MainActor () async throws -> Void = {}

    private let kind: Kind
    private let companion: Companion
    private let changes = Broadcast()
    @ObservationIgnored private var observers: [HealthObserver] = []
    @ObservationIgnored private var loops: [Task<Void, Never>] = []
    @ObservationIgnored private var hasListedRoutes = false
    @ObservationIgnored private lazy var refreshing = Chore { [weak self] in await self?.refresh() }
    @ObservationIgnored private lazy var readingHistory = Chore { [weak self] in
        await self?.readHistory()
    }

    package init(
        _ kind: Kind, health: HKHealthStore, companion link: any CompanionLink,
        in surroundings: Surroundings
    ) {
        self.kind = kind
        self.health = health
        self.surroundings = surroundings
        walkLog = HealthKitWalkLog(
            health, in: surroundings, hasWholeHistory: kind == .phone, telling: changes)
        caffeineLog = HealthKitCaffeineLog(health, in: surroundings, telling: changes)
        walk = WalkModel(log: walkLog)
        caffeine = CaffeineModel(log: caffeineLog, clock: surroundings.now)
        companion = Companion(link, walk: walkLog, caffeine: caffeineLog)
        audience = Audience(language: surroundings.language, calendar: surroundings.calendar)
        surroundings.adopt(audience)
    }

    /// Call it at launch, since the system may have started the app for a change in Health.
    package func start() {
        let changes = changes.stream()
        loops = [
            Task { for await _ in changes { await catchUp() } },
            Task { await companion.listen { [weak self] in self?.report($0) } },
            Task {
                await observeHealth()
                repeat { await catchUp() } while await hasWaitedAMinute()
            },
        ]
    }

    package func stop() {
        for loop in loops { loop.cancel() }
        for observer in observers { observer.stop() }
    }

    /// Returns once the figures are as of now.
    package func catchUp() async { await refreshing.run() }

    /// The same, and then reads the older days and the routes at leisure.
    package func catchUpWithHistory() async {
        await catchUp()
        readingHistory.request()
    }

    /// Returns once the figures are as of the other device's latest message.
    package func catchUpWithCompanion() async {
        do {
            try await companion.takeLatestMessage()
        } catch {
            report(error)
        }
        await catchUp()
    }

    /// Shows Health's permission sheet, unless the person has answered it before.
    package func ask(for need: HealthNeed) async throws {
        guard await !health.hasAsked(for: need) else { return }
        try await health.ask(for: need)
        await observeHealth()
        await catchUpWithHistory()
    }

    /// Makes texts outside a view, such as a reminder's.
    package func speaking<Result>(_ body: () throws -> Result) rethrows -> Result {
        try Audience.$ofTask.withValue(audience, operation: body)
    }

    private func refresh() async {
        do {
            // This works on a locked device too.
            try await companion.tellNews()
            // A change that Health refuses must not keep the figures from following.
            let saving = await Task { try await caffeineLog.saveToHealth() }.result
            try await readAndPay()
            try await afterRefresh()
            try saving.get()
            problem = nil
        } catch {
            report(error)
        }
    }

    private func readAndPay() async throws {
        try await caffeine.refresh()
        if kind == .phone, !hasListedRoutes {
            // Without them, a recount would take back the coins for best efforts.
            try await walkLog.routes.list()
            hasListedRoutes = true
        }
        let audience = Audience(
            language: surroundings.language, calendar: surroundings.calendar,
            unit: await health.distanceUnit())
        if audience != self.audience {
            surroundings.adopt(audience)
            self.audience = audience
        }
        try await walk.refresh()
        isLoaded = true
    }

    private func readHistory() async {
        guard kind == .phone else { return }
        do {
            try await walkLog.days.countAllIfDue(at: surroundings.now(), in: walkLog.calendar())
            try await walkLog.routes.list()
            repeat {
                walks = await walkLog.routes.walks
            } while try await walkLog.routes.digestMore()
            await catchUp()
        } catch {
            report(error)
        }
    }

    /// A query fails whole for one type that has not been asked for, so each need has its own.
    private func observeHealth() async {
        let needs: [HealthNeed] =
            kind == .phone ? [.walking, .caffeine, .routes] : [.walking, .caffeine]
        if observers.isEmpty {
            observers = needs.map { _ in HealthObserver(health, in: surroundings) }
        }
        for (need, observer) in zip(needs, observers) {
            await observer.observe(need.reads) { [weak self] in
                await self?.catchUp()
                if need == .routes { self?.readingHistory.request() }
            }
        }
    }

    private func hasWaitedAMinute() async -> Bool {
        (try? await surroundings.sleep(Seconds.perMinute)) != nil
    }

    /// A locked device is no problem: nobody is looking, and the app catches up when it is opened.
    package func report(_ error: any Error) {
        guard !error.isDeviceLocked else { return }
        problem = speaking { say(message: error.localizedDescription) }
    }
}
