import Foundation
import HealthCore

/// A statement whose interpolated values are bound as arguments, so that no text can become SQL.
///
/// ```swift
/// let isCheap: SQL = "coins <= \(balance)"
/// let select: SQL = "SELECT name FROM reward WHERE \(isCheap)"
/// ```
struct SQL: ExpressibleByStringInterpolation, Sendable {
    /// The condition that every row meets.
    static var always: SQL { "1" }
    /// The condition that no row meets. A bare 0 would make SQLite drop the conditions beside it,
    /// and then refuse a partial index that needs them.
    static var never: SQL { "1 = 0" }

    private(set) var text = ""
    private(set) var arguments: [SQLValue] = []

    init(stringLiteral text: String) {
        self.text = text
    }

    init(stringInterpolation: StringInterpolation) {
        self = stringInterpolation.sql
    }

    init(joining parts: [SQL], with separator: String) {
        text = parts.map(\.text).joined(separator: separator)
        arguments = parts.flatMap(\.arguments)
    }

    /// A list for `IN`. The ids are written out, since there may be more than SQLite has arguments.
    init(ids: some Sequence<Int>) {
        let list = ids.map(String.init).joined(separator: ",")
        // SQLite takes `IN ()` for a bare 0. See `never`.
        text = list.isEmpty ? "(SELECT 0 WHERE 0)" : "(\(list))"
    }

    /// A list of blobs for `IN`, written out for the same reason.
    init(uuids: [UUID]) {
        let list = uuids.map { "x'\($0.text.replacing("-", with: ""))'" }.joined(separator: ",")
        text = list.isEmpty ? "(SELECT 0 WHERE 0)" : "(\(list))"
    }

    static func all(of conditions: [SQL]) -> SQL {
        guard !conditions.isEmpty else { return .always }
        return "(\(SQL(joining: conditions, with: " AND ")))"
    }

    static func any(of conditions: [SQL]) -> SQL {
        guard !conditions.isEmpty else { return .never }
        return "(\(SQL(joining: conditions, with: " OR ")))"
    }

    struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var sql: SQL = ""

        init(literalCapacity: Int, interpolationCount: Int) {
            sql.text.reserveCapacity(literalCapacity + interpolationCount)
            sql.arguments.reserveCapacity(interpolationCount)
        }

        mutating func appendLiteral(_ literal: String) {
            sql.text += literal
        }

        mutating func appendInterpolation(_ value: Int?) {
            bind(value.map(SQLValue.integer))
        }

        mutating func appendInterpolation(_ value: Double?) {
            bind(value.map(SQLValue.real))
        }

        mutating func appendInterpolation(_ value: String?) {
            bind(value.map(SQLValue.text))
        }

        mutating func appendInterpolation(_ value: [UInt8]?) {
            bind(value.map(SQLValue.blob))
        }

        mutating func appendInterpolation(_ value: Bool) {
            bind(.integer(value ? 1 : 0))
        }

        mutating func appendInterpolation(_ part: SQL) {
            sql.text += part.text
            sql.arguments += part.arguments
        }

        /// The number for a `LIMIT`. Nil is no limit, which SQLite spells as a negative one.
        mutating func appendInterpolation(limit: Int?) {
            bind(.integer(limit ?? -1))
        }

        private mutating func bind(_ value: SQLValue?) {
            sql.text += "?"
            sql.arguments.append(value ?? .null)
        }
    }
}

enum SQLValue: Sendable {
    case null
    case integer(Int)
    case real(Double)
    case text(String)
    case blob([UInt8])
}
