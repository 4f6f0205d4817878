import Foundation

/// Which file a path leads to, and how that file is at one moment.
package struct FileState: Equatable, Sendable {
    private let device: dev_t
    private let number: ino_t
    private let changeSecond: Int
    private let changeNanosecond: Int
    package let size: Int

    /// Nil where there is no such file.
    package init?(at path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        device = status.st_dev
        number = status.st_ino
        size = Int(status.st_size)
        let time = Computer.modificationTime(in: status)
        changeSecond = time.tv_sec
        changeNanosecond = time.tv_nsec
    }

    package func isSameFile(as other: FileState?) -> Bool {
        device == other?.device && number == other?.number
    }
}

package enum Disk {
    /// Less room than this does not even hold SQLite's shared memory.
    private static let leastRoom = 32 * 1024

    package static func isFull(at path: String) -> Bool {
        var status = statvfs()
        // Some file systems give no size at all.
        guard statvfs(path, &status) == 0, status.f_blocks > 0 else { return false }
        return Int(status.f_bavail) * Int(status.f_frsize) < leastRoom
    }
}
