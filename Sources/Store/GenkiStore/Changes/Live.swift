/// A query's present answer, and then a new one whenever a write by any task or process changes it.
///
/// ```swift
/// for try await steps in store.liveTotal(of: .stepCount, in: today) { print(steps ?? 0) }
/// ```
///
/// The store is read only when the next answer is asked for. A slow reader therefore skips to the latest answer and
/// nothing piles up. The sequence ends when its task is cancelled.
public struct Live<Element: Sendable>: AsyncSequence, Sendable {
    /// Reads the store. Gives the answer unless it is no news after the previous one.
    typealias Step = @Sendable (_ previous: Element?) async throws -> Element?

    let signal: ChangeSignal
    let step: Step

    /// Starts listening, before the first read, so that no change falls between the two.
    public func makeAsyncIterator() -> AsyncIterator {
        AsyncIterator(wakeUps: signal.listen().makeAsyncIterator(), step: step)
    }

    /// A place in the sequence.
    public struct AsyncIterator: AsyncIteratorProtocol {
        var wakeUps: AsyncStream<Void>.Iterator
        let step: Step
        var previous: Element?

        /// Waits for an answer that differs from the last.
        public mutating func next(isolation actor: isolated (any Actor)?) async throws -> Element? {
            while !Task.isCancelled {
                if let answer = try await step(previous) {
                    previous = .some(answer)
                    return answer
                }
                guard await wakeUps.next(isolation: actor) != nil else { break }
            }
            return nil
        }

        /// Waits for an answer that differs from the last.
        public mutating func next() async throws -> Element? { try await next(isolation: nil) }
    }
}

extension HealthStore {
    package func live<Answer: Equatable & Sendable>(
        _ query: @escaping @Sendable (Snapshot) throws -> Answer
    ) -> Live<
        Answer
    > {
        Live(signal: database.signal) { previous in
            let answer = try await self.read(query)
            return previous == .some(answer) ? .none : .some(answer)
        }
    }

    /// Yields after any commit, also one that changes only settings or an app's tables. It may also yield for nothing.
    package func commits() -> AsyncStream<Void> { database.signal.listen() }
}
