import Foundation
import HealthCore
import Platform

/// A store's connections: one that writes, and a few that read without waiting for it.
final class Database: Sendable {
    private static let readerCount = 4

    /// Nil for a store in memory.
    let folder: String?
    let writer: SerializedConnection
    let readers: ReaderPool
    let signal: ChangeSignal

    init(folder: String?, options: HealthStore.Options) throws {
        self.folder = folder
        if let folder {
            try Self.makePrivateFile(in: folder)
            let opener = StoreOpener(folder: folder, options: options)
            writer = SerializedConnection(open: opener.forWriting)
            readers = ReaderPool(
                (0..<Self.readerCount).map { _ in SerializedConnection(open: opener.forReading) })
            signal = ChangeSignal(polling: SerializedConnection(open: opener.forReading))
        } else {
            // A second connection would have a database of its own.
            writer = SerializedConnection {
                let connection = try Connection(path: ":memory:")
                try Schema.prepare(connection, timeZone: options.timeZone())
                return connection
            }
            readers = ReaderPool([writer])
            signal = ChangeSignal(polling: nil)
        }
        // A store that cannot be used should say so now.
        try readers.connections[0].runAndWait { _ in }
    }

    func close() async {
        // Closing a store in memory would empty it.
        guard folder != nil else { return }
        for reader in readers.connections { await reader.close() }
        await writer.close()
        await signal.close()
    }

    /// Makes the folder and an empty file that only the user can read, unless the file exists.
    ///
    /// SQLite gives its side files the mode of the main one.
    static func makePrivateFile(in folder: String) throws {
        let path = StoreFiles.store(in: folder)
        guard access(path, F_OK) != 0 else { return }
        let parent = URL(filePath: folder).deletingLastPathComponent()
        try? FileManager.default.createDirectory(at: parent, withIntermediateDirectories: true)
        guard mkdir(folder, S_IRWXU) == 0 || errno == EEXIST else {
            throw HealthError.system(.storage, "Cannot make the folder \(folder)")
        }
        // The file is made without opening it. Closing a descriptor would drop the locks that
        // another connection of this process holds on the file.
        guard Computer.makePrivateFile(at: path) || errno == EEXIST else {
            throw HealthError.system(.storage, "Cannot make a store in \(folder)")
        }
    }
}
