import Foundation
import HealthCore
import Platform

/// The names of the files in a store's folder.
package enum StoreFiles {
    private static let name = "genki.sqlite"
    /// The store itself, and what SQLite keeps beside it.
    private static let endings = ["", "-wal", "-shm", "-journal"]
    private static let beforeRestore = "\(name).before-restore-"
    private static let beforeUpgrade = "\(name).format-"

    static func store(in folder: String) -> String { "\(folder)/\(name)" }

    package static func exist(in folder: String) -> Bool { FileState(at: store(in: folder)) != nil }

    static func copyBeforeRestore(_ number: Int, in folder: String) -> String {
        "\(folder)/\(beforeRestore)\(number)"
    }

    static func copy(ofFormat format: Int, in folder: String) -> String {
        "\(folder)/\(beforeUpgrade)\(format)"
    }

    /// Whether Genki made a file as a copy of the store, or was killed while it made one.
    static func isCopy(_ name: String) -> Bool {
        name.hasPrefix(beforeRestore) || name.hasPrefix(beforeUpgrade) || Drafts.isFolder(name)
    }

    /// Refuses a path for output where it leads to a file of the store, by whatever link.
    package static func requireOutside(_ path: String, ofStoreIn folder: String) throws {
        let target = URL(filePath: path)
        let targetFolder = FileState(at: target.deletingLastPathComponent().path)
        let isInFolder = targetFolder?.isSameFile(as: FileState(at: folder)) ?? false
        for ending in endings {
            let hasName = isInFolder && target.lastPathComponent == name + ending
            let own = FileState(at: store(in: folder) + ending)
            if hasName || own?.isSameFile(as: FileState(at: path)) == true {
                throw HealthError(.invalid, "\(path) is the store itself. Choose another name.")
            }
        }
    }
}
