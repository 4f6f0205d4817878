import Foundation
import HealthCore

/// One import, as the store remembers it.
public struct ImportRecord: Hashable, Sendable {
    /// The number that undoes it.
    public let number: Int
    /// The file's name, or the client that sent it.
    public let file: String
    /// What kind of file it was.
    public let format: String
    /// When it was imported.
    public let date: Date
    /// When the phone made the export, where it is one.
    public let exportDate: Date?
    /// How many samples it added.
    public let added: Int
    /// How many of its samples the store already had.
    public let existing: Int
    /// How many workouts it added.
    public let workouts: Int
    /// How many health records it added.
    public let records: Int
    /// Whether it was taken back.
    public let isUndone: Bool

    /// The client that sent it; nil where the person imported it.
    package var sender: String?
    /// Whether it is a sync that is too far back to undo.
    package var isSettled = false

    package var canBeUndone: Bool { !isUndone && !isSettled }
}

extension HealthStore {
    /// Every import, oldest first.
    public func imports() async throws -> [ImportRecord] {
        try await read { try $0.imports() }
    }
}

extension Snapshot {
    package func imports() throws -> [ImportRecord] {
        try requireOwner("list imports")
        let select: SQL = """
            SELECT number, file, format, at, export_date, added, existing, workouts, undone,
                client, settled, records
            FROM import ORDER BY number
            """
        return try connection.all(select) { row in
            ImportRecord(
                number: row.integer(0),
                file: row.text(1),
                format: row.text(2),
                date: Date(seconds: row.real(3)),
                exportDate: row.optionalReal(4).map(Date.init(seconds:)),
                added: row.integer(5),
                existing: row.integer(6),
                workouts: row.integer(7),
                records: row.integer(11),
                isUndone: row.bool(8),
                sender: row.optionalText(9),
                isSettled: row.bool(10))
        }
    }

    /// When the phone made the latest export whose import was not undone.
    package func latestExportDate() throws -> Date? {
        let select: SQL = """
            SELECT max(export_date) FROM import WHERE export_date IS NOT NULL AND NOT undone
            """
        let seconds = try connection.first(select) { $0.optionalReal(0) }
        return seconds.map(Date.init(seconds:))
    }
}
