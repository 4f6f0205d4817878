import Foundation
import HealthCore
import Synchronization

/// Private folders for files that are not whole yet. They hold health data, so they go when their
/// work ends, and when the process is told to stop.
package enum Drafts {
    private static let prefix = ".genki-draft-"
    private static let folders = Mutex<Set<String>>([])

    package static func isFolder(_ name: String) -> Bool { name.hasPrefix(prefix) }

    package static func withFolder<Result>(in parent: String, _ body: (String) throws -> Result)
        throws -> Result
    {
        let folder = try makeFolder(in: parent)
        defer { remove(folder) }
        return try body(folder)
    }

    /// Call ``remove(_:)`` when the work ends.
    package static func makeFolder(in parent: String) throws -> String {
        let folder = "\(parent)/\(prefix)\(UUID().text)"
        try folders.withLock { folders in
            guard mkdir(folder, S_IRWXU) == 0 else {
                throw HealthError.system(.storage, "Cannot write in \(parent)")
            }
            folders.insert(folder)
        }
        return folder
    }

    package static func remove(_ folder: String) {
        folders.withLock { folders in
            try? FileManager.default.removeItem(atPath: folder)
            folders.remove(folder)
        }
    }

    /// For a folder in which no other work can be going on.
    package static func removeAll(in parent: String) {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: parent)) ?? []
        for name in names where isFolder(name) { remove("\(parent)/\(name)") }
    }

    /// Removes every draft, and ends the process before another can be made.
    static func removeAll(andEnd end: () -> Never) -> Never {
        folders.withLock { folders -> Never in
            for folder in folders {
                // Under another name, the work in progress cannot add a file to it meanwhile.
                let doomed = folder + "-removed"
                rename(folder, doomed)
                try? FileManager.default.removeItem(atPath: doomed)
            }
            end()
        }
    }
}
