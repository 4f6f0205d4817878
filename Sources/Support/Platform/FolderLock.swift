import Foundation

/// A lock on a folder, against other objects of this class in any process. The system releases it
/// when its process ends. Its holder may take it again.
package final class FolderLock {
    private static let retryDelay: TimeInterval = 0.002

    private let folder: String
    private var openFolder: File?
    private var depth = 0

    package init(_ folder: String) {
        self.folder = folder
    }

    /// - Returns: False where another kept it for too long. Otherwise call `release()`.
    package func take(within seconds: TimeInterval) -> Bool {
        if depth == 0 {
            // Where the folder is gone, the work that follows will say so.
            openFolder = try? File(reading: folder)
            let start = ContinuousClock.now
            while let openFolder, flock(openFolder.descriptor, LOCK_EX | LOCK_NB) != 0,
                errno == EWOULDBLOCK
            {
                guard start.duration(to: .now) / .seconds(1) < seconds else { return false }
                Thread.sleep(forTimeInterval: Self.retryDelay)
            }
        }
        depth += 1
        return true
    }

    package func release() {
        depth -= 1
        guard depth == 0, let openFolder = openFolder.take() else { return }
        flock(openFolder.descriptor, LOCK_UN)
    }
}
