#if os(Linux)
    import Foundation

    extension Computer {
        /// What `setlocale` calls text in UTF-8 that is of no language.
        static let unicodeLocaleName = "C.UTF-8"
        /// `SCHED_IDLE`, which the header defines only under a macro that Swift does not set.
        private static let idleScheduling: Int32 = 5

        package static var programFolder: String {
            let program = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
            return program.deletingLastPathComponent().path
        }

        /// The scheduler then takes this thread's core for idle, and wakes other threads there.
        package static func lowerPriorityOfThisThread() {
            var parameters = sched_param()
            _ = sched_setscheduler(0, idleScheduling, &parameters)
        }

        /// Makes an empty file that only its owner may read, without opening it. Sets `errno` where
        /// it fails.
        package static func makePrivateFile(at path: String) -> Bool {
            mknod(path, S_IFREG | ownerOnly, 0) == 0
        }

        /// Returns once a file or a folder is on the disk. Sets `errno` where it fails.
        @discardableResult
        static func flush(_ descriptor: Int32) -> Bool { fsync(descriptor) == 0 }

        package static func modificationTime(in status: stat) -> timespec { status.st_mtim }

        package static let streamSocketType = Int32(SOCK_STREAM.rawValue)

        /// A socket that does not block, and that other programs do not inherit.
        package static func streamSocket(family: Int32) -> Int32 {
            let options = Int32(SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue)
            return socket(family, streamSocketType | options, 0)
        }

        /// Does nothing where there is no desktop.
        package static func openBrowser(at address: String) {
            guard getenv("DISPLAY") != nil || getenv("WAYLAND_DISPLAY") != nil else { return }
            start("/usr/bin/xdg-open", with: address)
        }
    }
#endif
