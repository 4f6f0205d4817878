import Foundation
import HealthCore

/// A row of the table `sample`.
struct Row {
    /// Why a row is not live. Rows are never removed: that keeps deletions deleted and lets imports be undone.
    enum State: Int {
        case live
        /// The person or the client deleted it.
        case deleted
        /// A higher sync version took its place.
        case replaced
        /// Another store had the same sample in other units.
        case twin
        /// A later export has other samples of its source for that time.
        case rewritten
        /// A later export lacks it and was imported with `--prune`.
        case pruned
        /// No standing import holds it.
        case undone
        /// A better file has the same workout.
        case duplicate
        /// Another store rewrote it or found it a duplicate, on evidence that this one lacks.
        case supersededElsewhere
        /// Another store pruned it or undid its import. A file that has it brings it back.
        case droppedElsewhere

        /// Whether nothing can bring the row back.
        var isFinal: Bool { self == .deleted || self == .replaced || self == .twin }
    }

    struct Key: Comparable, Hashable {
        var start: Double
        var tag: Int

        static let beforeAll = Key(start: -.infinity, tag: 0)
        static func < (left: Key, right: Key) -> Bool {
            (left.start, left.tag) < (right.start, right.tag)
        }
    }

    static let columns: SQL =
        "start, tag, duration, value, created, series, metadata, detail, born, batch, generation, state"

    var start: Double
    var tag: Int
    var duration: Double
    var value: Double
    /// Seconds after the end; NaN where unknown.
    var created: Double
    var series: Int
    var metadata = 0
    var detail = 0
    var born = 0
    var batch = 0
    /// Counts the row's changes. Where two stores disagree, the higher count wins.
    var generation = 0
    var state = State.live

    var key: Key { Key(start: start, tag: tag) }
    var end: Double { start + duration }
    var createdMoment: Double? { created.isNaN ? nil : end + created }

    func uuid(of type: SampleType) -> UUID {
        SampleKey(type: type, start: Date(seconds: start), tag: Int64(tag)).uuid
    }
}

extension Row {
    init(_ row: Statement) {
        self.init(
            start: row.real(0), tag: row.integer(1), duration: row.real(2), value: row.real(3),
            created: row.optionalReal(4) ?? .nan, series: row.integer(5), metadata: row.integer(6),
            detail: row.integer(7), born: row.integer(8), batch: row.integer(9),
            generation: row.integer(10),
            state: State(rawValue: row.integer(11)) ?? .deleted)
    }
}

extension Snapshot {
    /// Rows in any state that meet a condition, in order, from after a key.
    func rows(
        of type: StoredType, where condition: SQL, after key: Row.Key = .beforeAll, limit: Int = -1
    ) throws
        -> [Row]
    {
        try willReadRows()
        return try connection.all(
            """
            SELECT \(Row.columns) FROM sample WHERE type = \(type.id) AND (start, tag) > (\(key.start), \(key.tag))
                AND \(condition) ORDER BY start, tag LIMIT \(limit)
            """, Row.init)
    }

    func rows(of type: StoredType, startingAt start: Double, limit: Int = -1) throws -> [Row] {
        try rows(
            of: type, where: "start <= \(start)", after: Row.Key(start: start, tag: -1),
            limit: limit)
    }

    func row(of type: StoredType, at key: Row.Key) throws -> Row? {
        try willReadRows()
        return try connection.first(
            "SELECT \(Row.columns) FROM sample WHERE type = \(type.id) AND start = \(key.start) AND tag = \(key.tag)",
            Row.init)
    }

    /// The row with a UUID, in any state and whoever may see it.
    func locate(_ id: UUID) throws -> (type: StoredType, row: Row)? {
        guard let key = SampleKey(id) else { return nil }
        let second = Double(key.second)
        for type in try storedTypes() where SampleKey.hash(of: type.type) == key.typeHash {
            let exact = try row(of: type, at: Row.Key(start: second, tag: Int(key.tag)))
            let condition: SQL = "start < \(second + 1) AND tag = \(Int(key.tag))"
            if let row = try exact
                ?? rows(of: type, where: condition, after: Row.Key(start: second, tag: .max)).first
            {
                return (type, row)
            }
        }
        return nil
    }

    /// Selects the rows of a type that may touch a stretch of time, without scanning back through history.
    ///
    /// Short rows are found by their start and long ones by their end, so the result is two selects.
    func select(
        _ columns: SQL, of type: StoredType, endingFrom from: Double,
        starting starts: ClosedRange<Double>,
        where condition: SQL
    ) throws -> SQL {
        try willReadRows()
        let cut = max(from - Schema.longDuration, starts.lowerBound)
        let near: SQL =
            "SELECT \(columns) FROM sample WHERE type = \(type.id) AND start >= \(cut) AND start <= \(starts.upperBound) AND \(condition)"
        // Merging two selects costs for every row, and most stretches have no long row before them.
        let anyLong: SQL =
            "SELECT 1 FROM sample INDEXED BY long_sample WHERE type = \(type.id) AND \(Schema.isLong) AND start + duration >= \(from) AND start < \(cut)"
        guard cut > starts.lowerBound, try connection.exists(anyLong) else { return near }
        return """
            SELECT \(columns) FROM sample INDEXED BY long_sample WHERE type = \(type.id) AND \(Schema.isLong)
                AND start + duration >= \(from) AND start < \(cut) AND start >= \(starts.lowerBound)
                AND start <= \(starts.upperBound) AND \(condition)
            UNION ALL \(near)
            """
    }

    /// Rows in any state that touch a stretch of time, in order.
    func rows(of type: StoredType, touching span: ClosedRange<Double>, where condition: SQL = "1")
        throws -> [Row]
    {
        let select = try select(
            Row.columns, of: type, endingFrom: span.lowerBound,
            starting: -.infinity...span.upperBound,
            where: "start + duration >= \(span.lowerBound) AND \(condition)")
        return try connection.all("\(select) ORDER BY start, tag", Row.init)
    }
}
