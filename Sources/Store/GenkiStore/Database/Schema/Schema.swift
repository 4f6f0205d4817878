import Foundation
import HealthCore

/// The store's format: how to tell a store from other files, and how to upgrade an old one.
enum Schema {
    /// "Genk" in ASCII, which marks a database as a store.
    static let applicationID = 0x4765_6E6B
    /// Entry n takes a store from format n to n + 1. A released entry never changes.
    static let migrations = [Format1.script, Format2.script]
    /// The format of a file that has nothing in it yet.
    static let emptyFormat = 0

    private static let journalModeAttempts = 500
    private static let journalModeRetryDelay: TimeInterval = 0.01

    /// What a database says of itself.
    private struct Header {
        let applicationID: Int
        let format: Int
        let hasTables: Bool

        var isStoreOrEmpty: Bool {
            let isEmpty = applicationID == 0 && !hasTables
            return (applicationID == Schema.applicationID || isEmpty) && format >= emptyFormat
        }
    }

    /// The format of a store. It only reads, so a file that is refused stays untouched.
    static func version(of connection: Connection, newest: Int = migrations.count) throws -> Int {
        let select: SQL = """
            SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema)
            FROM pragma_application_id, pragma_user_version
            """
        let header = try connection.first(select) { row in
            Header(applicationID: row.integer(0), format: row.integer(1), hasTables: row.bool(2))
        }
        guard let header, header.isStoreOrEmpty else {
            throw HealthError(
                .storage,
                """
                \(connection.path) is another program's database, not a Genki store. \
                It was left as it is.
                """)
        }
        guard header.format <= newest else {
            throw HealthError(
                .storage,
                """
                \(connection.path) has format \(header.format), and this Genki knows only up to \
                \(newest). Upgrade Genki; the store was left as it is.
                """)
        }
        return header.format
    }

    /// Makes or upgrades the store in one transaction.
    /// - Parameters:
    ///   - timeZone: The zone that a new store starts with.
    ///   - willUpgrade: Hears the format of a store that is about to be changed.
    static func prepare(
        _ connection: Connection, timeZone: @autoclosure () -> TimeZone,
        migrations: [String] = migrations, willUpgrade: (Int) throws -> Void = { _ in }
    ) throws {
        let newest = migrations.count
        guard try version(of: connection, newest: newest) < newest else { return }
        try connection.asOnlyWriter {
            try enableWriteAheadLog(connection)
            // Another process may have done it while this one waited for the lock.
            let format = try version(of: connection, newest: newest)
            guard format < newest else { return }
            if format > emptyFormat { try willUpgrade(format) }
            try connection.transaction(.write) {
                try upgrade(connection, timeZone: timeZone, migrations: migrations)
            }
        }
    }

    private static func upgrade(
        _ connection: Connection, timeZone: () -> TimeZone, migrations: [String]
    ) throws {
        let newest = migrations.count
        let format = try version(of: connection, newest: newest)
        for migration in migrations[format...] {
            try connection.execute(script: migration)
        }
        if format == emptyFormat {
            try connection.set(.timeZone, toText: timeZone().name)
            try renewIdentity(connection)
        } else if format == Format1Repairs.format {
            try Format1Repairs.run(on: connection)
        }
        try connection.execute(
            script: "PRAGMA application_id = \(applicationID); PRAGMA user_version = \(newest)")
    }

    /// Makes the anchors that were handed out so far invalid, and every connection's caches stale.
    static func renewIdentity(_ connection: Connection) throws {
        try connection.execute(
            """
            REPLACE INTO setting VALUES
                (\(Setting.identity.key), lower(hex(randomblob(4)))),
                (\(Setting.cacheStamp.key), random())
            """)
    }

    /// SQLite does not wait for a lock when it changes the journal mode, so two first runs would
    /// collide. This does the waiting.
    static func enableWriteAheadLog(_ connection: Connection) throws {
        let pragmas = "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL"
        for _ in 1..<journalModeAttempts {
            do {
                try connection.execute(script: pragmas)
                return
            } catch let error as HealthError where error.code == .busy {
                Thread.sleep(forTimeInterval: journalModeRetryDelay)
            }
        }
        try connection.execute(script: pragmas)
    }
}
