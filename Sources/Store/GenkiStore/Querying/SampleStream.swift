import Foundation
import HealthCore

extension HealthStore {
    /// The matching samples one by one, oldest first, with only a page of them in memory at a time.
    public func stream(of type: SampleType, matching filter: SampleFilter = .all) -> SampleStream {
        SampleStream(store: self, type: type, filter: filter)
    }
}

/// The samples of a query, fetched a page at a time as they are asked for.
public struct SampleStream: AsyncSequence, Sendable {
    private static let pageSize = 2000

    let store: HealthStore
    let type: SampleType
    let filter: SampleFilter

    /// Starts from the oldest sample.
    public func makeAsyncIterator() -> AsyncIterator {
        AsyncIterator(stream: self)
    }

    /// A place in the stream.
    public struct AsyncIterator: AsyncIteratorProtocol {
        let stream: SampleStream
        var page: ArraySlice<Sample> = []
        var cursor: UUID?

        /// The next sample; nil at the end and once the task is cancelled.
        public mutating func next() async throws -> Sample? {
            guard !Task.isCancelled else { return nil }
            if page.isEmpty {
                page = ArraySlice(try await stream.page(after: cursor))
                if let last = page.last { cursor = last.id }
            }
            return page.popFirst()
        }
    }

    private func page(after cursor: UUID?) async throws -> [Sample] {
        try await store.read { snapshot in
            try snapshot.samples(of: type, matching: filter, limit: Self.pageSize, after: cursor)
        }
    }
}
