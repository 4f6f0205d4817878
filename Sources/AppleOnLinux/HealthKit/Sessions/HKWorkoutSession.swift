import GenkiStore
import Synchronization

public enum HKWorkoutSessionState: Int, Sendable {
    case notStarted = 1
    case running, ended, paused, prepared, stopped
}

/// The states of a workout, without sensors. A call takes effect after it returns, if the state
/// then allows it.
public final class HKWorkoutSession: NSObject, @unchecked Sendable {
    private struct Status: @unchecked Sendable {
        var state = HKWorkoutSessionState.notStarted
        var start: Date?
        var end: Date?
        var builder: HKLiveWorkoutBuilder?
        weak var delegate: (any HKWorkoutSessionDelegate)?
    }

    private let app: HealthApp
    private let store: HealthStore
    private let configuration: HKWorkoutConfiguration
    private let status = Mutex(Status())

    public init(
        healthStore: HKHealthStore, configuration workoutConfiguration: HKWorkoutConfiguration
    ) throws {
        app = healthStore.app
        store = try app.store()
        configuration = workoutConfiguration.duplicate()
    }

    public var workoutConfiguration: HKWorkoutConfiguration { configuration.duplicate() }
    public var state: HKWorkoutSessionState { status.withLock { $0.state } }
    public var startDate: Date? { status.withLock { $0.start } }
    public var endDate: Date? { status.withLock { $0.end } }

    public var delegate: (any HKWorkoutSessionDelegate)? {
        get { status.withLock { $0 }.delegate }
        set { status.withLock { $0.delegate = newValue } }
    }

    public func associatedWorkoutBuilder() -> HKLiveWorkoutBuilder {
        status.withLock { status in
            let builder = status.builder ?? HKLiveWorkoutBuilder(for: self, app: app, store: store)
            status.builder = builder
            return builder
        }
    }

    public func prepare() { request(.prepared, from: [.notStarted]) }
    public func startActivity(with date: Date?) {
        request(.running, from: [.notStarted, .prepared], at: date)
    }
    public func pause() { request(.paused, from: [.running], generating: .pause) }
    public func resume() { request(.running, from: [.paused], generating: .resume) }
    public func stopActivity(with date: Date?) {
        request(.stopped, from: [.running, .paused], at: date)
    }
    public func end() { request(.ended, from: [.prepared, .running, .paused, .stopped]) }

    private func request(
        _ new: HKWorkoutSessionState, from allowed: Set<HKWorkoutSessionState>,
        at date: Date? = nil,
        generating eventType: HKWorkoutEventType? = nil
    ) {
        let now = store.now
        let coordinator = app.phone.sessions
        coordinator.calls.add { [self] in
            guard allowed.contains(state) else { return }
            if new == .running, startDate == nil {
                let earlier = coordinator.replaceLatest(with: self)
                earlier?.giveWay(at: now)
            }
            change(to: new, at: date ?? now)
            guard let eventType else { return }
            let event = HKWorkoutEvent(type: eventType, date: now)
            notifyDelegate { $0.workoutSession(self, didGenerate: event) }
            let builder = status.withLock { $0.builder }
            builder?.receive(event)
        }
    }

    private func giveWay(at date: Date) {
        guard state != .ended else { return }
        let error = HKError(
            .errorAnotherWorkoutSessionStarted, "Another workout session has started.")
        notifyDelegate { $0.workoutSession(self, didFailWithError: error) }
        change(to: .ended, at: date)
    }

    private func change(to new: HKWorkoutSessionState, at date: Date) {
        let old = state
        status.withLock { status in
            status.state = new
            if new == .running { status.start = status.start ?? date }
            if new == .stopped || new == .ended, status.start != nil {
                status.end = status.end ?? date
            }
        }
        notifyDelegate { $0.workoutSession(self, didChangeTo: new, from: old, date: date) }
    }

    private func notifyDelegate(_ call: @escaping @Sendable (any HKWorkoutSessionDelegate) -> Void)
    {
        app.phone.sessions.callDelegate(of: app) {
            if let delegate = self.delegate { call(delegate) }
        }
    }
}
