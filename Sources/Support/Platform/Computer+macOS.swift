// `Computer+Linux.swift` says what each of these does.
#if os(macOS)
    import Foundation

    extension Computer {
        static let unicodeLocaleName = "UTF-8"

        package static var programFolder: String {
            let program = Bundle.main.executableURL ?? URL(filePath: CommandLine.arguments[0])
            return program.resolvingSymlinksInPath().deletingLastPathComponent().path
        }

        /// `nice` would slow the whole process.
        package static func lowerPriorityOfThisThread() {
            _ = pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0)
        }

        /// Only root may call `mknod`, so the file is made and closed under another name first.
        package static func makePrivateFile(at path: String) -> Bool {
            var draft = Array("\(path)-XXXXXX".utf8CString)
            let descriptor = mkstemp(&draft)
            guard descriptor >= 0 else { return false }
            close(descriptor)
            defer { unlink(draft) }
            return link(draft, path) == 0
        }

        /// `fsync` leaves data in the drive's cache, but is all that some file systems have.
        @discardableResult
        static func flush(_ descriptor: Int32) -> Bool {
            fcntl(descriptor, F_FULLFSYNC) == 0 || fsync(descriptor) == 0
        }

        package static func modificationTime(in status: stat) -> timespec { status.st_mtimespec }

        package static let streamSocketType = SOCK_STREAM

        package static func streamSocket(family: Int32) -> Int32 {
            let descriptor = socket(family, streamSocketType, 0)
            _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
            _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
            return descriptor
        }

        package static func openBrowser(at address: String) {
            start("/usr/bin/open", with: address)
        }
    }
#endif
