import CSQLite
import Foundation
import HealthCore

/// One connection to an SQLite database, for one thread at a time.
package final class Connection {
    let path: String
    /// Steps a statement on another core. Whatever starts a statement here waits for that first.
    let sideline = Sideline()
    private var handle: OpaquePointer?
    private var idleStatements: [String: Statement] = [:]
    private static let cacheLimit = 200

    /// - Parameter patience: How long to wait for another writer, in seconds.
    init(path: String, patience: Double = 60, isReadOnly: Bool = false) throws {
        self.path = path
        let mode = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
        try check(sqlite3_open_v2(path, &handle, mode | SQLITE_OPEN_NOMUTEX, nil))
        sqlite3_busy_timeout(handle, Int32(min(patience, 86400) * 1000))
    }

    deinit {
        idleStatements = [:]
        sqlite3_close_v2(handle)
    }

    /// Runs statements that take no arguments.
    package func execute(script: String) throws {
        try sideline.finish()
        try check(sqlite3_exec(handle, script, nil, nil, nil))
    }

    package func execute(_ sql: SQL) throws { try forEach(sql) { _ in } }

    /// Runs an `INSERT` and gives the new row's id.
    package func insert(_ sql: SQL) throws -> Int {
        try execute(sql)
        return Int(sqlite3_last_insert_rowid(handle))
    }

    var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    package func all<Value>(_ sql: SQL, _ read: (Statement) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try forEach(sql) { values.append(try read($0)) }
        return values
    }

    package func first<Value>(_ sql: SQL, _ read: (Statement) throws -> Value?) throws -> Value? {
        try using(sql) { try step($0) ? read($0) : nil }
    }

    package func exists(_ sql: SQL) throws -> Bool { try using(sql, step) }

    package func forEach(_ sql: SQL, _ body: (Statement) throws -> Void) throws {
        try using(sql) { while try step($0) { try body($0) } }
    }

    /// Lends a prepared statement. A use inside `body` of the same text gets another one.
    func using<Result>(_ sql: SQL, _ body: (Statement) throws -> Result) throws -> Result {
        try sideline.finish()
        let statement = try idleStatements.removeValue(forKey: sql.text) ?? prepare(sql.text)
        defer {
            statement.reset()
            if idleStatements.count >= Self.cacheLimit { idleStatements.removeAll() }
            idleStatements[sql.text] = statement
        }
        for (index, argument) in zip(Int32(1)..., sql.arguments) {
            statement.bind(argument, at: index)
        }
        return try body(statement)
    }

    /// Whether there is another row.
    func step(_ statement: Statement) throws -> Bool {
        let status = sqlite3_step(statement.handle)
        if status != SQLITE_ROW, status != SQLITE_DONE { try check(status) }
        return status == SQLITE_ROW
    }

    /// Replaces another database's contents with this one's, in one transaction.
    func copy(over target: Connection) throws {
        guard let backup = sqlite3_backup_init(target.handle, "main", handle, "main") else {
            return try target.check(sqlite3_errcode(target.handle))
        }
        let status = sqlite3_backup_step(backup, -1)
        try target.check(sqlite3_backup_finish(backup))
        if status != SQLITE_DONE { try target.check(status) }
    }

    func prepare(_ text: String) throws -> Statement {
        try sideline.finish()
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
        return Statement(statement)
    }

    private func check(_ status: Int32) throws {
        guard status != SQLITE_OK else { return }
        let detail = String(cString: sqlite3_errmsg(handle))
        let number = sqlite3_system_errno(handle)
        let cause = number == 0 ? detail : String(cString: strerror(number)).lowercasingFirst
        switch status & 0xFF {
        case SQLITE_BUSY, SQLITE_LOCKED:
            throw HealthError(
                .busy,
                "Another program is writing to \(path), perhaps an import. Try again when it is done."
            )
        case SQLITE_FULL:
            throw HealthError(
                .storage, "The disk that holds \(path) is full. Free some space and try again.")
        case SQLITE_CORRUPT:
            throw HealthError(.storage, "\(path) is damaged.", remedy: .restoreBackup)
        case SQLITE_NOTADB:
            throw HealthError(
                .storage,
                "\(path) is not a Genki store, or its first bytes are damaged. It was left as it is."
            )
        case SQLITE_READONLY:
            throw HealthError(.storage, "\(path) or its folder is read-only.")
        case SQLITE_CANTOPEN, SQLITE_IOERR:
            throw HealthError(.storage, "Cannot use \(path): \(cause).")
        default:
            throw HealthError(.storage, "Cannot use \(path): \(detail).")
        }
    }
}
