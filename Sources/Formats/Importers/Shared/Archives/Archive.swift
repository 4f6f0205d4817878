import Foundation
import HealthCore
import Platform

/// The files of a zip or a folder, without what Finder and Windows leave among them.
struct Archive: Sendable {
    /// What messages call the archive.
    let name: String
    let entries: [ArchiveEntry]
    private let settings: InputFile.Settings

    init(name: String, entries: [ArchiveEntry], settings: InputFile.Settings) {
        self.name = name
        self.entries = entries.filter { !$0.isLitter }
        self.settings = settings
    }

    /// The regular files under a folder, in order of their paths. Links are not followed.
    init(folder: String, settings: InputFile.Settings) throws {
        guard access(folder, R_OK | X_OK) == 0,
            let paths = FileManager.default.enumerator(atPath: folder)
        else {
            throw HealthError.system(.unreadableFile, "Cannot read \(folder)")
        }
        var entries: [ArchiveEntry] = []
        for case let path as String in paths {
            let fullPath = "\(folder)/\(path)"
            guard let size = Self.sizeOfRegularFile(at: fullPath) else { continue }
            entries.append(
                ArchiveEntry(path: path, size: size) { FileSource(try File(reading: fullPath)) })
        }
        entries.sort { $0.path < $1.path }
        self.init(name: folder, entries: entries, settings: settings)
    }

    var withoutEntries: Archive { Archive(name: name, entries: [], settings: settings) }

    func open(_ entry: ArchiveEntry) throws -> InputFile {
        try InputFile(entry, named: name(of: entry), settings: settings)
    }

    /// What messages call an entry.
    func name(of entry: ArchiveEntry) -> String { "\(name): \(entry.path)" }

    /// Opens an entry for `body`, and adds the entry's path to any damage that is found.
    func withFile<Value>(_ entry: ArchiveEntry, _ body: (InputFile) throws -> Value) throws -> Value
    {
        do {
            return try body(open(entry))
        } catch let damage as Damage {
            throw Damage("\(entry.path), \(damage.cause)")
        }
    }

    private static func sizeOfRegularFile(at path: String) -> Int? {
        var status = stat()
        guard lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
        return Int(status.st_size)
    }
}
