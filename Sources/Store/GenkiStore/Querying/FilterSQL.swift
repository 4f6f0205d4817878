import Foundation
import HealthCore
import HealthJSON
import ImportSupport

extension Snapshot {
    /// A condition on `sample` for the rows that match a filter and that the reader may see.
    func condition(for filter: SampleFilter, on type: StoredType) throws -> SQL {
        let matches = try FilterTranslator(snapshot: self, type: type).sql(for: filter.node)
        return "\(try visibility(of: type)) AND \(matches)"
    }
}

/// Turns a filter into a condition on one type's rows. Each result can stand after `NOT` or `AND`.
private struct FilterTranslator {
    typealias Comparison = SampleFilter.Comparison

    let snapshot: Snapshot
    let type: StoredType

    func sql(for node: SampleFilter.Node) throws -> SQL {
        switch node {
        case .all(let nodes):
            .all(of: try nodes.map(sql))
        case .any(let nodes):
            .any(of: try nodes.map(sql))
        case .not(let node):
            "NOT \(try sql(for: node))"
        case .start(let comparison, let date):
            // The unary plus keeps SQLite to the bounds that `Snapshot.select` chooses.
            "(+start \(comparison.sql) \(date.seconds))"
        case .end(let comparison, let date):
            "(start + duration \(comparison.sql) \(date.seconds))"
        case .series(let test):
            try series(where: test)
        case .hasMetadata(let key):
            metadata(key, where: .always)
        case .metadata(let key, let comparison, let value):
            metadata(key, where: entryValue(comparison, value))
        case .quantity(let comparison, let bound):
            try quantity(comparison, bound)
        case .number(let comparison, let number):
            "(value \(comparison.sql) \(number))"
        case .ids(let ids):
            isAmong(try ids.compactMap(snapshot.row(withID:)))
        case .workout(let id):
            try belongs(toWorkout: id)
        case .workoutFigure(let name, let comparison, let number):
            workoutFigure(name, comparison, number)
        }
    }

    private func series(where test: (Series) -> Bool) throws -> SQL {
        "(series IN \(try snapshot.lookups.series(of: type).ids(where: test)))"
    }

    /// The bound is converted for each unit, which keeps the comparison exact where the units are
    /// the same.
    private func quantity(_ comparison: Comparison, _ bound: Quantity) throws -> SQL {
        if let ownUnit = type.sampleType.canonicalUnit, bound.unit.isKnown {
            // A bound of another dimension is an error, and does not merely match nothing.
            _ = try bound.value(in: ownUnit)
        }
        let allSeries = try snapshot.lookups.series(of: type).all
        var terms: [SQL] = []
        for (unit, series) in Dictionary(grouping: allSeries, by: \.unit) {
            guard let unit, let value = try? bound.value(in: unit) else { continue }
            let ids = SQL(ids: series.map(\.id))
            terms.append("series IN \(ids) AND value \(comparison.sql) \(value)")
        }
        return .any(of: terms)
    }

    /// A tag is a hash of the start, or random, so within a type it names one row.
    private func isAmong(_ candidates: [TypedRow]) -> SQL {
        let rows = candidates.filter { $0.type.id == type.id }.map(\.row)
        let starts = rows.map(\.start)
        guard let first = starts.min(), let last = starts.max() else { return .never }
        return "(start BETWEEN \(first) AND \(last) AND tag IN \(SQL(ids: rows.map(\.tag))))"
    }

    // MARK: - Workouts

    private func belongs(toWorkout id: UUID) throws -> SQL {
        guard let found = try snapshot.visibleLiveRow(withID: id) else { return .never }
        let workout = found.row
        let workoutSeries = try snapshot.series(of: workout, in: found.type)
        guard workoutSeries.origin == .export || workoutSeries.origin == .phone else {
            return isAmong(try snapshot.memberRows(of: workout))
        }
        // Exports and phone apps do not list a workout's members.
        let hasSameSource = try series { $0.source.name == workoutSeries.source.name }
        return "(start BETWEEN \(workout.start) AND \(workout.end) AND \(hasSameSource))"
    }

    /// A workout that lacks the figure does not match.
    private func workoutFigure(_ name: String, _ comparison: Comparison, _ number: Double) -> SQL {
        var figure: SQL = """
            (SELECT json_extract(json, '$.workout.' || \(name))
                FROM detail WHERE id = sample.detail)
            """
        // A workout that states no duration took all of its time.
        if name == "duration" { figure = "coalesce(\(figure), duration)" }
        return "coalesce(\(figure) \(comparison.sql) \(number), 0)"
    }

    // MARK: - Metadata

    /// - Parameter test: A condition on `entry`, the key's row of `json_each`.
    private func metadata(_ key: String, where test: SQL) -> SQL {
        """
        (metadata IN (
            SELECT metadata.id FROM metadata, json_each(metadata.json) AS entry
            WHERE entry.key = \(key) AND \(test)))
        """
    }

    private func entryValue(_ comparison: Comparison, _ value: MetadataValue) -> SQL {
        switch value {
        case .text(let text):
            return "CAST(entry.value AS TEXT) \(comparison.sql) \(text)"
        case .number(let number):
            // Exports write numbers as text, and SQLite would read any other text as 0.
            let isNumeric: SQL =
                "entry.value GLOB '[-0-9]*' AND entry.value NOT GLOB '*[^-+.e0-9]*'"
            return "\(isNumeric) AND CAST(entry.value AS REAL) \(comparison.sql) \(number)"
        case .date(let date):
            return "\(entryField("'$.date'")) \(comparison.sql) \(HealthCalendar.utc.isoText(date))"
        case .quantity(let quantity):
            let hasUnit: SQL = "\(entryField("'$.unit'")) = \(quantity.unit.symbol)"
            return "\(hasUnit) AND \(entryField("'$.value'")) \(comparison.sql) \(quantity.value)"
        }
    }

    /// Dates and quantities are objects. `json_extract` would fail on an entry that is plain text.
    private func entryField(_ path: SQL) -> SQL {
        "iif(entry.type = 'object', json_extract(entry.value, \(path)), NULL)"
    }
}

extension SampleFilter.Comparison {
    fileprivate var sql: SQL {
        switch self {
        case .equal: "="
        case .notEqual: "!="
        case .less: "<"
        case .lessOrEqual: "<="
        case .greater: ">"
        case .greaterOrEqual: ">="
        }
    }
}
