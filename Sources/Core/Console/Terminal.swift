import Foundation

/// The person at the keyboard, where there is one.
package enum Terminal {
    /// Whether a question would be seen and answered. In a script it would hang.
    package static var isInteractive: Bool {
        isatty(0) == 1 && isatty(1) == 1 && tcgetpgrp(0) == getpgrp()
    }

    package static var columns: Int {
        var size = winsize()
        return ioctl(1, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : 80
    }

    /// Asks on standard error and waits for a line. Nil at the end of input and when the task is cancelled.
    package static func ask(_ question: String) async -> String? {
        try? FileHandle.standardError.write(contentsOf: Data(question.utf8))
        var input = pollfd(fd: 0, events: Int16(POLLIN), revents: 0)
        while poll(&input, 1, 0) == 0 {
            guard (try? await Task.sleep(for: .milliseconds(30))) != nil else { return nil }
        }
        // A terminal hands over one line for each read.
        var line = [UInt8](repeating: 0, count: 4096)
        let count = read(0, &line, line.count)
        return count > 0
            ? String(decoding: line[..<count], as: UTF8.self).trimmingCharacters(
                in: .whitespacesAndNewlines) : nil
    }
}

extension String {
    /// The text without control characters, which in a name from a file could drive the terminal.
    package var printable: String {
        String(
            String.UnicodeScalarView(
                unicodeScalars.map {
                    $0.properties.generalCategory == .control && $0 != "\n" ? " " : $0
                }))
    }
}
