import Foundation
import HealthCore
import Platform

/// Opens connections to the store in a folder.
struct StoreOpener: Sendable {
    /// Each connection caches 8,000 KiB of pages.
    private static let cachePragma = "PRAGMA cache_size = -8000"
    /// SQLite's name for a database in a temporary file that has no name.
    private static let unnamedFile = ""

    let folder: String
    let options: HealthStore.Options

    private var path: String { StoreFiles.store(in: folder) }

    /// Makes or upgrades the store where that is needed.
    func forWriting() throws -> Connection {
        guard FileState(at: path) != nil else { throw HealthError.storeWasReplaced(at: path) }
        let connection = try Connection(storeIn: folder, patience: options.patience)
        try Schema.prepare(connection, timeZone: options.timeZone()) { format in
            // An upgrade that was killed may have left one, and it takes the room that this needs.
            Drafts.removeAll(in: folder)
            try connection.copy(toFile: StoreFiles.copy(ofFormat: format, in: folder))
        }
        try connection.makeCommitsDurable()
        try connection.execute(script: Self.cachePragma)
        connection.watch = FileWatch(forChangesOfPlace: connection)
        return connection
    }

    /// SQLite needs to write even to read a store, so a full or read-only disk gets a stopgap.
    func forReading() throws -> Connection {
        do {
            return try forWriting()
        } catch let error as HealthError where error.meansNothingCanBeWritten {
            guard let stopgap = try? stopgap() else { throw error }
            return stopgap
        }
    }

    /// Reads with no locks and no shared memory, and so is good only while the files stay the same.
    private func stopgap() throws -> Connection? {
        let watch = FileWatch(forAnyChangeOf: path)
        let hasLog = FileState(at: path + "-wal")?.size ?? 0 > 0
        var connection = try Connection(readingWithoutLocks: path, hasLog: hasLog)
        let format = try Schema.version(of: connection)
        guard format > Schema.emptyFormat else { return nil }
        if format < Schema.migrations.count {
            let upgraded = try Connection(path: Self.unnamedFile)
            try connection.copy(over: upgraded)
            try Schema.prepare(upgraded, timeZone: .gmt)
            connection = upgraded
        }
        connection.watch = watch
        return connection
    }
}
