import CSQLite
import Foundation
import HealthCore

extension HealthError {
    /// Words a connection's latest failure for a person.
    init(sqliteStatus status: Int32, of handle: OpaquePointer?, path: String) {
        let message = String(cString: sqlite3_errmsg(handle))
        let primaryCode = status & 0xFF
        switch primaryCode {
        case SQLITE_BUSY, SQLITE_LOCKED:
            self.init(
                .busy,
                """
                Another program is writing to \(path), perhaps an import. \
                Try again when it is done.
                """)
        case SQLITE_FULL:
            self.init(
                .storage, "The disk that holds \(path) is full. Free some space and try again.")
        case SQLITE_CORRUPT:
            self.init(.storage, "\(path) is damaged.", remedy: .restoreBackup)
        case SQLITE_NOTADB:
            self.init(
                .storage,
                """
                \(path) is not a Genki store, or its first bytes are damaged. \
                It was left as it is.
                """)
        case SQLITE_READONLY:
            self.init(.storage, "\(path) or its folder is read-only.")
        case SQLITE_CANTOPEN, SQLITE_IOERR:
            let cause = Self.systemCause(of: handle) ?? message
            self.init(.storage, "Cannot use \(path): \(cause).")
        default:
            self.init(.storage, "Cannot use \(path): \(message).")
        }
    }

    /// What the operating system said, which tells more than SQLite's "disk I/O error".
    private static func systemCause(of handle: OpaquePointer?) -> String? {
        let number = sqlite3_system_errno(handle)
        guard number != 0 else { return nil }
        return String(cString: strerror(number)).lowercasingFirst
    }
}
