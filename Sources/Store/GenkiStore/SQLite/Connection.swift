import CSQLite
import Foundation
import HealthCore

/// One connection to an SQLite database, for one thread at a time.
///
/// ```swift
/// let names = try connection.all("SELECT name FROM reward WHERE coins <= \(balance)") { row in
///     row.text(0)
/// }
/// ```
package final class Connection {
    enum TransactionKind {
        /// Sees the database as it was at the first read, and keeps no writer waiting.
        case read
        /// Takes the write lock at once, so that it cannot fail as busy halfway.
        case write
    }

    private static let statementCacheLimit = 200

    let path: String
    /// Steps a statement on another core. Whatever starts a statement here waits for that first.
    let backgroundJob = BackgroundJob()
    private var handle: OpaquePointer?
    private var idleStatements: [String: Statement] = [:]

    init(
        path: String, busyTimeout: TimeInterval = Seconds.perMinute, isReadOnly: Bool = false
    ) throws {
        self.path = path
        let mode = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
        try check(sqlite3_open_v2(path, &handle, mode | SQLITE_OPEN_NOMUTEX, nil))
        setBusyTimeout(busyTimeout)
    }

    deinit {
        idleStatements = [:]
        sqlite3_close_v2(handle)
    }

    /// Sets how long to wait for another writer.
    func setBusyTimeout(_ seconds: TimeInterval) {
        // A day is as good as for ever, and fits SQLite's 32 bits.
        let milliseconds = min(seconds, Seconds.perDay) * 1000
        sqlite3_busy_timeout(handle, Int32(milliseconds))
    }

    // MARK: - Writing

    /// Runs statements that take no arguments.
    package func execute(script: String) throws {
        try backgroundJob.finish()
        try check(sqlite3_exec(handle, script, nil, nil, nil))
    }

    package func execute(_ sql: SQL) throws {
        try forEach(sql) { _ in }
    }

    /// Runs an `INSERT` and gives the new row's id.
    package func insert(_ sql: SQL) throws -> Int {
        try execute(sql)
        return Int(sqlite3_last_insert_rowid(handle))
    }

    /// Commits what `body` did, or rolls it back where `body` throws.
    func transaction<Result>(_ kind: TransactionKind, _ body: () throws -> Result) throws -> Result
    {
        switch kind {
        case .read: try execute("BEGIN DEFERRED")
        case .write: try execute("BEGIN IMMEDIATE")
        }
        do {
            let result = try body()
            try execute("COMMIT")
            return result
        } catch {
            // After some errors, SQLite has rolled back by itself.
            let isStillOpen = sqlite3_get_autocommit(handle) == 0
            if isStillOpen { try? execute("ROLLBACK") }
            throw error
        }
    }

    /// Replaces another database's contents with this one's, in one transaction.
    func copy(over target: Connection) throws {
        guard let backup = sqlite3_backup_init(target.handle, "main", handle, "main") else {
            try target.check(sqlite3_errcode(target.handle))
            return
        }
        let allPages: Int32 = -1
        let status = sqlite3_backup_step(backup, allPages)
        try target.check(sqlite3_backup_finish(backup))
        if status != SQLITE_DONE { try target.check(status) }
    }

    // MARK: - Reading

    package func all<Value>(_ sql: SQL, _ read: (Statement) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try forEach(sql) { values.append(try read($0)) }
        return values
    }

    package func first<Value>(_ sql: SQL, _ read: (Statement) throws -> Value?) throws -> Value? {
        try withStatement(sql) { statement in
            guard try step(statement) else { return nil }
            return try read(statement)
        }
    }

    package func exists(_ sql: SQL) throws -> Bool {
        try withStatement(sql) { try step($0) }
    }

    package func forEach(_ sql: SQL, _ body: (Statement) throws -> Void) throws {
        try withStatement(sql) { statement in
            while try step(statement) { try body(statement) }
        }
    }

    /// Visits rows for as long as `body` returns true.
    /// - Returns: Whether it did so for all of them.
    @discardableResult
    func scan(_ sql: SQL, while body: (Statement) throws -> Bool) throws -> Bool {
        try withStatement(sql) { statement in
            while try step(statement) {
                guard try body(statement) else { return false }
            }
            return true
        }
    }

    // MARK: - Statements

    /// Lends a prepared statement. A use of the same text inside `body` gets another one.
    func withStatement<Result>(_ sql: SQL, _ body: (Statement) throws -> Result) throws -> Result {
        try backgroundJob.finish()
        let statement = try idleStatements.removeValue(forKey: sql.text) ?? prepare(sql.text)
        defer {
            statement.reset()
            if idleStatements.count >= Self.statementCacheLimit { idleStatements.removeAll() }
            idleStatements[sql.text] = statement
        }
        for (index, argument) in zip(Int32(1)..., sql.arguments) {
            statement.bind(argument, at: index)
        }
        return try body(statement)
    }

    func prepare(_ text: String) throws -> Statement {
        try backgroundJob.finish()
        var statement: OpaquePointer?
        try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
        return Statement(statement)
    }

    /// Moves a statement to its next row, and says whether there is one.
    @discardableResult
    func step(_ statement: Statement) throws -> Bool {
        let status = sqlite3_step(statement.handle)
        if status != SQLITE_ROW, status != SQLITE_DONE { try check(status) }
        return status == SQLITE_ROW
    }

    private func check(_ status: Int32) throws {
        guard status != SQLITE_OK else { return }
        throw HealthError(sqliteStatus: status, of: handle, path: path)
    }
}
