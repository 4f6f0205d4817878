import Foundation

/// Hands events to any number of subscribers, from any thread.
///
/// Subscribers are called and released outside the lock, since either may send or cancel.
final class Broadcast<Output, Failure: Error>: @unchecked Sendable {
    typealias Event = AnyPublisher<Output, Failure>.Event

    /// For how long a new subscriber is given the latest value.
    enum Replay {
        case never
        case untilCompletion
        case forever
    }

    private struct Subscriber {
        let id = UUID()
        let receive: (Event) -> Void
    }

    private let lock = NSLock()
    private let replay: Replay
    private var subscribers: [Subscriber] = []
    private var latestValue: Output?
    private var completion: Subscribers.Completion<Failure>?

    init(replay: Replay = .never) { self.replay = replay }

    var latest: Output? { lock.withLock { latestValue } }

    var publisher: AnyPublisher<Output, Failure> {
        AnyPublisher { [self] receive in
            let subscriber = Subscriber(receive: receive)
            for event in add(subscriber) {
                receive(event)
            }
            return AnyCancellable { [id = subscriber.id] in self.removeSubscriber(id) }
        }
    }

    func send(_ event: Event) {
        let audience = lock.withLock {
            let audience = subscribers
            if completion == nil { remember(event) }
            return audience
        }
        for subscriber in audience {
            subscriber.receive(event)
        }
    }

    private func remember(_ event: Event) {
        switch event {
        case .value(let value):
            if replay != .never { latestValue = .some(value) }
        case .completion(let end):
            completion = end
            subscribers = []
        }
    }

    /// - Returns: The earlier events that the subscriber is to be given.
    private func add(_ subscriber: Subscriber) -> [Event] {
        lock.withLock {
            var earlier: [Event] = []
            if let latestValue, completion == nil || replay == .forever {
                earlier.append(.value(latestValue))
            }
            if let completion {
                earlier.append(.completion(completion))
            } else {
                subscribers.append(subscriber)
            }
            return earlier
        }
    }

    private func removeSubscriber(_ id: UUID) {
        // The subscriber is returned, so that it is released after the lock.
        _ = lock.withLock { () -> Subscriber? in
            guard let index = subscribers.firstIndex(where: { $0.id == id }) else { return nil }
            return subscribers.remove(at: index)
        }
    }
}
