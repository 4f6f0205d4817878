import GenkiStore

/// What a query asks of the store. The class with handlers and the async descriptor share it.
protocol Question<Answer>: Sendable {
    associatedtype Answer: Sendable

    /// The types that the app must have asked the person about.
    var types: [HKObjectType] { get }
    /// Whether the answer tells nothing that a locked phone protects.
    var isAnsweredWhileLocked: Bool { get }

    func answer(in snapshot: Snapshot) throws -> Answer
    /// Nil where there is no news.
    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer?
}

extension Question {
    var isAnsweredWhileLocked: Bool { false }

    func update(after previous: Answer, in snapshot: Snapshot) throws -> Answer? { nil }
}

extension HealthApp {
    func answer<Answer>(to question: some Question<Answer>) async throws -> Answer {
        try await read(evenIfLocked: question.isAnsweredWhileLocked) { snapshot in
            for type in question.types { try self.requireAsked(about: type, in: snapshot) }
            return try question.answer(in: snapshot)
        }
    }

    /// The parts of one answer, one by one.
    func elements<Element: Sendable>(answering question: some Question<[Element]>)
        -> AsyncThrowingStream<Element, any Error>
    {
        let (elements, continuation) = AsyncThrowingStream.makeStream(of: Element.self)
        Task {
            do {
                for element in try await answer(to: question) { continuation.yield(element) }
                continuation.finish()
            } catch {
                continuation.finish(throwing: error)
            }
        }
        return elements
    }

    /// The answer, then each update, until the task is cancelled. The store is read only when the next is asked for.
    func answers<Answer, Element>(
        to question: some Question<Answer>, as element: @escaping @Sendable (Answer) -> Element
    ) -> AsyncThrowingStream<Element, any Error> {
        let follower = Follower(app: self, question: question)
        return AsyncThrowingStream { try await follower.next().map(element) }
    }
}

private actor Follower<Asked: Question> {
    private let app: HealthApp
    private let question: Asked
    private var state: (commits: AsyncStream<Void>, previous: Asked.Answer)?

    init(app: HealthApp, question: Asked) { (self.app, self.question) = (app, question) }

    func next() async throws -> Asked.Answer? {
        guard let (commits, previous) = state else {
            // Listening starts before the first read, so that no change falls between the two.
            let commits = try app.store().commits()
            let first = try await app.answer(to: question)
            state = (commits, first)
            return first
        }
        for await _ in commits where question.isAnsweredWhileLocked || !app.phone.isLocked {
            let update = try await app.read(evenIfLocked: true) { [question] in
                try question.update(after: previous, in: $0)
            }
            guard let update else { continue }
            state = (commits, update)
            return update
        }
        return nil
    }
}
