import Foundation
import HealthCore
import Platform

extension HealthStore {
    /// Makes the store in a folder the same as a backup, in one step. The backup is checked first.
    ///
    /// Anchors from before no longer work. A store that was in use keeps its own tokens and
    /// permissions, so that nothing revoked comes back.
    /// - Returns: Where the store's former contents were put, if it had any.
    @discardableResult
    public static func restore(_ backup: URL, to folder: URL = HealthStore.defaultFolder)
        async throws -> URL?
    {
        try await restoreAndReport(backup, to: folder).formerPath.map { URL(filePath: $0) }
    }

    package static func restoreAndReport(_ backup: URL, to folder: URL) async throws -> Restoration
    {
        // Opening the file says better than SQLite why it cannot be read.
        _ = try File(reading: backup.path)
        try Database.makePrivateFile(in: folder.path)
        let source = SerializedConnection { try Connection(path: backup.path, isReadOnly: true) }
        return try await source.run { lookups in
            try Restore(backup: lookups.connection, folder: folder.path).run()
        }
    }
}

package struct Restoration: Sendable {
    /// Where the store's former contents were put, if it had any.
    package var formerPath: String?
    /// The backup's tokens and clients, where the store had no list of its own to keep.
    package var keysFromBackup: [String] = []
}

/// Puts a backup in a store's place.
///
/// The backup is copied in through SQLite, as one transaction. Renaming a file into place would
/// leave other processes on the old one.
private struct Restore {
    let backup: Connection
    let folder: String

    private var storePath: String { StoreFiles.store(in: folder) }

    func run() throws -> Restoration {
        guard try Schema.version(of: backup) > Schema.emptyFormat else {
            throw HealthError(.storage, "\(backup.path) is empty. Nothing was changed.")
        }
        // The backup itself stays as it is. A draft of it is upgraded and checked.
        return try Drafts.withFolder(in: folder) { try restore(through: "\($0)/restoring.sqlite") }
    }

    private func restore(through draftPath: String) throws -> Restoration {
        try backup.copy(toFile: draftPath)
        let draft = try Connection(path: draftPath)
        if let problem = try upgradeAndCheck(draft).first {
            throw HealthError(
                .storage, "\(backup.path) is damaged, so nothing was changed: \(problem)")
        }
        try Schema.renewIdentity(draft)

        // No sync may land between the copy of the former contents and their replacement.
        let lock = FolderLock(folder)
        guard lock.take(within: Seconds.perMinute) else { throw HealthError.busy(storePath) }
        defer { lock.release() }
        let keysFromBackup = try chooseKeys(for: draft)
        let formerPath = try keepFormerContents()
        let store = try Connection(path: storePath)
        try Schema.enableWriteAheadLog(store)
        try store.makeCommitsDurable()
        try draft.copy(over: store)
        return Restoration(formerPath: formerPath, keysFromBackup: keysFromBackup)
    }

    /// Gives the draft the store's keys. Only a new or unreadable store takes the backup's.
    /// - Returns: The names of those that it took from the backup.
    private func chooseKeys(for draft: Connection) throws -> [String] {
        if let store = readableStore(), let keys = try? StoredKeys(ofUsed: store) {
            try keys.replaceThose(in: draft)
            return []
        }
        try draft.execute("DELETE FROM token WHERE kind = \(TokenRow.Kind.session.rawValue)")
        return try draft.all("SELECT DISTINCT client FROM permission WHERE granted ORDER BY 1") {
            $0.text(0)
        }
    }

    /// - Returns: What is wrong with the draft.
    private func upgradeAndCheck(_ draft: Connection) throws -> [String] {
        do {
            try Schema.prepare(draft, timeZone: .gmt)
            let snapshot = try Snapshot(
                LookupTables(draft), client: nil, calendar: nil, now: Date())
            return try snapshot.structuralProblems()
        } catch let error as HealthError {
            return [error.description]
        }
    }

    private func keepFormerContents() throws -> String? {
        guard try File(reading: storePath).size != 0 else { return nil }
        let formerPath = unusedFormerPath()
        if let store = readableStore() {
            try store.copy(toFile: formerPath)
        } else {
            try moveStoreAside(to: formerPath)
        }
        return formerPath
    }

    private func unusedFormerPath() -> String {
        var number = 1
        var path: String { StoreFiles.copyBeforeRestore(number, in: folder) }
        while FileManager.default.fileExists(atPath: path) { number += 1 }
        return path
    }

    private func readableStore() -> Connection? {
        do {
            let store = try Connection(path: storePath)
            _ = try Schema.version(of: store)
            return store
        } catch {
            return nil
        }
    }

    /// Keeps a store that SQLite cannot read as it is, with its log, and leaves an empty file.
    private func moveStoreAside(to formerPath: String) throws {
        for suffix in ["-wal", "-shm", ""] {
            guard rename(storePath + suffix, formerPath + suffix) == 0 || errno == ENOENT else {
                throw HealthError.system(.storage, "Cannot move \(storePath + suffix) aside")
            }
        }
        try Database.makePrivateFile(in: folder)
    }
}
