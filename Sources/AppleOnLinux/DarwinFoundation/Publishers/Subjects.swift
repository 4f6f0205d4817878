public final class PassthroughSubject<Output, Failure: Error>: Publisher {
    private let broadcast = Broadcast<Output, Failure>()

    public init() {}

    public func send(_ value: Output) { broadcast.send(.value(value)) }
    public func send() where Output == Void { send(()) }
    public func send(completion: Subscribers.Completion<Failure>) {
        broadcast.send(.completion(completion))
    }
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { broadcast.publisher }
}

public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
    private let broadcast = Broadcast<Output, Failure>(replay: .untilCompletion)

    public init(_ value: Output) { send(value) }

    public var value: Output {
        get { broadcast.latest! }
        set { send(newValue) }
    }

    public func send(_ value: Output) { broadcast.send(.value(value)) }
    public func send(completion: Subscribers.Completion<Failure>) {
        broadcast.send(.completion(completion))
    }
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { broadcast.publisher }
}

public final class Future<Output, Failure: Error>: Publisher {
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let broadcast = Broadcast<Output, Failure>(replay: .forever)

    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill { [broadcast] result in
            switch result {
            case .success(let value):
                broadcast.send(.value(value))
                broadcast.send(.completion(.finished))
            case .failure(let error):
                broadcast.send(.completion(.failure(error)))
            }
        }
    }

    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { broadcast.publisher }
}
