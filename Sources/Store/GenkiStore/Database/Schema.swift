import Foundation
import HealthCore

/// The store's format: how to tell a store from other files, and how to bring an old one up to date.
enum Schema {
    /// "Genk".
    static let applicationID = 0x4765_6E6B
    /// Entry n takes a store from format n to n + 1. A released entry never changes.
    static let migrations = [tables + appTables + views]

    /// Samples longer than this many seconds are also in the index `long_sample`.
    static let longDuration = 7200.0
    static let isLong: SQL = "duration > 7200"

    /// The format of a store, 0 for an empty file. Reads only, so a file that is refused stays untouched.
    static func version(of connection: Connection, newest: Int = migrations.count) throws -> Int {
        let header = try connection.first(
            "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
        ) { (id: $0.integer(0), version: $0.integer(1), hasTables: $0.bool(2)) }
        guard let header, header.id == applicationID || (header.id == 0 && !header.hasTables),
            header.version >= 0
        else {
            throw HealthError(
                .storage,
                "\(connection.path) is another program's database, not a Genki store. It was left as it is."
            )
        }
        guard header.version <= newest else {
            throw HealthError(
                .storage,
                "\(connection.path) has format \(header.version), and this Genki knows only up to \(newest). Upgrade Genki; the store was left as it is."
            )
        }
        return header.version
    }

    /// Makes or upgrades the store in one transaction.
    static func prepare(
        _ connection: Connection, timeZone: @autoclosure () -> TimeZone,
        migrations: [String] = migrations
    ) throws {
        guard try version(of: connection, newest: migrations.count) < migrations.count else {
            return
        }
        try enableWriteAheadLog(connection)
        try connection.transaction("IMMEDIATE") {
            // Another process may have done it while this one waited.
            let version = try version(of: connection, newest: migrations.count)
            for migration in migrations[version...] { try connection.execute(script: migration) }
            if version == 0 {
                try connection.execute(
                    "INSERT INTO setting VALUES (\(Setting.timeZone.key), \(timeZone().name))")
                try renewIdentity(connection)
            }
            try connection.execute(
                script:
                    "PRAGMA application_id = \(applicationID); PRAGMA user_version = \(migrations.count)"
            )
        }
    }

    /// Makes the anchors that were handed out so far invalid, and every connection's catalogue stale.
    static func renewIdentity(_ connection: Connection) throws {
        try connection.execute(
            "REPLACE INTO setting VALUES ('identity', lower(hex(randomblob(4)))), ('stamp', random())"
        )
    }

    /// SQLite does not wait for a lock when it changes the journal mode, so two first runs would collide.
    static func enableWriteAheadLog(_ connection: Connection) throws {
        for attemptsLeft in (0..<500).reversed() {
            do {
                return try connection.execute(
                    script: "PRAGMA page_size = 16384; PRAGMA journal_mode = WAL")
            } catch let error as HealthError where error.code == .busy && attemptsLeft > 0 {
                Thread.sleep(forTimeInterval: 0.01)
            }
        }
    }
}

extension Connection {
    func transaction<Result>(_ mode: SQL, _ body: () throws -> Result) throws -> Result {
        try execute("BEGIN \(mode)")
        do {
            let result = try body()
            try execute("COMMIT")
            return result
        } catch {
            if isInTransaction { try? execute("ROLLBACK") }
            throw error
        }
    }
}
