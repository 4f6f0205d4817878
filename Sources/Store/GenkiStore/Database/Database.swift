import Foundation
import HealthCore
import Platform
import Synchronization

/// A store's connections: one that writes, and a few that read without waiting for it.
final class Database: Sendable {
    static let fileName = "genki.sqlite"
    private static let readerCount = 4

    /// Nil for a store in memory.
    let folder: String?
    let writer: Lane
    let signal: ChangeSignal
    let now: @Sendable () -> Date
    private let readers: [Lane]
    private let readerLoads: Mutex<[Int]>

    init(folder: String?, options: HealthStore.Options) throws {
        self.folder = folder
        now = options.now
        if let folder { try Self.makePrivateFile(in: folder) }
        let open: @Sendable () throws -> Connection = {
            let connection = try Connection(
                path: folder.map { "\($0)/\(Self.fileName)" } ?? ":memory:",
                patience: options.patience)
            try Schema.prepare(connection, timeZone: options.timeZone())
            try connection.execute(script: "PRAGMA synchronous = FULL; PRAGMA cache_size = -8000")
            return connection
        }
        writer = Lane(open: open)
        readers = folder == nil ? [writer] : (0..<Self.readerCount).map { _ in Lane(open: open) }
        readerLoads = Mutex(readers.map { _ in 0 })
        signal = ChangeSignal(watching: folder == nil ? nil : Lane(open: open))
        // A store that cannot be used should say so now.
        try readers[0].runAndWait { _ in }
    }

    /// The reader with the least to do. `release` it afterwards.
    func claimReader() -> (lane: Lane, release: () -> Void) {
        let index = readerLoads.withLock { loads in
            let index = loads.indices.min { loads[$0] < loads[$1] } ?? 0
            loads[index] += 1
            return index
        }
        return (readers[index], { self.readerLoads.withLock { $0[index] -= 1 } })
    }

    func close() async {
        guard folder != nil else { return }
        for lane in readers + [writer] { await lane.close() }
        await signal.close()
    }

    /// SQLite gives its side files the mode of the main one.
    static func makePrivateFile(in folder: String) throws {
        let path = "\(folder)/\(fileName)"
        guard access(path, F_OK) != 0 else { return }
        try? FileManager.default.createDirectory(
            at: URL(filePath: folder).deletingLastPathComponent(), withIntermediateDirectories: true
        )
        guard mkdir(folder, 0o700) == 0 || errno == EEXIST else {
            throw HealthError.system(.storage, "Cannot make the folder \(folder)")
        }
        // Closing a descriptor would drop the locks that another connection of this process holds on the file.
        guard Computer.makePrivateFile(at: path) || errno == EEXIST else {
            throw HealthError.system(.storage, "Cannot make a store in \(folder)")
        }
    }
}
