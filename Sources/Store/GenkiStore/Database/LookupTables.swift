import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText
import Wording

/// One connection's cache of what nearly every query needs: the types, their series, the ranking
/// of sources and the calendar.
///
/// Whoever changes any of those writes a new random stamp to the store. Every transaction begins by
/// comparing the stamp, and so notices what other connections and processes did.
final class LookupTables {
    let connection: Connection
    private var stamp: String?
    private var cachedTypes: [SampleType: StoredType]?
    /// By the type's id.
    private var cachedSeries: [Int: SeriesTable] = [:]
    private var cachedRanking: SourceRanking?
    private var cachedCalendar: HealthCalendar?

    init(_ connection: Connection) {
        self.connection = connection
    }

    // MARK: - Staying fresh

    func clearCachesIfStale() throws {
        let storedStamp = try connection.text(.cacheStamp)
        if storedStamp != stamp { clearCaches() }
        stamp = storedStamp
    }

    func clearCaches() {
        stamp = nil
        cachedTypes = nil
        cachedSeries = [:]
        cachedRanking = nil
        cachedCalendar = nil
    }

    /// Call after changing the calendar, the order of sources, or which series have samples.
    func settingsDidChange() throws {
        cachedRanking = nil
        cachedCalendar = nil
        try renewStamp()
    }

    private func renewStamp() throws {
        let newStamp = String(UInt64.random(in: .min ... .max))
        stamp = newStamp
        try connection.set(.cacheStamp, toText: newStamp)
    }

    // MARK: - Looking up

    func types() throws -> [SampleType: StoredType] {
        if let cachedTypes { return cachedTypes }
        var types: [SampleType: StoredType] = [:]
        try connection.forEach("SELECT id, identifier, unit FROM type") { row in
            let type = SampleType(identifier: row.text(1))
            let unit = row.optionalText(2).map { HealthUnit($0) }
            guard types[type] == nil else { return }
            types[type] = StoredType(id: row.integer(0), sampleType: type, unit: unit)
        }
        cachedTypes = types
        return types
    }

    func series(of type: StoredType) throws -> SeriesTable {
        if let table = cachedSeries[type.id] { return table }
        let table = SeriesTable()
        let select: SQL = """
            SELECT id, label, source, version, device, origin, user_entered, summary, client,
                delivery
            FROM series WHERE type = \(type.id)
            """
        try connection.forEach(select) { row in
            var series = Series(
                type: type.sampleType,
                label: row.optionalText(1),
                source: Source(row.text(2), version: row.optionalText(3)),
                device: row.isNull(4) ? nil : Device(json: try row.json(4)),
                origin: Series.Origin(rawValue: row.integer(5)) ?? .saved)
            series.wasUserEntered = row.bool(6)
            series.isSummary = row.bool(7)
            series.client = row.optionalText(8)
            if !row.isNull(9) { series.delivery = Delivery(json: try row.json(9)) }
            table.add(StoredSeries(id: row.integer(0), series: series, of: type))
        }
        cachedSeries[type.id] = table
        return table
    }

    func ranking() throws -> SourceRanking {
        if let cachedRanking { return cachedRanking }
        let ranking = try ranking(of: sourceKinds(), apps: .appOrder)
        cachedRanking = ranking
        return ranking
    }

    /// Health Connect has an order of its own for sleep.
    func ranking(for type: StoredType) throws -> SourceRanking {
        guard type.sampleType == .sleepAnalysis else { return try ranking() }
        return try ranking(of: ranking().kinds, apps: .appOrderForSleep)
    }

    private func ranking(of kinds: [String: SourceKind], apps: Setting) throws -> SourceRanking {
        SourceRanking(
            kinds: kinds,
            preferred: try connection.json(.sourceOrder).elements.compactMap(\.string),
            apps: try connection.json(apps).elements.compactMap(\.string))
    }

    /// What a token for single types says of its name and device counts for nothing.
    private func sourceKinds() throws -> [String: SourceKind] {
        let select: SQL = """
            SELECT DISTINCT source, model,
                json_extract(delivery, '$.limit') IS \(Delivery.Limit.app.rawValue)
            FROM series WHERE count > 0
            """
        var kinds: [String: SourceKind] = [:]
        var modelsBySource: [String: [String]] = [:]
        try connection.forEach(select) { row in
            if row.bool(2) {
                kinds[row.text(0)] = .app
            } else {
                modelsBySource[row.text(0), default: []].append(row.text(1))
            }
        }
        for (source, models) in modelsBySource {
            kinds[source] = SourceKind(name: source, models: models)
        }
        return kinds
    }

    /// The store's own calendar, which the daily tallies follow.
    func calendar() throws -> HealthCalendar {
        if let cachedCalendar { return cachedCalendar }
        let zone = try TimeZone(named: connection.text(.timeZone) ?? "UTC")
        let calendar = try HealthCalendar(
            timeZone: zone, zoneChanges: connection.json(.zoneChanges))
        cachedCalendar = calendar
        return calendar
    }

    // MARK: - Adding

    /// The stored form of a series' type, which is added if it is new.
    func registerType(of series: Series) throws -> StoredType {
        let type = series.type
        if let stored = try types()[type] { return stored }
        // A type that is not in the catalogue takes the unit that it first comes in.
        let unit = type.customaryUnit ?? series.unit
        let id = try connection.insert(
            """
            INSERT INTO type (identifier, name, kind, hash, unit, aggregation)
            VALUES (\(type.identifier), \(type.name), \(type.kind.rawValue),
                \(SampleKey.hash(of: type)), \(unit?.symbol), \(type.aggregation?.rawValue))
            """)
        for value in type.categoryValues {
            try connection.execute(
                """
                INSERT OR IGNORE INTO category_value
                VALUES (\(id), \(value.rawValue), \(value.name))
                """)
        }
        let stored = StoredType(id: id, sampleType: type, unit: unit)
        cachedTypes?[type] = stored
        try renewStamp()
        return stored
    }

    /// The stored form of a series, which is added if it is new.
    func register(_ series: Series, of type: StoredType) throws -> StoredSeries {
        let table = try self.series(of: type)
        if let stored = table.find(series) { return stored }
        let conversion = type.conversion(from: series.unit)
        let id = try connection.insert(
            """
            INSERT INTO series (type, label, source, version, device, model, origin,
                user_entered, summary, client, scale, shift, delivery)
            VALUES (\(type.id), \(series.label), \(series.source.name), \(series.source.version),
                \(series.device?.json.text), \(series.device?.model), \(series.origin.rawValue),
                \(series.wasUserEntered), \(series.isSummary), \(series.client),
                \(conversion?.scale), \(conversion?.shift), \(series.delivery.json?.text))
            """)
        let stored = StoredSeries(id: id, series: series, of: type)
        table.add(stored)
        try renewStamp()
        return stored
    }
}
