import CSQLite
import Foundation
import HealthCore
import Platform

/// One connection to an SQLite database, for one thread at a time.
///
/// ```swift
/// let names = try connection.all("SELECT name FROM reward WHERE coins <= \(balance)") { row in
///     row.text(0)
/// }
/// ```
final class Connection {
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
    private(set) var insertsInBackground = false
    /// Checked around every transaction.
    var watch: FileWatch?
    private var writeLock: FolderLock?
    private var busyTimeout: TimeInterval = 0
    private var handle: OpaquePointer?
    private var idleStatements: [String: Statement] = [:]

    private init(path: String, address: String, flags: Int32) throws {
        self.path = path
        try check(sqlite3_open_v2(address, &handle, flags | SQLITE_OPEN_NOMUTEX, nil))
        setBusyTimeout(Seconds.perMinute)
    }

    convenience init(path: String, isReadOnly: Bool = false) throws {
        let flags = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
        try self.init(path: path, address: path, flags: flags)
    }

    /// A connection to a store that other connections and processes share.
    convenience init(storeIn folder: String, patience: TimeInterval = Seconds.perMinute) throws {
        try self.init(path: StoreFiles.store(in: folder))
        writeLock = FolderLock(folder)
        setBusyTimeout(patience)
    }

    /// A connection that writes nothing at all, not even SQLite's shared memory.
    convenience init(readingWithoutLocks path: String, hasLog: Bool) throws {
        // In exclusive mode, SQLite keeps its index of the log in the process's own memory.
        let parameters = hasLog ? "?vfs=unix-none" : "?immutable=1"
        try self.init(
            path: path, address: URL(filePath: path).absoluteString + parameters,
            flags: SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
        try execute(script: "PRAGMA locking_mode = EXCLUSIVE")
    }

    deinit {
        idleStatements = [:]
        sqlite3_close_v2(handle)
    }

    /// Sets how long to wait for another writer.
    func setBusyTimeout(_ seconds: TimeInterval) {
        busyTimeout = seconds
        // A day is as good as for ever, and fits SQLite's 32 bits.
        let milliseconds = min(seconds, Seconds.perDay) * 1000
        sqlite3_busy_timeout(handle, Int32(milliseconds))
    }

    /// From now on, a commit returns only once it is on the disk.
    func makeCommitsDurable() throws {
        // Only macOS heeds the second. Without it, a commit may still be in the drive's cache.
        try execute(script: "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    }

    // MARK: - Writing

    /// Runs statements that take no arguments.
    func execute(script: String) throws {
        try backgroundJob.finish()
        try check(sqlite3_exec(handle, script, nil, nil, nil))
    }

    func execute(_ sql: SQL) throws {
        try forEach(sql) { _ in }
    }

    /// Runs an `INSERT` and gives the new row's id.
    func insert(_ sql: SQL) throws -> Int {
        try execute(sql)
        return Int(sqlite3_last_insert_rowid(handle))
    }

    /// Lets each `RowWriter` insert fresh rows on another core while `body` makes the next ones.
    ///
    /// `body` may use the connection, which then waits for the inserts. It may not put a row while
    /// one of its own statements is running.
    func insertingInBackground(_ body: () throws -> Void) throws {
        insertsInBackground = true
        defer { insertsInBackground = false }
        let outcome = Result(catching: body)
        try backgroundJob.finish()
        try outcome.get()
    }

    /// Commits what `body` did, or rolls it back where `body` throws.
    func transaction<Result>(_ kind: TransactionKind, _ body: () throws -> Result) throws -> Result
    {
        switch kind {
        case .read: try transaction(beginningWith: "BEGIN DEFERRED", body)
        case .write: try asOnlyWriter { try transaction(beginningWith: "BEGIN IMMEDIATE", body) }
        }
    }

    /// Keeps every other connection of Genki's from committing or making a checkpoint meanwhile.
    ///
    /// Before 3.51.3, SQLite can lose a commit that coincides with another connection's checkpoint
    /// (its "WAL-reset bug"), and its own locks let the two overlap. Automatic checkpoints are part
    /// of a commit, and the one at closing runs only where no other connection is open.
    func asOnlyWriter<Result>(_ body: () throws -> Result) throws -> Result {
        guard let writeLock else { return try body() }
        guard writeLock.take(within: busyTimeout) else { throw HealthError.busy(path) }
        defer { writeLock.release() }
        return try body()
    }

    /// Moves the log into the file and empties it.
    func truncateLog() throws {
        let wasBlocked = try asOnlyWriter {
            try first("PRAGMA wal_checkpoint(TRUNCATE)") { $0.bool(0) }
        }
        guard wasBlocked == true else { return }
        throw HealthError(.busy, "Another program is reading \(path).")
    }

    /// Writes the file anew, so that no free page and no log has anything that was removed.
    func rewriteFile() throws {
        try asOnlyWriter {
            try execute(script: "VACUUM")
            try truncateLog()
        }
    }

    private func transaction<Result>(beginningWith begin: SQL, _ body: () throws -> Result) throws
        -> Result
    {
        try watch?.check(self)
        try execute(begin)
        do {
            let result = try body()
            try execute("COMMIT")
            try watch?.check(self)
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

    /// Whether the file on the disk says that it has a write-ahead log.
    ///
    /// It is read through SQLite's descriptor, since closing another would drop SQLite's locks.
    var isMarkedForLog: Bool {
        let offsetOfMark: Int64 = 18
        let markForLog: UInt8 = 2
        var file: UnsafeMutablePointer<sqlite3_file>?
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
        var mark: UInt8 = 0
        _ = file?.pointee.pMethods?.pointee.xRead(file, &mark, 1, offsetOfMark)
        return mark == markForLog
    }

    func all<Value>(_ sql: SQL, _ read: (Statement) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try forEach(sql) { values.append(try read($0)) }
        return values
    }

    func first<Value>(_ sql: SQL, _ read: (Statement) throws -> Value?) throws -> Value? {
        try withStatement(sql) { statement in
            guard try step(statement) else { return nil }
            return try read(statement)
        }
    }

    func exists(_ sql: SQL) throws -> Bool {
        try withStatement(sql) { try step($0) }
    }

    func forEach(_ sql: SQL, _ body: (Statement) throws -> Void) throws {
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
