import GenkiStore
import Synchronization

/// What a query asks of the store. The class with handlers and the async descriptor share it.
protocol StoreQuery<Answer>: Sendable {
    associatedtype Answer: Sendable

    /// The types that the app must have asked the person about.
    var types: [HKObjectType] { get }
    /// Whether the answer tells nothing that a locked phone protects.
    var isAnsweredWhileLocked: Bool { get }

    func answer(in snapshot: Snapshot) throws -> Answer
    /// Nil where nothing that the query asks has changed.
    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer?
}

extension StoreQuery {
    var isAnsweredWhileLocked: Bool { false }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? { nil }
}

extension HealthApp {
    func answer<Answer>(to storeQuery: some StoreQuery<Answer>) async throws -> Answer {
        try await read(evenIfLocked: storeQuery.isAnsweredWhileLocked) { snapshot in
            for type in storeQuery.types { try self.requireAsked(about: type, in: snapshot) }
            return try storeQuery.answer(in: snapshot)
        }
    }

    /// The parts of one answer, one by one.
    func elements<Element: Sendable>(answering storeQuery: some StoreQuery<[Element]>)
        -> AsyncThrowingStream<Element, any Error>
    {
        let unread = Mutex<IndexingIterator<[Element]>?>(nil)
        return AsyncThrowingStream {
            if unread.withLock({ $0 == nil }) {
                let elements = try await self.answer(to: storeQuery)
                unread.withLock { $0 = elements.makeIterator() }
            }
            return unread.withLock { $0?.next() }
        }
    }

    /// The answer, then each update, until the task is cancelled. The store is read only when the
    /// next is asked for.
    func answers<Answer, Element>(
        to storeQuery: some StoreQuery<Answer>, as element: @escaping @Sendable (Answer) -> Element
    ) -> AsyncThrowingStream<Element, any Error> {
        let updates = LiveAnswers(app: self, storeQuery: storeQuery)
        return AsyncThrowingStream { try await updates.next().map(element) }
    }
}

/// Gives a query's first answer, and then an update after each commit that changes it.
private actor LiveAnswers<Query: StoreQuery> {
    private struct Progress {
        let commits: AsyncStream<Void>
        var latest: Query.Answer
    }

    private let app: HealthApp
    private let storeQuery: Query
    /// Nil before the first answer.
    private var progress: Progress?

    init(app: HealthApp, storeQuery: Query) {
        self.app = app
        self.storeQuery = storeQuery
    }

    func next() async throws -> Query.Answer? {
        guard let progress else { return try await first() }
        for await _ in progress.commits {
            // Unlocking makes a commit, at which a query that waited catches up.
            if app.phone.isLocked, !storeQuery.isAnsweredWhileLocked { continue }
            let update = try await app.read(evenIfLocked: true) { [storeQuery] snapshot in
                try storeQuery.update(after: progress.latest, in: snapshot)
            }
            if let update {
                self.progress?.latest = update
                return update
            }
        }
        return nil
    }

    private func first() async throws -> Query.Answer {
        // Listening starts before the first read, so that no change falls between the two.
        let commits = try app.store().commits()
        let answer = try await app.answer(to: storeQuery)
        progress = Progress(commits: commits, latest: answer)
        return answer
    }
}
