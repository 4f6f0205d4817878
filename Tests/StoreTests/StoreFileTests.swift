import Credentials
import Fixtures
import Foundation
import Platform
import Testing

@testable import GenkiStore

struct StoreFileTests {
    let folder: Folder
    let elsewhere: Folder
    let store: HealthStore
    var backup: URL { elsewhere.url.appending(path: "backup") }
    var path: String { StoreFiles.store(in: folder.url.path) }

    init() async throws {
        folder = try Folder()
        elsewhere = try Folder()
        var options = HealthStore.Options.test()
        options.patience = 0
        store = try HealthStore(folder: folder.url, options: options)
        try await store.save(steps(1, "08:00", "09:00"))
        try await store.backUp(to: backup)
    }

    enum Mishap: CaseIterable { case removed, logRemoved, replaced, overwritten }

    @Test(arguments: Mishap.allCases)
    func aStoreThatIsNoLongerThereSavesNothing(_ mishap: Mishap) async throws {
        switch mishap {
        case .removed: unlink(path)
        case .logRemoved: unlink(path + "-wal")
        case .replaced: rename(backup.path, path)
        case .overwritten: try Data(contentsOf: backup).write(to: URL(filePath: path))
        }
        let error = await #expect(throws: HealthError.self) {
            try await store.save(steps(2, "10:00", "11:00"))
        }
        #expect(error?.description.contains("removed or replaced") == true)
    }

    @Test func aCommitAndACheckpointWaitForTheFoldersLock() async throws {
        let lock = FolderLock(folder.url.path)
        try #require(lock.take(within: 0))
        let error = await #expect(throws: HealthError.self) {
            try await store.save(steps(2, "10:00", "11:00"))
        }
        #expect(error?.code == .busy)
        await store.truncateLog()
        #expect(FileState(at: path + "-wal")?.size != 0)
        #expect(try await store.sum() == 1)

        lock.release()
        await store.truncateLog()
        #expect(FileState(at: path + "-wal")?.size == 0)
    }

    @Test func theFoldersLockIsHeldDuringAWrite() async throws {
        let path = folder.url.path
        #expect(try await store.write { _ in !FolderLock(path).take(within: 0) })
    }

    @Test func restoringKeepsTheStoresOwnKeys() async throws {
        let (lost, session) = try await store.write {
            (
                try $0.createToken(named: "lost", permissions: [.readEverything]),
                try $0.createSession()
            )
        }
        try await store.grant([.readEverything], to: "app")
        try await store.backUp(to: backup)
        try await store.revoke(from: "app")
        let later = try await store.write { transaction in
            try transaction.revokeToken(named: "lost")
            try transaction.endAllSessions()
            return try transaction.createToken(named: "later", permissions: [.actAsPhone])
        }
        try await HealthStore.restore(backup, to: folder.url)
        #expect(
            try await store.read { try [$0.tokenName(for: lost), $0.tokenName(for: later)] } == [
                nil, "later",
            ])
        #expect(try await !store.read { try $0.hasSession(session) })
        #expect(try await store.client(named: "app").samples(of: .stepCount).isEmpty)

        // A new store knows of nothing revoked, so it takes the backup's keys and names them.
        let new = elsewhere.url.appending(path: "new")
        #expect(
            try await HealthStore.restoreAndReport(backup, to: new).keysFromBackup == [
                "app", "lost",
            ])
        let restored = try HealthStore(folder: new, options: .test())
        #expect(try await !restored.read { try $0.hasSession(session) })
    }
}
