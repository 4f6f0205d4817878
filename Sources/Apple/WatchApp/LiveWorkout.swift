import AppCore
import CoreLocation
import DeviceHealth
import Foundation
import HealthKit
import Observation
import Screens
import SystemServices
import Walk

/// A walk or a run that the Watch's sensors record.
///
/// The session decides what state it is in, since the Watch's buttons and other apps change it too.
@MainActor @Observable
final class LiveWorkout: WorkoutRecorder {
    private(set) var phase = WorkoutPhase.idle
    private(set) var meters = 0.0
    private(set) var heartRate: Double?
    private(set) var notice: WorkoutNotice?

    private let apps: DeviceApps
    private let locations: any LocationSource
    @ObservationIgnored private var session: HKWorkoutSession?
    @ObservationIgnored private var builder: HKLiveWorkoutBuilder?
    @ObservationIgnored private var relay: WorkoutRelay?
    @ObservationIgnored private var locating: Task<Void, Never>?

    init(_ apps: DeviceApps, locations: any LocationSource) {
        self.apps = apps
        self.locations = locations
    }

    var elapsed: TimeInterval { builder?.elapsedTime(at: now) ?? 0 }
    private var now: Date { apps.surroundings.now() }

    func start(_ gait: Gait) async throws {
        try await apps.ask(for: .recording.and(.sensors).and(.routes))
        try apps.health.requireSavingWorkouts()
        guard session == nil else { return }
        let configuration = HKWorkoutConfiguration()
        configuration.activityType = gait == .running ? .running : .walking
        configuration.locationType = .outdoor
        let session = try HKWorkoutSession(healthStore: apps.health, configuration: configuration)
        let builder = session.associatedWorkoutBuilder()
        builder.dataSource = HKLiveWorkoutDataSource(
            healthStore: apps.health, workoutConfiguration: configuration)
        let relay = WorkoutRelay()
        session.delegate = relay
        builder.delegate = relay
        self.session = session
        self.builder = builder
        self.relay = relay
        notice = nil

        let start = now
        session.startActivity(with: start)
        do {
            try await builder.beginCollection(at: start)
        } catch {
            discard()
            throw error
        }
        Task { for await event in relay.events { await handle(event) } }
        locating = Task { await recordRoute(in: builder) }
    }

    func pause() { session?.pause() }
    func resume() { session?.resume() }
    func end() { session?.stopActivity(with: now) }

    func discard() {
        builder?.discardWorkout()
        close()
    }

    private func handle(_ event: WorkoutRelay.Event) async {
        guard session != nil else { return }
        switch event {
        case .running: phase = .running
        case .paused: phase = .paused
        case .stopped(let date): await save(endingAt: date)
        case .collected: readFigures()
        case .failed(let cause): notice = .failed(cause)
        }
    }

    private func readFigures() {
        let distance = builder?.statistics(for: HKQuantityType(.distanceWalkingRunning))
        let pulse = builder?.statistics(for: HKQuantityType(.heartRate))
        meters = distance?.sumQuantity()?.doubleValue(for: .meter()) ?? 0
        heartRate = pulse?.mostRecentQuantity()?.doubleValue(
            for: .count().unitDivided(by: .minute()))
    }

    private func recordRoute(in builder: HKLiveWorkoutBuilder) async {
        for await event in locations.events() {
            guard case .location(let location) = event else {
                notice = .noLocation
                continue
            }
            guard location.isGoodForRoute, phase == .running else { continue }
            do {
                try await apps.health.add([location], to: builder)
            } catch {
                notice = .failed(error.localizedDescription)
            }
        }
    }

    private func save(endingAt end: Date) async {
        guard let builder else { return }
        phase = .saving
        locating?.cancel()
        await locating?.value
        do {
            try await builder.endCollection(at: end)
            readFigures()
            let saved = WorkoutNotice.saved(meters: meters, time: builder.elapsedTime(at: end))
            _ = try await builder.finishWorkout()
            notice = saved
        } catch {
            notice = .failed(error.localizedDescription)
        }
        close()
    }

    private func close() {
        locating?.cancel()
        relay.take()?.finish()
        session.take()?.end()
        builder = nil
        phase = .idle
        meters = 0
        heartRate = nil
    }
}
