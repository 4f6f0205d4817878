import Foundation
import HealthCore
import HealthJSON
import JSONText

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
    /// Whether it was taken back.
    public let isUndone: Bool
}

extension HealthStore {
    /// Every import, oldest first.
    public func imports() async throws -> [ImportRecord] { try await read { try $0.imports() } }

    /// Takes an import back: what only it brought goes, and what it replaced returns.
    /// - Returns: How many samples went and how many returned.
    @discardableResult
    public func undoImport(_ number: Int) async throws -> (removed: Int, restored: Int) {
        let outcome = try await write { try $0.undoImport(number) }
        await truncateLog()
        return outcome
    }
}

extension Snapshot {
    /// How often an import was undone or the calendar changed, after which past days may have less than they had.
    package func recounts() throws -> Int { try connection.json(.recounts).integer ?? 0 }

    /// When the phone made the latest export that stands.
    package func latestExportDate() throws -> Date? {
        try connection.first(
            "SELECT max(export_date) FROM import WHERE export_date IS NOT NULL AND NOT undone"
        ) {
            $0.optionalReal(0).map(Date.init(seconds:))
        }
    }

    package func imports() throws -> [ImportRecord] {
        try requireOwner("list imports")
        return try connection.all(
            "SELECT number, file, format, at, export_date, added, existing, workouts, undone FROM import ORDER BY number"
        ) {
            ImportRecord(
                number: $0.integer(0), file: $0.text(1), format: $0.text(2),
                date: Date(seconds: $0.real(3)),
                exportDate: $0.optionalReal(4).map(Date.init(seconds:)), added: $0.integer(5),
                existing: $0.integer(6),
                workouts: $0.integer(7), isUndone: $0.bool(8))
        }
    }
}

extension Transaction {
    package func undoImport(_ number: Int) throws -> (removed: Int, restored: Int) {
        try requireOwner("undo an import")
        let found = try connection.first(
            "SELECT batch, replica, undone FROM import WHERE number = \(number)"
        ) {
            ($0.integer(0), $0.bool(1), $0.bool(2))
        }
        guard let (undone, isReplica, wasUndone) = found else {
            throw HealthError(.notFound, "There is no import \(number).", remedy: .listImports)
        }
        guard !wasUndone else {
            throw HealthError(.invalid, "Import \(number) has already been undone.")
        }
        try connection.execute("UPDATE import SET undone = 1 WHERE number = \(number)")
        try connection.set(.recounts, to: recounts() + 1)
        for table: SQL in ["holding", "alias", "fact", "prefix"] {
            try connection.execute("DELETE FROM \(table) WHERE batch = \(undone)")
        }
        if try connection.json(.zoneChooser).string == String(undone),
            try !connection.exists("SELECT 1 FROM import WHERE NOT undone")
        {
            try connection.set(.zoneChooser, to: JSON.null)
        }
        var (removed, restored) = (0, 0)
        var settlement = try Settlement(self)
        for type in try storedTypes() {
            let (gone, back) = try restoreRevisions(by: undone, of: type, isReplica: isReplica)
            try settlement.settle(type)
            let outcome = settlement.outcomes[type.type] ?? Settlement.Outcome()
            guard type.type.isQuantityOrCategory else { continue }
            (removed, restored) = (
                removed + gone + outcome.undone, restored + back + outcome.revived
            )
        }
        try connection.execute("DELETE FROM revision WHERE import = \(undone)")
        try settleDuplicateWorkouts()
        return (removed, restored)
    }

    /// Another store's changes are taken back as if they never came. As new changes, they would spread to that store.
    private func restoreRevisions(by undone: Int, of type: StoredType, isReplica: Bool) throws -> (
        gone: Int, back: Int
    ) {
        var (gone, back) = (0, 0)
        let writer = try writer(for: type)
        var holders = try Holders(connection, type: type, starts: -.infinity...Double.infinity)
        let exportDate = try connection.first(
            "SELECT export_date FROM import WHERE batch = \(undone)"
        ) {
            $0.optionalReal(0)
        }
        try connection.forEach(
            "SELECT \(Row.columns) FROM revision WHERE import = \(undone) AND type = \(type.id) ORDER BY start, tag"
        ) { statement in
            var former = Row(statement)
            guard let row = try row(of: type, at: former.key),
                case let standing = try holders.standing(of: row)
            else {
                return
            }
            if let exportDate, let next = standing.firstExport(from: exportDate) {
                // A later export vouches for the row as it is, and undoing that one must reach back past this one.
                return try journal(former, of: type, under: next.batch)
            }
            guard exportDate != nil || standing.lastBatch < undone else { return }
            if isReplica {
                guard row.batch == undone || !row.state.isFinal else { return }
            } else {
                (former.generation, former.state) = (row.generation + 1, row.state)
            }
            if former.state == .live, row.state != .live { back += 1 }
            try writer.put(former, replacing: row)
        }
        guard isReplica else { return (gone, back) }
        holders = try Holders(connection, type: type, starts: -.infinity...Double.infinity)
        var key = Row.Key.beforeAll
        while case let page = try rows(of: type, where: "born = \(undone)", after: key, limit: 8192),
            let last = page.last
        {
            key = last.key
            for row in page
            where try !holders.standing(of: row).isHeld
                && (row.batch == undone || !row.state.isFinal)
            {
                var forgotten = row
                (forgotten.state, forgotten.generation) = (.undone, -1)
                if row.state == .live { gone += 1 }
                try writer.put(forgotten, replacing: row)
            }
        }
        return (gone, back)
    }
}
