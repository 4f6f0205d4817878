// An iPhone and a Watch have no terminal.
#if !os(iOS) && !os(watchOS)
    import Foundation

    /// The person at the keyboard, where there is one.
    package enum Terminal {
        private static let usualColumns = 80
        /// The longest line that a terminal hands over.
        private static let lineLimit = 4096
        private static let pollInterval = Duration.milliseconds(30)

        /// Whether a question would be seen and answered. In a script it would hang.
        package static var isInteractive: Bool {
            let isInForeground = tcgetpgrp(STDIN_FILENO) == getpgrp()
            return isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 && isInForeground
        }

        package static var columns: Int {
            var size = winsize()
            guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else {
                return usualColumns
            }
            return Int(size.ws_col)
        }

        /// Asks on standard error and waits for a line. Nil at the end of input and when the task
        /// is cancelled.
        package static func ask(_ question: String) async -> String? {
            try? FileHandle.standardError.write(contentsOf: Data(question.utf8))
            // A blocking read could not be cancelled.
            while !hasInput {
                do {
                    try await Task.sleep(for: pollInterval)
                } catch {
                    return nil
                }
            }
            // A terminal hands over one line for each read.
            var bytes = [UInt8](repeating: 0, count: lineLimit)
            let count = read(STDIN_FILENO, &bytes, bytes.count)
            guard count > 0 else { return nil }
            let line = String(decoding: bytes[..<count], as: UTF8.self)
            return line.trimmingCharacters(in: .whitespacesAndNewlines)
        }

        private static var hasInput: Bool {
            var input = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
            return poll(&input, 1, 0) != 0
        }
    }
#endif
