import Foundation
import GenkiStore
import Platform

/// Finds the files of a synced folder that have not been imported as they now are. It looks, and
/// does not rely on change notices, because network and cloud folders do not send them.
@MainActor
package final class WatchedFolder {
    /// A file as it is now.
    package struct Version: Sendable {
        package let path: String
        /// The size and the time of the last change.
        let stamp: String

        /// Where the store keeps the stamp of the version that was imported last.
        var setting: AppSetting<String> { AppSetting("watched " + path) }
    }

    /// The endings of files that are still being written or fetched.
    private static let unfinishedEndings = ["tmp", "part", "partial", "crdownload", "icloud"]

    private let path: String
    private let store: HealthStore
    private var handledStamps: [String: String] = [:]

    package init(path: String, store: HealthStore) {
        self.path = URL(filePath: path).standardizedFileURL.path
        self.store = store
    }

    package func changedFiles() async throws -> [Version] {
        guard let names = try? FileManager.default.subpathsOfDirectory(atPath: path) else {
            throw HealthError(.unreadableFile, "Cannot read the folder \(path).")
        }
        let files = names.sorted().compactMap(version).filter(isUnhandled)
        let imported = try await store.read { snapshot in
            try files.filter { try snapshot.value(of: $0.setting) == $0.stamp }
        }
        for file in imported {
            passOver(file)
        }
        return files.filter(isUnhandled)
    }

    /// Notes in the store that a file was imported, so that a restart does not import it again.
    package func remember(_ file: Version) async throws {
        passOver(file)
        try await store.write { try $0.set(file.setting, to: file.stamp) }
    }

    /// Leaves a file alone until it changes.
    package func passOver(_ file: Version) {
        handledStamps[file.path] = file.stamp
    }

    private func isUnhandled(_ file: Version) -> Bool {
        handledStamps[file.path] != file.stamp
    }

    /// Nil for what is hidden, unfinished, empty or no plain file.
    private func version(ofFile name: String) -> Version? {
        let isHidden = name.hasPrefix(".") || name.contains("/.")
        let isUnfinished = Self.unfinishedEndings.contains(URL(filePath: name).pathExtension)
        guard !isHidden, !isUnfinished else { return nil }

        let filePath = "\(path)/\(name)"
        var status = stat()
        guard stat(filePath, &status) == 0 else { return nil }
        guard status.st_mode & S_IFMT == S_IFREG, status.st_size > 0 else { return nil }
        let time = Computer.modificationTime(in: status)
        return Version(path: filePath, stamp: "\(status.st_size) \(time.tv_sec).\(time.tv_nsec)")
    }
}
