/// A query's present answer, and then a new one whenever a write by any task or process changes it.
///
/// ```swift
/// for try await steps in store.liveTotal(of: .stepCount, in: today) { print(steps ?? 0) }
/// ```
///
/// The store is read only when the next answer is asked for. A slow reader therefore skips to the
/// latest answer and nothing piles up. The sequence ends when its task is cancelled.
public struct Live<Element: Sendable>: AsyncSequence, Sendable {
    /// Reads the store, and gives the answer unless it is no news after the previous one.
    typealias Fetch = @Sendable (_ previous: Element?) async throws -> Element?

    let signal: ChangeSignal
    let fetchNews: Fetch

    /// Starts listening, before the first read, so that no change falls between the two.
    public func makeAsyncIterator() -> AsyncIterator {
        AsyncIterator(commits: signal.listen().makeAsyncIterator(), fetchNews: fetchNews)
    }

    /// A place in the sequence.
    public struct AsyncIterator: AsyncIteratorProtocol {
        var commits: AsyncStream<Void>.Iterator
        let fetchNews: Fetch
        var previous: Element?

        /// Waits for an answer that differs from the last.
        public mutating func next(isolation actor: isolated (any Actor)?) async throws -> Element? {
            while !Task.isCancelled {
                if let answer = try await fetchNews(previous) {
                    previous = .some(answer)
                    return answer
                }
                guard await commits.next(isolation: actor) != nil else { break }
            }
            return nil
        }

        /// Waits for an answer that differs from the last.
        public mutating func next() async throws -> Element? {
            try await next(isolation: nil)
        }
    }
}

extension HealthStore {
    /// Makes any query a live one.
    package func live<Answer: Equatable & Sendable>(
        _ query: @escaping @Sendable (Snapshot) throws -> Answer
    ) -> Live<Answer> {
        Live(signal: database.signal) { previous in
            let answer = try await self.read(query)
            // An answer may itself be nil, so the outer optional is spelled out.
            if let previous, previous == answer { return .none }
            return .some(answer)
        }
    }
}
