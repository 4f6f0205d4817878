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

    /// From the start of its first sample to that of its last.
    public let span: ClosedRange<Date>

    package init(name: String, kind: SourceKind, count: Int, span: ClosedRange<Date>) {
        self.span = span
        self.name = name
        self.kind = kind
        self.count = count
    }
}

extension HealthStore {
    /// The types that have samples.
    public func types() async throws -> [TypeInventory] {
        try await read { try $0.types() }
    }

    /// The types now, and again whenever they change.
    public func liveTypes() -> Live<[TypeInventory]> {
        live { try $0.types() }
    }

    /// The sources that have samples, of one type or of any, in the order in which they win where
    /// samples overlap.
    public func sources(of type: SampleType? = nil) async throws -> [SourceInventory] {
        try await read { try $0.sources(of: type) }
    }

    /// The sources now, and again whenever they change.
    public func liveSources(of type: SampleType? = nil) -> Live<[SourceInventory]> {
        live { try $0.sources(of: type) }
    }
}

/// How many live samples a series has.
struct SeriesCount {
    let source: String
    let count: Int
    let firstStart: Date
    let lastStart: Date
    /// The series' unit, where it does not convert to the type's.
    let foreignUnit: String?
}

extension Snapshot {
    package func types() throws -> [TypeInventory] {
        var inventory: [TypeInventory] = []
        for type in try storedTypes() {
            let count = try seriesCounts(of: type).reduce(0) { $0 + $1.count }
            guard count > 0, let extent = try extent(of: type, where: visibility(of: type)) else {
                continue
            }
            inventory.append(
                TypeInventory(
                    type: type.sampleType, count: count, first: extent.firstStart,
                    last: extent.lastEnd))
        }
        return inventory.sorted { $0.type < $1.type }
    }

    package func sources(of wanted: SampleType? = nil) throws -> [SourceInventory] {
        var seriesBySource: [String: [SeriesCount]] = [:]
        for type in try storedTypes() where wanted == nil || type.sampleType == wanted {
            for series in try seriesCounts(of: type) {
                seriesBySource[series.source, default: []].append(series)
            }
        }
        let ranking = try lookups.ranking()
        return ranking.names.compactMap { name in
            guard let series = seriesBySource[name], let first = series.map(\.firstStart).min(),
                let last = series.map(\.lastStart).max()
            else { return nil }
            return SourceInventory(
                name: name, kind: ranking.kinds[name] ?? .app,
                count: series.map(\.count).reduce(0, +), span: first...max(first, last))
        }
    }

    /// The units of samples that are left out of a type's statistics, because they do not convert
    /// to its own.
    package func foreignUnits(of type: SampleType) throws -> [String] {
        guard let type = try storedType(type) else { return [] }
        let units = try seriesCounts(of: type).compactMap(\.foreignUnit)
        return Set(units).sorted()
    }

    /// The series that have live samples and that the reader may see.
    func seriesCounts(of type: StoredType) throws -> [SeriesCount] {
        // The condition is written for the table `sample`, where the id is called `series`.
        let select: SQL = """
            SELECT source, count, iif(scale IS NULL, label, NULL), first, last
            FROM (SELECT id AS series, * FROM series)
            WHERE type = \(type.id) AND count > 0 AND \(try visibility(of: type))
            """
        return try connection.all(select) { row in
            SeriesCount(
                source: row.text(0), count: row.integer(1), firstStart: Date(seconds: row.real(3)),
                lastStart: Date(seconds: row.real(4)), foreignUnit: row.optionalText(2))
        }
    }
}
