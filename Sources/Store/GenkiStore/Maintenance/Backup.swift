import Foundation
import HealthCore
import Platform

extension HealthStore {
    /// Copies the whole store to one file, also while it is in use. The file appears only once it is complete.
    public func backUp(to file: URL) async throws {
        let own = folder.map {
            URL(filePath: "\($0)/\(Database.fileName)").resolvingSymlinksInPath().path
        }
        guard file.resolvingSymlinksInPath().path != own else {
            throw HealthError(.invalid, "\(file.path) is the store itself.")
        }
        try await read { snapshot in
            try snapshot.requireOwner("make a backup")
            try Self.copy(snapshot.connection, to: file.path)
        }
    }

    /// Makes the store in a folder the same as a backup, in one step. The backup is checked first.
    ///
    /// Anchors from before no longer work.
    /// - Returns: Where the store's former contents were put, if it had any.
    @discardableResult
    public static func restore(_ backup: URL, to folder: URL = HealthStore.defaultFolder)
        async throws -> URL?
    {
        _ = try File(reading: backup.path)
        try Database.makePrivateFile(in: folder.path)
        return try await Lane { try Connection(path: backup.path, isReadOnly: true) }.run {
            source in
            guard try Schema.version(of: source.connection) > 0 else {
                throw HealthError(.storage, "\(backup.path) is empty. Nothing was changed.")
            }
            let (path, draft) = (
                "\(folder.path)/\(Database.fileName)", "\(folder.path)/restoring.sqlite"
            )
            defer { unlink(draft) }
            try copy(source.connection, to: draft)
            let candidate = try checkedCandidate(at: draft, from: backup.path)
            let former = try keepFormerContents(of: path)
            let target = try Connection(path: path)
            try Schema.enableWriteAheadLog(target)
            try target.execute(script: "PRAGMA synchronous = FULL")
            try candidate.copy(over: target)
            return former.map { URL(filePath: $0) }
        }
    }

    private static func checkedCandidate(at path: String, from backup: String) throws -> Connection
    {
        let candidate = try Connection(path: path)
        let problems: [String]
        do {
            try Schema.prepare(candidate, timeZone: .gmt)
            problems = try Snapshot(Catalog(candidate), client: nil, calendar: nil, now: Date())
                .structuralProblems()
        } catch let error as HealthError {
            problems = [error.description]
        }
        if let problem = problems.first {
            throw HealthError(.storage, "\(backup) is damaged, so nothing was changed: \(problem)")
        }
        try Schema.renewIdentity(candidate)
        return candidate
    }

    /// A store that SQLite cannot read is moved aside as it is.
    private static func keepFormerContents(of path: String) throws -> String? {
        guard try File(reading: path).size != 0 else { return nil }
        let former =
            (1...).lazy.map { "\(path).before-restore-\($0)" }.first { access($0, F_OK) != 0 }
            ?? path
        if let readable = try? Connection(path: path), (try? Schema.version(of: readable)) != nil {
            try copy(readable, to: former)
        } else {
            for suffix in ["-wal", "-shm", ""]
            where rename(path + suffix, former + suffix) != 0 && errno != ENOENT {
                throw HealthError.system(.storage, "Cannot move \(path + suffix) aside")
            }
            try Database.makePrivateFile(in: URL(filePath: path).deletingLastPathComponent().path)
        }
        return former
    }

    private static func copy(_ source: Connection, to path: String) throws {
        try File.replace(path) { draft in
            let target = try Connection(path: draft)
            try target.execute(script: "PRAGMA journal_mode = OFF")
            try source.copy(over: target)
            // One file with no log beside it opens anywhere, also on a read-only disk.
            try Connection(path: draft).execute(script: "PRAGMA journal_mode = DELETE")
        }
    }
}
