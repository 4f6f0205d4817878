import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

/// A type as the store numbers it.
struct StoredType {
    let id: Int
    let type: SampleType
    /// The unit of the type's daily tallies.
    let unit: HealthUnit?
}

/// A series as the store numbers it.
final class StoredSeries {
    let id: Int
    let series: Series
    let unit: HealthUnit?
    /// To the type's unit; nil where the series has a unit that does not convert.
    let conversion: UnitConversion?

    init(id: Int, series: Series, of type: StoredType) {
        self.id = id
        self.series = series
        unit = series.unit
        conversion =
            if let unit, let target = type.unit { unit.conversion(to: target) } else { .identity }
    }
}

/// The series of one type.
final class SeriesTable {
    private(set) var all: [StoredSeries] = []
    private var byID: [Int: StoredSeries] = [:]
    private(set) var byContent: [Series: StoredSeries] = [:]

    var hasSummaries: Bool { all.contains(where: \.series.isSummary) }

    func add(_ stored: StoredSeries) {
        all.append(stored)
        byID[stored.id] = stored
        byContent[stored.series] = stored
    }

    func series(_ id: Int) throws -> StoredSeries {
        guard let stored = byID[id] else {
            throw HealthError(
                .storage, "The store is damaged: a sample has no source.", remedy: .checkStore)
        }
        return stored
    }
}

/// A connection and what it remembers of the store's small tables.
///
/// Whoever changes those tables sets a new stamp, and every transaction begins by comparing it.
final class Catalog {
    let connection: Connection
    private var stamp: String?
    private var cachedTypes: [SampleType: StoredType]?
    private var cachedSeries: [Int: SeriesTable] = [:]
    private var cachedRanking: SourceRanking?
    private var cachedCalendar: HealthCalendar?

    init(_ connection: Connection) { self.connection = connection }

    func refresh() throws {
        let present = try connection.setting("stamp")
        if present != stamp { forget() }
        stamp = present
    }

    func forget() {
        (stamp, cachedTypes, cachedSeries, cachedRanking, cachedCalendar) = (
            nil, nil, [:], nil, nil
        )
    }

    /// Call after changing a setting or which series have samples.
    func settingsChanged() throws {
        (cachedRanking, cachedCalendar) = (nil, nil)
        try restamp()
    }

    func types() throws -> [SampleType: StoredType] {
        if let cachedTypes { return cachedTypes }
        let all = try connection.all("SELECT id, identifier, unit FROM type") {
            StoredType(
                id: $0.integer(0), type: SampleType(identifier: $0.text(1)),
                unit: $0.optionalText(2).map { HealthUnit($0) })
        }
        cachedTypes = Dictionary(all.map { ($0.type, $0) }) { first, _ in first }
        return cachedTypes ?? [:]
    }

    func series(of type: StoredType) throws -> SeriesTable {
        if let table = cachedSeries[type.id] { return table }
        let table = SeriesTable()
        try connection.forEach(
            "SELECT id, label, source, version, device, origin, user_entered, summary, client FROM series WHERE type = \(type.id)"
        ) { row in
            var series = Series(
                type: type.type, label: row.optionalText(1),
                source: Source(row.text(2), version: row.optionalText(3)),
                device: row.isNull(4) ? nil : Device(json: try row.json(4)),
                origin: Series.Origin(rawValue: row.integer(5)) ?? .saved)
            (series.wasUserEntered, series.isSummary, series.client) = (
                row.bool(6), row.bool(7), row.optionalText(8)
            )
            table.add(StoredSeries(id: row.integer(0), series: series, of: type))
        }
        cachedSeries[type.id] = table
        return table
    }

    func ranking() throws -> SourceRanking {
        if let cachedRanking { return cachedRanking }
        var models: [String: [String]] = [:]
        try connection.forEach("SELECT DISTINCT source, model FROM series WHERE count > 0") {
            models[$0.text(0), default: []].append($0.text(1))
        }
        let ranking = SourceRanking(
            kinds: Dictionary(
                uniqueKeysWithValues: models.map {
                    ($0.key, SourceKind(name: $0.key, models: $0.value))
                }),
            preferred: try connection.json(.sourceOrder).elements.compactMap(\.string))
        cachedRanking = ranking
        return ranking
    }

    func calendar() throws -> HealthCalendar {
        if let cachedCalendar { return cachedCalendar }
        var calendar = HealthCalendar(
            timeZone: try TimeZone(named: connection.setting(Setting.timeZone.key) ?? "UTC"))
        try calendar.addChanges(connection.json(.zoneChanges))
        cachedCalendar = calendar
        return calendar
    }

    /// - Parameter unit: Becomes the type's own where the catalogue has none for it.
    func register(_ type: SampleType, unit: HealthUnit?) throws -> StoredType {
        if let stored = try types()[type] { return stored }
        let unit = type.customaryUnit ?? unit
        let id = try connection.insert(
            """
            INSERT INTO type (identifier, name, kind, hash, unit, aggregation) VALUES (\(type.identifier), \(type.name),
                \(type.kind.rawValue), \(SampleKey.hash(of: type)), \(unit?.symbol), \(type.aggregation?.rawValue))
            """)
        for value in type.categoryValues {
            try connection.execute(
                "INSERT OR IGNORE INTO category_value VALUES (\(id), \(value.rawValue), \(value.name))"
            )
        }
        let stored = StoredType(id: id, type: type, unit: unit)
        cachedTypes?[type] = stored
        try restamp()
        return stored
    }

    func register(_ series: Series) throws -> (type: StoredType, series: StoredSeries) {
        let type = try register(series.type, unit: series.unit)
        let table = try self.series(of: type)
        if let stored = table.byContent[series] { return (type, stored) }
        let conversion = StoredSeries(id: 0, series: series, of: type).conversion
        let id = try connection.insert(
            """
            INSERT INTO series (type, label, source, version, device, model, origin, user_entered, summary, client, scale, shift)
            VALUES (\(type.id), \(series.label), \(series.source.name), \(series.source.version), \(series.device?.json.text),
                \(series.device?.model), \(series.origin.rawValue), \(series.wasUserEntered), \(series.isSummary),
                \(series.client), \(conversion?.scale), \(conversion?.shift))
            """)
        let stored = StoredSeries(id: id, series: series, of: type)
        table.add(stored)
        try restamp()
        return (type, stored)
    }

    private func restamp() throws {
        stamp = String(UInt64.random(in: 0...UInt64.max))
        try connection.execute("REPLACE INTO setting VALUES ('stamp', \(stamp))")
    }
}

extension Statement {
    func json(_ column: Int32) throws -> JSON {
        do { return try JSON(parsing: bytes(column)) } catch {
            throw HealthError(.storage, "The store is damaged: \(error).", remedy: .checkStore)
        }
    }
}
