import Foundation
import HealthCore
import HealthJSON

extension Snapshot {
    /// A condition on `sample` for the rows that match a filter and that the reader may see.
    func condition(_ filter: SampleFilter, on type: StoredType) throws -> SQL {
        "\(try visibility(of: type)) AND \(try sql(filter.node, type))"
    }

    private func sql(_ node: SampleFilter.Node, _ type: StoredType) throws -> SQL {
        switch node {
        case .all(let nodes):
            return try Self.join(nodes.map { try sql($0, type) }, " AND ", orElse: "1")
        case .any(let nodes):
            return try Self.join(nodes.map { try sql($0, type) }, " OR ", orElse: "0")
        case .not(let node): return "NOT \(try sql(node, type))"
        // The unary plus keeps SQLite to the bounds that `select` chose.
        case .start(let comparison, let date): return "(+start \(comparison.sql) \(date.seconds))"
        case .end(let comparison, let date):
            return "(start + duration \(comparison.sql) \(date.seconds))"
        case .series(let test):
            return
                "(series IN \(SQL(ids: try catalog.series(of: type).all.filter { test($0.series) }.map(\.id))))"
        case .hasMetadata(let key): return Self.metadata(key, where: "1")
        case .metadata(let key, let comparison, let value):
            return Self.metadata(key, where: Self.entry(comparison, value))
        case .quantity(let comparison, let quantity): return try sql(comparison, quantity, type)
        case .number(let comparison, let number): return "(value \(comparison.sql) \(number))"
        case .ids(let ids):
            return Self.among(
                try ids.compactMap(locate).filter { $0.type.id == type.id }.map(\.row))
        case .workout(let id): return try sql(forWorkout: id, type)
        case .workoutFigure(let name, let comparison, let number):
            let figure: SQL =
                "(SELECT json_extract(json, '$.workout.' || \(name)) FROM detail WHERE id = sample.detail)"
            return
                "coalesce(\(name == "duration" ? "coalesce(\(figure), duration)" : figure) \(comparison.sql) \(number), 0)"
        }
    }

    /// The bound is converted for each unit, which keeps the comparison exact where the units are the same.
    private func sql(
        _ comparison: SampleFilter.Comparison, _ quantity: Quantity, _ type: StoredType
    ) throws -> SQL {
        if let unit = type.type.canonicalUnit, quantity.unit.isKnown {
            _ = try quantity.value(in: unit)
        }
        let byUnit = Dictionary(grouping: try catalog.series(of: type).all, by: \.unit)
        let terms = byUnit.compactMap { unit, series -> SQL? in
            guard let unit, let bound = try? quantity.value(in: unit) else { return nil }
            return "series IN \(SQL(ids: series.map(\.id))) AND value \(comparison.sql) \(bound)"
        }
        return Self.join(terms, " OR ", orElse: "0")
    }

    private func sql(forWorkout id: UUID, _ type: StoredType) throws -> SQL {
        guard let found = try locate(id), found.row.state == .live,
            try maySee(found.row, of: found.type)
        else {
            return "0"
        }
        let series = try catalog.series(of: found.type).series(found.row.series).series
        guard series.origin == .export || series.origin == .phone else {
            return Self.among(
                try memberRows(of: SampleDetail(json: detailJSON(of: found.row))).filter {
                    $0.type.id == type.id
                }.map(
                    \.row))
        }
        let name = series.source.name
        return
            "(start BETWEEN \(found.row.start) AND \(found.row.end) AND \(try sql(.series { $0.source.name == name }, type)))"
    }

    /// A tag is a hash of the start, or random, so within a type it names one row.
    private static func among(_ rows: [Row]) -> SQL {
        guard let first = rows.map(\.start).min(), let last = rows.map(\.start).max() else {
            return "0"
        }
        return "(start BETWEEN \(first) AND \(last) AND tag IN \(SQL(ids: rows.map(\.tag))))"
    }

    private static func metadata(_ key: String, where test: SQL) -> SQL {
        "(metadata IN (SELECT metadata.id FROM metadata, json_each(metadata.json) AS entry WHERE entry.key = \(key) AND \(test)))"
    }

    private static func entry(_ comparison: SampleFilter.Comparison, _ value: MetadataValue) -> SQL
    {
        switch value {
        case .text(let text):
            "CAST(entry.value AS TEXT) \(comparison.sql) \(text)"
        case .number(let number):
            "entry.value GLOB '[-0-9]*' AND entry.value NOT GLOB '*[^-+.e0-9]*' AND CAST(entry.value AS REAL) \(comparison.sql) \(number)"
        case .date(let date):
            "iif(entry.type = 'object', json_extract(entry.value, '$.date'), NULL) \(comparison.sql) \(HealthCalendar.utc.isoText(date))"
        case .quantity(let quantity):
            """
            iif(entry.type = 'object', iif(json_extract(entry.value, '$.unit') = \(quantity.unit.symbol),
                json_extract(entry.value, '$.value'), NULL), NULL) \(comparison.sql) \(quantity.value)
            """
        }
    }

    private static func join(_ terms: [SQL], _ separator: String, orElse empty: SQL) -> SQL {
        terms.isEmpty ? empty : "(\(SQL(joining: terms, with: separator)))"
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

extension SampleFilter {
    /// What the filter implies about times, so that a query can seek and not scan.
    var bounds: (firstStart: Double, lastStart: Double, firstEnd: Double) {
        var (firstStart, lastStart, firstEnd) = (
            -Double.infinity, Double.infinity, -Double.infinity
        )
        let lower: [Comparison] = [.greater, .greaterOrEqual, .equal]
        let upper: [Comparison] = [.less, .lessOrEqual, .equal]
        for term in terms {
            switch term {
            case .start(let comparison, let date):
                if lower.contains(comparison) { firstStart = max(firstStart, date.seconds) }
                if upper.contains(comparison) { lastStart = min(lastStart, date.seconds) }
            case .end(let comparison, let date):
                if lower.contains(comparison) { firstEnd = max(firstEnd, date.seconds) }
                if upper.contains(comparison) { lastStart = min(lastStart, date.seconds) }
            default: break
            }
        }
        return (firstStart, lastStart, firstEnd)
    }
}
