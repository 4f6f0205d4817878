import HealthCore
import Platform

/// Notices that a connection's files are no longer the ones that it opened.
///
/// SQLite goes on writing to a file that was removed, and reports success.
struct FileWatch {
    private let path: String
    /// Whether the connection reads without locks, so that any change makes it useless.
    let isStopgap: Bool
    private let store: FileState?
    private let log: FileState?
    private let wasMarkedForLog: Bool

    init(forChangesOfPlace connection: Connection) {
        self.init(connection.path, isStopgap: false, isMarkedForLog: connection.isMarkedForLog)
    }

    init(forAnyChangeOf path: String) {
        self.init(path, isStopgap: true, isMarkedForLog: false)
    }

    private init(_ path: String, isStopgap: Bool, isMarkedForLog: Bool) {
        self.path = path
        self.isStopgap = isStopgap
        store = FileState(at: path)
        log = FileState(at: path + "-wal")
        wasMarkedForLog = isMarkedForLog
    }

    /// Whether another program has written since. An empty log comes and goes with any reader.
    var hasChanged: Bool {
        let presentLog = FileState(at: path + "-wal")
        let logsAreEmpty = log?.size ?? 0 == 0 && presentLog?.size ?? 0 == 0
        return store != FileState(at: path) || !(logsAreEmpty || log == presentLog)
    }

    func check(_ connection: Connection) throws {
        if isStopgap {
            guard hasChanged else { return }
            throw HealthError(.busy, "\(path) changed while it was read. Try again.")
        }
        let storeIsThere = store?.isSameFile(as: FileState(at: path)) ?? true
        let logIsThere = log?.isSameFile(as: FileState(at: path + "-wal")) ?? true
        // A backup that is copied over the store keeps the file, but lacks this mark.
        let wasOverwritten = wasMarkedForLog && !connection.isMarkedForLog
        guard storeIsThere, logIsThere, !wasOverwritten else {
            throw HealthError.storeWasReplaced(at: path)
        }
    }
}

extension HealthError {
    static func storeWasReplaced(at path: String) -> HealthError {
        HealthError(
            .storage,
            """
            \(path) was removed or replaced while Genki had it open, so nothing was read or saved. \
            Start Genki again.
            """)
    }
}
