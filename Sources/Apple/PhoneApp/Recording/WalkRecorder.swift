import AppCore
import CoreLocation
import DeviceHealth
import Foundation
import HealthCore
import Observation
import Screens
import SystemServices
import Walk

/// Records a walk or a run by the phone's location.
///
/// Everything goes to a journal first, which stays until Health has the workout.
@MainActor @Observable
final class WalkRecorder: WorkoutRecorder {
    private(set) var notice: WorkoutNotice?
    /// A phone has no such sensor.
    let heartRate: Double? = nil

    private var recording: Recording?
    private var isSaving = false
    private let apps: DeviceApps
    private let locations: any LocationSource
    private let journal: Journal
    @ObservationIgnored private var hasReadJournal = false
    @ObservationIgnored private var listening: Task<Void, Never>?

    init(_ apps: DeviceApps, locations: any LocationSource) {
        self.apps = apps
        self.locations = locations
        journal = Journal(url: apps.surroundings.stateFolder.appending(path: "recording.jsonl"))
    }

    var phase: WorkoutPhase {
        guard let recording else { return .idle }
        if isSaving { return .saving }
        return recording.movingSince == nil ? .paused : .running
    }

    var elapsed: TimeInterval { recording?.elapsed(at: now) ?? 0 }
    var meters: Double { recording?.meters ?? 0 }
    private var now: Date { apps.surroundings.now() }

    /// Takes up a recording that the app's end left behind. Only the first call does anything.
    func recover() async throws {
        guard !hasReadJournal else { return }
        recording = Recording(try journal.entries())
        hasReadJournal = true
        guard let recording else { return }
        if recording.hasEnded {
            try await end()
        } else if recording.movingSince != nil {
            try note(.pause(at: recording.lastSign))
            notice = .interrupted
        }
    }

    func start(_ gait: Gait) async throws {
        try await recover()
        try await apps.ask(for: .recording.and(.routes))
        // Better now than after an hour's walk.
        try apps.health.requireSavingWorkouts()
        guard recording == nil else { return }
        let start = Recording.Entry.start(id: UUID(), isRun: gait == .running, at: now)
        try journal.begin(with: start)
        recording = Recording([start])
        listen()
    }

    func pause() throws {
        try note(.pause(at: now))
        stopListening()
    }

    func resume() throws {
        try note(.resume(at: now))
        listen()
    }

    func end() async throws {
        guard recording != nil, !isSaving else { return }
        try pause()
        try note(.end)
        guard let workout = recording?.workout else { return }
        isSaving = true
        defer { isSaving = false }
        try await apps.walkLog.save(workout)
        let saved = WorkoutNotice.saved(meters: meters, time: elapsed)
        try discard()
        notice = saved
    }

    func discard() throws {
        stopListening()
        try journal.remove()
        recording = nil
        notice = nil
    }

    func stopListening() { listening.take()?.cancel() }

    private func listen() {
        stopListening()
        notice = nil
        let events = locations.events()
        listening = Task {
            for await event in events { handle(event) }
        }
    }

    private func handle(_ event: LocationEvent) {
        guard case .location(let location) = event else {
            notice = .noLocation
            return
        }
        guard location.isGoodForRoute, phase == .running else { return }
        let point = RoutePoint(location)
        do {
            try note(
                .location(
                    latitude: point.latitude, longitude: point.longitude, altitude: point.altitude,
                    accuracy: location.horizontalAccuracy, at: point.date))
        } catch {
            notice = .failed(error.localizedDescription)
        }
    }

    /// A full disk stops the journal, but not the recording.
    private func note(_ entry: Recording.Entry) throws {
        recording?.add(entry)
        try journal.append(entry)
    }
}
