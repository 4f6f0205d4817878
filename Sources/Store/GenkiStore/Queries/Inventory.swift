import Foundation
import HealthCore

/// How much the store holds of one type.
public struct TypeInventory: Hashable, Sendable {
    /// The type.
    public let type: SampleType
    /// How many samples there are.
    public let count: Int
    /// When the first one starts.
    public let first: Date
    /// When the last one ends.
    public let last: Date

    package init(type: SampleType, count: Int, first: Date, last: Date) {
        self.type = type
        self.count = count
        self.first = first
        self.last = last
    }
}

/// How much the store holds from one source.
public struct SourceInventory: Hashable, Sendable {
    /// The source's name.
    public let name: String
    /// What sort of thing it is.
    public let kind: SourceKind
    /// How many samples it has.
    public let count: Int

    package init(name: String, kind: SourceKind, count: Int) {
        self.name = name
        self.kind = kind
        self.count = count
    }
}

extension HealthStore {
    /// The types that have samples.
    public func types() async throws -> [TypeInventory] { try await read { try $0.types() } }

    /// The types now, and again whenever they change.
    public func liveTypes() -> Live<[TypeInventory]> { live { try $0.types() } }

    /// The sources that have samples, of one type or of any, in the order in which they win where samples overlap.
    public func sources(of type: SampleType? = nil) async throws -> [SourceInventory] {
        try await read { try $0.sources(of: type) }
    }

    /// The sources now, and again whenever they change.
    public func liveSources(of type: SampleType? = nil) -> Live<[SourceInventory]> {
        live { try $0.sources(of: type) }
    }
}

extension Snapshot {
    package struct Extent: Sendable {
        package let firstStart: Date
        package let lastStart: Date
        package let lastEnd: Date
    }

    package func types() throws -> [TypeInventory] {
        try storedTypes().compactMap { type in
            let count = try liveCounts(of: type).reduce(0) { $0 + $1.count }
            guard count > 0, let extent = try extent(of: type, where: visibility(of: type)) else {
                return nil
            }
            return TypeInventory(
                type: type.type, count: count, first: extent.firstStart, last: extent.lastEnd)
        }.sorted { $0.type < $1.type }
    }

    package func sources(of type: SampleType? = nil) throws -> [SourceInventory] {
        var counts: [String: Int] = [:]
        for stored in try storedTypes() where type == nil || stored.type == type {
            for entry in try liveCounts(of: stored) {
                counts[entry.source, default: 0] += entry.count
            }
        }
        let ranking = try catalog.ranking()
        return ranking.names.compactMap { name in
            counts[name].map {
                SourceInventory(name: name, kind: ranking.kinds[name] ?? .app, count: $0)
            }
        }
    }

    /// The units of samples that are left out of a type's statistics, because they do not convert to its own.
    package func foreignUnits(of type: SampleType) throws -> [String] {
        guard let stored = try stored(type) else { return [] }
        return try Set(liveCounts(of: stored).compactMap(\.foreignUnit)).sorted()
    }

    package func extent(of type: SampleType) throws -> Extent? {
        try stored(type).flatMap {
            try liveCounts(of: $0).isEmpty ? nil : extent(of: $0, where: visibility(of: $0))
        }
    }

    func extent(of type: StoredType, where visible: SQL) throws -> Extent? {
        try willReadRows()
        func edge(_ order: SQL) throws -> Double? {
            try connection.first(
                "SELECT start FROM sample WHERE type = \(type.id) AND state = 0 AND \(visible) ORDER BY start \(order) LIMIT 1"
            ) { $0.real(0) }
        }
        guard let first = try edge("ASC"), let last = try edge("DESC") else { return nil }
        let ends = try select(
            "start + duration AS finish", of: type, endingFrom: last, starting: -.infinity...last,
            where: "state = 0 AND \(visible)")
        let end = try connection.first("SELECT max(finish) FROM (\(ends))") { $0.real(0) } ?? last
        return Extent(
            firstStart: Date(seconds: first), lastStart: Date(seconds: last),
            lastEnd: Date(seconds: max(end, last)))
    }

    private func liveCounts(of type: StoredType) throws -> [(
        source: String, count: Int, foreignUnit: String?
    )] {
        try connection.all(
            """
            SELECT source, count, iif(scale IS NULL, label, NULL) FROM (SELECT id AS series, * FROM series)
            WHERE type = \(type.id) AND count > 0 AND \(try visibility(of: type))
            """
        ) { ($0.text(0), $0.integer(1), $0.optionalText(2)) }
    }
}
