import CSQLite
import Foundation

/// Another program's SQLite file, opened read-only and trusted in nothing.
///
/// Only stored columns of plain tables can be selected. So no view, generated column or virtual
/// table of the file ever runs, and each query is one pass over a table.
package final class ForeignDatabase {
    package struct Failure: Error {
        /// SQLite's own words.
        package let cause: String
    }

    /// One row, while its query is at it.
    package struct Row {
        fileprivate let statement: OpaquePointer?

        /// Nil for NULL, a text or a blob.
        package func number(_ index: Int) -> Double? {
            let kind = sqlite3_column_type(statement, Int32(index))
            guard kind == SQLITE_INTEGER || kind == SQLITE_FLOAT else { return nil }
            return sqlite3_column_double(statement, Int32(index))
        }

        /// Some enumerations are kept as text.
        package func integer(_ index: Int) -> Int? {
            number(index).flatMap(Int.init(exactly:)) ?? text(index).flatMap { Int($0) }
        }

        package func text(_ index: Int) -> String? {
            sqlite3_column_text(statement, Int32(index)).map { String(cString: $0) }
        }
    }

    private static let longestValue: Int32 = 4 * 1024 * 1024

    private var handle: OpaquePointer?
    /// The names of the plain tables.
    package private(set) var tables: [String] = []

    /// The file must not change while it is open.
    package init(path: String) throws {
        // As immutable, a file in WAL mode needs no log and gets no lock.
        let address = URL(filePath: path).absoluteString + "?immutable=1"
        try check(sqlite3_open_v2(address, &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nil))
        sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, Self.longestValue)
        let precautions = "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON"
        try check(sqlite3_exec(handle, precautions, nil, nil, nil))
        let select = "SELECT name FROM pragma_table_list WHERE type = 'table' AND schema = 'main'"
        try run(select) { tables.append($0.text(0) ?? "") }
    }

    deinit { sqlite3_close_v2(handle) }

    /// Visits a table's rows. A table that is missing has none, and a missing column is NULL.
    /// - Parameter order: How many of the first columns to sort by.
    package func forEachRow(
        of table: String, _ columns: [String], sortedByFirst order: Int = 0,
        _ body: (Row) throws -> Void
    ) throws {
        guard tables.contains(table) else { return }
        var stored: Set<String> = []
        let literal = table.replacing("'", with: "''")
        try run("SELECT name FROM pragma_table_xinfo('\(literal)') WHERE hidden = 0") {
            stored.insert($0.text(0) ?? "")
        }
        let list = columns.map { stored.contains($0) ? Self.quoted($0) : "NULL" }
        let places = (0..<order).map { String($0 + 1) }.joined(separator: ", ")
        let sorting = order == 0 ? "" : "ORDER BY \(places)"
        let rows = "\(Self.quoted(table)) NOT INDEXED"
        try run("SELECT \(list.joined(separator: ", ")) FROM \(rows) \(sorting)", body)
    }

    private static func quoted(_ name: String) -> String {
        "\"" + name.replacing("\"", with: "\"\"") + "\""
    }

    private func run(_ sql: String, _ body: (Row) throws -> Void) throws {
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
        defer { sqlite3_finalize(statement) }
        while true {
            let status = sqlite3_step(statement)
            if status == SQLITE_DONE { return }
            if status != SQLITE_ROW { try check(status) }
            try body(Row(statement: statement))
        }
    }

    private func check(_ status: Int32) throws {
        guard status != SQLITE_OK else { return }
        throw Failure(cause: String(cString: sqlite3_errstr(status)))
    }
}
