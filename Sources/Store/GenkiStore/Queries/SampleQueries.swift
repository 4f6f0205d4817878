import Foundation
import HealthCore
import ImportSupport
import JSONText

extension HealthStore {
    /// The samples of a type that match a filter.
    ///
    /// ```swift
    /// let latest = try await store.samples(of: .bodyMass, order: .newestFirst, limit: 1).first
    /// let walks = try await store.samples(of: .workout, matching: .activity(.walking))
    /// ```
    public func samples(
        of type: SampleType, matching filter: SampleFilter = .all,
        order: SampleOrder = .oldestFirst, limit: Int? = nil
    ) async throws -> [Sample] {
        try await read { try $0.samples(of: type, matching: filter, order: order, limit: limit) }
    }

    /// The samples that match now, and again whenever they change.
    public func liveSamples(
        of type: SampleType, matching filter: SampleFilter = .all,
        order: SampleOrder = .oldestFirst, limit: Int? = nil
    ) -> Live<[Sample]> {
        live { try $0.samples(of: type, matching: filter, order: order, limit: limit) }
    }

    /// The matching samples one by one, oldest first, with only a page of them in memory at a time.
    public func stream(of type: SampleType, matching filter: SampleFilter = .all) -> SampleStream {
        SampleStream(store: self, type: type, filter: filter)
    }

    /// The sample with a UUID.
    public func sample(_ id: UUID) async throws -> Sample? { try await read { try $0.sample(id) } }

    /// A workout's route; empty where it has none.
    public func route(of workout: UUID) async throws -> [RoutePoint] {
        try await read { try $0.route(of: workout) }
    }

    /// A workout's route now, and again whenever it changes.
    public func liveRoute(of workout: UUID) -> Live<[RoutePoint]> {
        live { try $0.route(of: workout) }
    }
}

extension Snapshot {
    /// - Parameter cursor: The last sample of the page before. Pages are by start.
    package func samples(
        of type: SampleType, matching filter: SampleFilter = .all,
        order: SampleOrder = .oldestFirst, limit: Int? = nil,
        after cursor: UUID? = nil
    ) throws -> [Sample] {
        var samples: [Sample] = []
        guard limit ?? 1 > 0 else { return [] }
        try forEachSample(of: type, matching: filter, order: order, after: cursor) { sample in
            samples.append(sample)
            return samples.count != limit
        }
        return samples
    }

    /// Goes on while `body` returns true.
    package func forEachSample(
        of type: SampleType, matching filter: SampleFilter = .all,
        order: SampleOrder = .oldestFirst,
        after cursor: UUID? = nil,
        _ body: (Sample) throws -> Bool
    ) throws {
        let key = try cursor.map { id in
            guard let found = try locate(id), try maySee(found.row, of: found.type) else {
                throw HealthError(.notFound, "There is no sample \(id.text) to go on from.")
            }
            return found.row.key
        }
        guard let stored = try stored(type) else { return }
        try forEachRow(of: stored, matching: filter, order: order, after: key) { row in
            try visibleSample(from: row, of: stored).map(body) ?? true
        }
    }

    func forEachRow(
        of type: StoredType, matching filter: SampleFilter, order: SampleOrder = .oldestFirst,
        after key: Row.Key? = nil, _ body: (Row) throws -> Bool
    ) throws {
        var bounds = filter.bounds
        var condition: SQL = "state = 0 AND \(try condition(filter, on: type))"
        if let key {
            condition =
                "\(condition) AND (+start, tag) \(order.isDescending ? "<" as SQL : ">") (\(key.start), \(key.tag))"
            if order.isDescending {
                bounds.lastStart = min(bounds.lastStart, key.start)
            } else {
                bounds.firstStart = max(bounds.firstStart, key.start)
            }
        }
        guard bounds.firstStart <= bounds.lastStart else { return }
        let select = try select(
            "\(Row.columns), start + duration AS finish", of: type, endingFrom: bounds.firstEnd,
            starting: bounds.firstStart...bounds.lastStart, where: condition)
        let way: SQL = order.isDescending ? "DESC" : "ASC"
        try connection.using(
            "\(select) ORDER BY \(order.isByEnd ? "finish \(way), " as SQL : "") start \(way), tag \(way)"
        ) { statement in
            while try connection.step(statement), try body(Row(statement)) {}
        }
    }

    package func count(of type: SampleType, matching filter: SampleFilter) throws -> Int {
        var count = 0
        guard let stored = try stored(type) else { return 0 }
        try forEachRow(of: stored, matching: filter) { _ in
            count += 1
            return true
        }
        return count
    }

    package func sample(_ id: UUID) throws -> Sample? {
        guard let (type, row) = try locate(id), row.state == .live, try maySee(row, of: type) else {
            return nil
        }
        return try visibleSample(from: row, of: type)
    }

    /// - Parameter step: Keeps one point in so many, for an overview.
    package func route(of workout: UUID, keepingEvery step: Int = 1) throws -> [RoutePoint] {
        guard let (type, row) = try locate(workout), row.state == .live, try maySee(row, of: type),
            try allows(.readRoutes) || owns(row, of: type)
        else { return [] }
        return try encodedRoute(of: routeHolder(for: row, of: type)).map {
            RouteCoding.decode($0, keepingEvery: step)
        }
            ?? []
    }
}

/// The samples of a query, fetched a page at a time as they are asked for.
public struct SampleStream: AsyncSequence, Sendable {
    let store: HealthStore
    let type: SampleType
    let filter: SampleFilter

    /// Starts from the oldest sample.
    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(stream: self) }

    /// A place in the stream.
    public struct AsyncIterator: AsyncIteratorProtocol {
        let stream: SampleStream
        var page: ArraySlice<Sample> = []
        var cursor: UUID?

        /// The next sample; nil at the end and once the task is cancelled.
        public mutating func next() async throws -> Sample? {
            guard !Task.isCancelled else { return nil }
            if page.isEmpty {
                page = try await stream.store.read { [stream, cursor] in
                    try $0.samples(
                        of: stream.type, matching: stream.filter, limit: 2000, after: cursor)[...]
                }
                cursor = page.last?.id ?? cursor
            }
            return page.popFirst()
        }
    }
}
