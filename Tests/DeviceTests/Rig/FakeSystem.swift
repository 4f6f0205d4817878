import CoreLocation
import Foundation
import HealthCore
import Observation
import Synchronization
import SystemServices

final class FakeKeychain: SecretStore {
    private let secrets = Mutex<[String: Data]>([:])

    func secret(named name: String) -> Data? { secrets.withLock { $0[name] } }
    func setSecret(_ secret: Data?, named name: String) { secrets.withLock { $0[name] = secret } }
}

/// The radio between a phone and a Watch. Like WatchConnectivity, it keeps each one's latest message.
final class FakeRadio: Sendable {
    enum Side { case phone, watch }

    private struct State {
        var isInRange = true
        var listeners: [Side: AsyncStream<CompanionEvent>.Continuation] = [:]
        var waiting: [Side: Data] = [:]
        var latest: [Side: Data] = [:]
        var messageCount = 0
    }

    private struct End: CompanionLink {
        let radio: FakeRadio
        let other: Side
        let events: AsyncStream<CompanionEvent>

        func send(_ message: Data) {
            radio.change {
                $0.waiting[other] = message
                $0.latest[other] = message
                $0.messageCount += 1
            }
        }

        /// It comes also where no event tells of it.
        func latestMessage() -> Data? {
            radio.state.withLock { $0.latest[other == .phone ? .watch : .phone] }
        }
    }

    private let state = Mutex(State())

    var messageCount: Int { state.withLock { $0.messageCount } }

    func setInRange(_ isInRange: Bool) { change { $0.isInRange = isInRange } }

    func link(of side: Side) -> any CompanionLink {
        let (events, listener) = AsyncStream<CompanionEvent>.makeStream()
        listener.yield(.ready)
        change { $0.listeners[side] = listener }
        return End(radio: self, other: side == .phone ? .watch : .phone, events: events)
    }

    private func change(_ change: (inout State) -> Void) {
        state.withLock { state in
            change(&state)
            for (side, listener) in state.listeners where state.isInRange {
                if let message = state.waiting.removeValue(forKey: side) {
                    listener.yield(.message(message))
                }
            }
        }
    }
}

@MainActor @Observable
final class FakeLocations: LocationSource {
    var isRefused = false
    private(set) var listener: AsyncStream<LocationEvent>.Continuation?
    @ObservationIgnored private var listenerCount = 0

    func events() -> AsyncStream<LocationEvent> {
        let (events, listener) = AsyncStream<LocationEvent>.makeStream()
        listenerCount += 1
        listener.onTermination = { [number = listenerCount] _ in
            Task { @MainActor in
                if self.listenerCount == number { self.listener = nil }
            }
        }
        if isRefused { listener.yield(.refused) }
        self.listener = listener
        return events
    }

    func report(_ points: [RoutePoint], accuracy: Double = 5) async throws {
        try await eventually("a listener for locations") { listener != nil }
        for point in points {
            let coordinate = CLLocationCoordinate2D(
                latitude: point.latitude, longitude: point.longitude)
            let location = CLLocation(
                coordinate: coordinate, altitude: 10, horizontalAccuracy: accuracy,
                verticalAccuracy: 5,
                timestamp: point.date)
            listener?.yield(.location(location))
        }
    }
}

@MainActor @Observable
final class FakeNotifier: Notifier {
    var isAllowed = true
    private(set) var timesAsked = 0
    private(set) var scheduled: [Reminder] = []

    func askPermission() -> Bool {
        timesAsked += 1
        return isAllowed
    }

    func schedule(_ reminders: [Reminder]) { scheduled = reminders }
}
