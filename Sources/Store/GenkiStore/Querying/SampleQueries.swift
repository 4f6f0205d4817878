import Foundation
import HealthCore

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

    /// The sample with a UUID.
    public func sample(_ id: UUID) async throws -> Sample? {
        try await read { try $0.sample(id) }
    }
}

extension Snapshot {
    /// - Parameter cursor: The last sample of the page before. Pages are by start.
    package func samples(
        of type: SampleType, matching filter: SampleFilter = .all,
        order: SampleOrder = .oldestFirst, limit: Int? = nil, after cursor: UUID? = nil
    ) throws -> [Sample] {
        let limit = limit ?? .max
        guard limit > 0 else { return [] }
        var samples: [Sample] = []
        try forEachSample(of: type, matching: filter, order: order, after: cursor) { sample in
            samples.append(sample)
            return samples.count < limit
        }
        return samples
    }

    /// Goes on while `body` returns true.
    package func forEachSample(
        of type: SampleType, matching filter: SampleFilter = .all,
        order: SampleOrder = .oldestFirst, after cursor: UUID? = nil,
        _ body: (Sample) throws -> Bool
    ) throws {
        let key = try cursor.map(key(ofCursor:))
        guard let type = try storedType(type) else { return }
        try forEachRow(of: type, matching: filter, order: order, after: key) { row in
            guard let sample = try visibleSample(from: row, of: type) else { return true }
            return try body(sample)
        }
    }

    package func count(of type: SampleType, matching filter: SampleFilter) throws -> Int {
        guard let type = try storedType(type) else { return 0 }
        var count = 0
        try forEachRow(of: type, matching: filter) { _ in
            count += 1
            return true
        }
        return count
    }

    package func sample(_ id: UUID) throws -> Sample? {
        guard let found = try visibleLiveRow(withID: id) else { return nil }
        return try visibleSample(from: found.row, of: found.type)
    }

    /// Visits the live rows that match and that the reader may see, while `body` returns true.
    func forEachRow(
        of type: StoredType, matching filter: SampleFilter, order: SampleOrder = .oldestFirst,
        after key: SampleRow.Key? = nil, _ body: (SampleRow) throws -> Bool
    ) throws {
        var bounds = filter.timeBounds
        var condition: SQL = "\(SampleRow.isLive) AND \(try condition(for: filter, on: type))"
        if let key {
            // The unary plus keeps SQLite to the bounds that `select` chooses.
            if order.isDescending {
                condition = "\(condition) AND (+start, tag) < (\(key.start), \(key.tag))"
                bounds.lastStart = min(bounds.lastStart, key.start)
            } else {
                condition = "\(condition) AND (+start, tag) > (\(key.start), \(key.tag))"
                bounds.firstStart = max(bounds.firstStart, key.start)
            }
        }
        guard bounds.firstStart <= bounds.lastStart else { return }
        let select = try select(
            "\(SampleRow.columns), start + duration AS finish", of: type,
            endingFrom: bounds.firstEnd, starting: bounds.firstStart...bounds.lastStart,
            where: condition)
        try connection.scan("\(select) ORDER BY \(order.sql)") { try body(SampleRow($0)) }
    }

    /// A cursor still works after its sample was deleted.
    private func key(ofCursor id: UUID) throws -> SampleRow.Key {
        guard let found = try row(withID: id), try maySee(found.row, of: found.type) else {
            throw HealthError(.notFound, "There is no sample \(id.text) to go on from.")
        }
        return found.row.key
    }
}
