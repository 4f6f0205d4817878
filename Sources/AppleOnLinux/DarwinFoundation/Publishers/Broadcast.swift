import Foundation

/// Hands events to any number of subscribers, from any thread.
final class Broadcast<Output, Failure: Error>: @unchecked Sendable {
    typealias Event = AnyPublisher<Output, Failure>.Event

    /// Which value a subscriber that comes late is given.
    enum Memory {
        case none, untilCompletion, forever
    }

    private let lock = NSLock()
    private let memory: Memory
    private var subscribers: [(id: UUID, receive: (Event) -> Void)] = []
    private var remembered: Output?
    private var completion: Subscribers.Completion<Failure>?

    init(memory: Memory = .none) { self.memory = memory }

    var latest: Output? { lock.withLock { remembered } }

    var publisher: AnyPublisher<Output, Failure> {
        AnyPublisher { [self] receive in
            let id = UUID()
            let (value, completion) = lock.withLock {
                if self.completion == nil { subscribers.append((id, receive)) }
                return (
                    self.completion == nil || memory == .forever ? remembered : nil, self.completion
                )
            }
            if let value { receive(.value(value)) }
            if let completion { receive(.completion(completion)) }
            return AnyCancellable { [self] in
                // Releasing a subscriber can cancel another, so that happens outside the lock.
                _ = lock.withLock {
                    subscribers.firstIndex { $0.id == id }.map { subscribers.remove(at: $0) }
                }
            }
        }
    }

    func send(_ event: Event) {
        let audience = lock.withLock {
            let audience = subscribers
            guard completion == nil else { return audience }
            switch event {
            case .value(let value): if memory != .none { remembered = .some(value) }
            case .completion(let end): (completion, subscribers) = (end, [])
            }
            return audience
        }
        for subscriber in audience { subscriber.receive(event) }
    }
}
