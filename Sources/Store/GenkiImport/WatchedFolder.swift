import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Platform

/// Finds the files of a synced folder that have not been imported as they now are. It looks, and does not rely on
/// change notices, because network and cloud folders do not send them.
@MainActor
package final class WatchedFolder {
    package struct Version: Sendable {
        package let path: String
        /// The size and the time of the last change.
        let stamp: String
    }

    private let path: String
    private let store: HealthStore
    private var handled: [String: String] = [:]

    package init(path: String, store: HealthStore) {
        self.path = URL(filePath: path).standardizedFileURL.path
        self.store = store
    }

    package func changedFiles() async throws -> [Version] {
        guard let names = try? FileManager.default.subpathsOfDirectory(atPath: path) else {
            throw HealthError(.unreadableFile, "Cannot read the folder \(path).")
        }
        let unfinished = ["tmp", "part", "partial", "crdownload", "icloud"]
        let files = names.sorted().compactMap { name -> Version? in
            var status = stat()
            guard !name.hasPrefix("."), !name.contains("/."),
                !unfinished.contains(URL(filePath: name).pathExtension),
                stat("\(path)/\(name)", &status) == 0,
                status.st_mode & S_IFMT == S_IFREG, status.st_size > 0
            else { return nil }
            let time = Computer.modificationTime(in: status)
            return Version(
                path: "\(path)/\(name)", stamp: "\(status.st_size) \(time.tv_sec).\(time.tv_nsec)")
        }.filter { handled[$0.path] != $0.stamp }
        let imported = try await store.read { snapshot in
            try files.filter { try snapshot.connection.json(Self.setting($0)).string == $0.stamp }
        }
        for file in imported { passOver(file) }
        return files.filter { handled[$0.path] != $0.stamp }
    }

    /// Notes in the store that a file was imported, so that a restart does not import it again.
    package func remember(_ file: Version) async throws {
        passOver(file)
        try await store.write { try $0.connection.set(Self.setting(file), to: file.stamp) }
    }

    package func passOver(_ file: Version) { handled[file.path] = file.stamp }

    private nonisolated static func setting(_ file: Version) -> Setting {
        Setting("watched " + file.path)
    }
}
