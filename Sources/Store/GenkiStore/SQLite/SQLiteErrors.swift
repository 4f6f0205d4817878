import CSQLite
import Foundation
import HealthCore
import Platform

extension HealthError {
    /// Words a connection's latest failure for a person.
    init(sqliteStatus status: Int32, of handle: OpaquePointer?, path: String) {
        let message = String(cString: sqlite3_errmsg(handle))
        let primaryCode = status & 0xFF
        switch primaryCode {
        case SQLITE_BUSY, SQLITE_LOCKED:
            self = .busy(path)
        case SQLITE_FULL:
            self = .diskIsFull(path)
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
            self = .isReadOnly(path)
        case SQLITE_CANTOPEN, SQLITE_IOERR:
            self = Self.failureOfSystem(sqlite3_system_errno(handle), at: path, else: message)
        default:
            self.init(.storage, "Cannot use \(path): \(message).")
        }
    }

    static func busy(_ path: String) -> HealthError {
        HealthError(
            .busy,
            "Another program is writing to \(path), perhaps an import. Try again when it is done.")
    }

    /// Whether the store could still be read.
    package var meansNothingCanBeWritten: Bool { remedy == .freeSpace || remedy == .allowWriting }

    private static func diskIsFull(_ path: String) -> HealthError {
        HealthError(.storage, "The disk that holds \(path) is full.", remedy: .freeSpace)
    }

    private static func isReadOnly(_ path: String) -> HealthError {
        HealthError(.storage, "\(path) or its folder is read-only.", remedy: .allowWriting)
    }

    /// SQLite says only "disk I/O error", and the system's last word may be about a side file that
    /// could not be made.
    private static func failureOfSystem(_ number: Int32, at path: String, else message: String)
        -> HealthError
    {
        let folder = URL(filePath: path).deletingLastPathComponent().path
        if number == ENOSPC || Disk.isFull(at: folder) { return diskIsFull(path) }
        if access(path, R_OK) == 0, access(folder, W_OK) != 0 { return isReadOnly(path) }
        guard number != 0 else { return HealthError(.storage, "Cannot use \(path): \(message).") }
        return .system(.storage, "Cannot use \(path)", number: number)
    }
}
