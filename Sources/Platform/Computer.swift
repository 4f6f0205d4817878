import Foundation

/// The computer that Genki runs on.
package enum Computer {
    package static var name: String {
        var name = [UInt8](repeating: 0, count: 256)
        gethostname(&name, name.count - 1)
        return String(decoding: name.prefix { $0 != 0 }, as: UTF8.self).lowercased()
    }

    package static var programFolder: String {
        URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path
    }

    /// On Linux, each thread has a niceness of its own.
    package static func lowerPriorityOfThisThread() { _ = nice(10) }

    /// Does nothing where there is no desktop.
    package static func openBrowser(at address: String) {
        guard getenv("DISPLAY") != nil || getenv("WAYLAND_DISPLAY") != nil else { return }
        let opener = Process()
        (opener.executableURL, opener.arguments) = (URL(filePath: "/usr/bin/xdg-open"), [address])
        (opener.standardOutput, opener.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
        try? opener.run()
    }
}
