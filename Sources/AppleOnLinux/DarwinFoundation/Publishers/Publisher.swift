import Foundation

/// Values over time. Subscribers take every value as it comes: there is no demand.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    func eraseToAnyPublisher() -> AnyPublisher<Output, Failure>
}

public enum Subscribers {
    public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)
    }
}

public struct AnyPublisher<Output, Failure: Error>: Publisher {
    enum Event {
        case value(Output)
        case completion(Subscribers.Completion<Failure>)
    }

    let subscribe: (@escaping (Event) -> Void) -> AnyCancellable

    public func eraseToAnyPublisher() -> Self { self }
}

extension Publisher {
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        eraseToAnyPublisher().subscribe { event in
            switch event {
            case .value(let value): receiveValue(value)
            case .completion(let completion): receiveCompletion(completion)
            }
        }
    }

    public func compactMap<New>(_ transform: @escaping (Output) -> New?) -> AnyPublisher<
        New, Failure
    > {
        transformed { transform }
    }

    public func map<New>(_ transform: @escaping (Output) -> New) -> AnyPublisher<New, Failure> {
        compactMap { .some(transform($0)) }
    }

    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        compactMap { isIncluded($0) ? .some($0) : .none }
    }

    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        transformed {
            var seen = 0
            return { value in
                seen += 1
                return seen > count ? .some(value) : .none
            }
        }
    }

    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        transformed {
            var last: Output?
            return { value in
                defer { last = .some(value) }
                return last == .some(value) ? .none : .some(value)
            }
        }
    }

    public func receive(on queue: DispatchQueue) -> AnyPublisher<Output, Failure> {
        AnyPublisher { receive in
            let relay = Broadcast<Output, Failure>()
            let downstream = relay.publisher.subscribe(receive)
            let upstream = eraseToAnyPublisher().subscribe { event in
                queue.async(execute: DispatchWorkItem { relay.send(event) })
            }
            return AnyCancellable {
                upstream.cancel()
                downstream.cancel()
            }
        }
    }

    /// Each subscriber gets a transform of its own, which may keep state.
    private func transformed<New>(_ makeTransform: @escaping () -> (Output) -> New?)
        -> AnyPublisher<New, Failure>
    {
        AnyPublisher { receive in
            let transform = makeTransform()
            return sink(
                receiveCompletion: { receive(.completion($0)) },
                receiveValue: { value in
                    guard let new = transform(value) else { return }
                    receive(.value(new))
                })
        }
    }
}

extension Publisher where Failure == Never {
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root)
        -> AnyCancellable
    {
        sink { object[keyPath: keyPath] = $0 }
    }
}
