import Foundation

/// The computer that Genki runs on. Every call that only Linux has, or that macOS spells otherwise,
/// is here.
package enum Computer {
    /// The mode of a file that only its owner may read and write.
    static let ownerOnly = S_IRUSR | S_IWUSR
    private static let longestName = 255
    private static let backgroundNiceness: Int32 = 10

    package static var name: String {
        var name = [UInt8](repeating: 0, count: longestName + 1)
        gethostname(&name, longestName)
        return String(decoding: name.prefix { $0 != 0 }, as: UTF8.self).lowercased()
    }

    package static var programFolder: String {
        URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path
    }

    /// On Linux, each thread has a niceness of its own.
    package static func lowerPriorityOfThisThread() { _ = nice(backgroundNiceness) }

    /// Makes an empty file that only its owner may read, without opening it. Sets `errno` where it
    /// fails.
    package static func makePrivateFile(at path: String) -> Bool {
        mknod(path, S_IFREG | ownerOnly, 0) == 0
    }

    package static func modificationTime(in status: stat) -> timespec { status.st_mtim }

    package static let streamSocketType = Int32(SOCK_STREAM.rawValue)

    /// A socket that does not block, and that other programs do not inherit.
    package static func streamSocket(family: Int32) -> Int32 {
        socket(family, streamSocketType | Int32(SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue), 0)
    }

    /// Does nothing where there is no desktop.
    package static func openBrowser(at address: String) {
        guard getenv("DISPLAY") != nil || getenv("WAYLAND_DISPLAY") != nil else { return }
        let opener = Process()
        opener.executableURL = URL(filePath: "/usr/bin/xdg-open")
        opener.arguments = [address]
        opener.standardOutput = FileHandle.nullDevice
        opener.standardError = FileHandle.nullDevice
        try? opener.run()
    }
}
