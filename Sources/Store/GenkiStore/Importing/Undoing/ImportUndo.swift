import HealthCore

extension HealthStore {
    /// Takes an import back: what only it brought goes, and what it replaced returns.
    /// - Returns: How many samples went and how many returned.
    @discardableResult
    public func undoImport(_ number: Int) async throws -> (removed: Int, restored: Int) {
        let counts = try await write { try ImportUndo($0, number: number).run() }
        await truncateLog()
        return (removed: counts.removed, restored: counts.restored)
    }
}

/// Undoes one import. Its rows are marked and not removed, so the change feed tells of them.
private struct ImportUndo {
    struct Counts {
        var removed = 0
        var restored = 0
    }

    /// The import's row in the table `import`.
    private struct Entry {
        let batch: Int
        let exportDate: Double?
        /// Whether it brought another store's changes.
        let isReplica: Bool
        let wasUndone: Bool
        let isSettled: Bool
    }

    private static let pageSize = 8192

    private let transaction: Transaction
    private let entry: Entry
    private var connection: Connection { transaction.connection }

    init(_ transaction: Transaction, number: Int) throws {
        try transaction.requireOwner("undo an import")
        let select: SQL = """
            SELECT batch, export_date, replica, undone, settled FROM import WHERE number = \(number)
            """
        let entry = try transaction.connection.first(select) { row in
            Entry(
                batch: row.integer(0), exportDate: row.optionalReal(1), isReplica: row.bool(2),
                wasUndone: row.bool(3), isSettled: row.bool(4))
        }
        guard let entry else {
            throw HealthError(.notFound, "There is no import \(number).", remedy: .listImports)
        }
        guard !entry.wasUndone else {
            throw HealthError(.invalid, "Import \(number) has already been undone.")
        }
        guard !entry.isSettled else {
            throw HealthError(
                .invalid,
                """
                Import \(number) is too far back: only a phone's latest \(OpenSyncs.limit) syncs \
                can be undone.
                """,
                remedy: .erase)
        }
        self.transaction = transaction
        self.entry = entry
    }

    func run() throws -> Counts {
        let reach = try startsWithinReach()
        try withdrawRecords()
        try releaseCalendar()
        var counts = Counts()
        let resolver = try LivenessResolver(transaction)
        for type in try transaction.storedTypes() {
            let restored = try restoreFormerVersions(of: type)
            guard let starts = reach[type.id] else { continue }
            let forgotten = entry.isReplica ? try forgetAddedRows(of: type, starting: starts) : 0
            let resolved = try resolver.resolve(type, starting: starts)
            let kind = type.sampleType.kind
            guard kind != .workout, kind != .correlation else { continue }
            counts.removed += forgotten + resolved.undone
            counts.restored += restored + resolved.revived
        }
        try transaction.dropUndoVersions(importBatch: entry.batch)
        try DuplicateWorkouts(transaction).resolve()
        try transaction.hideOutgrownEvents()
        try transaction.hideEarlierVersionsOfRecords()
        return counts
    }

    /// Where each type's rows may depend on the import, by the type's id. A dated export also
    /// speaks of the rows that it lacks. A row that it brought is in the span of the batch that
    /// changed it last, which may be a later one.
    private func startsWithinReach() throws -> [Int: ClosedRange<Double>] {
        guard entry.exportDate == nil else {
            let types = try transaction.storedTypes()
            return Dictionary(uniqueKeysWithValues: types.map { ($0.id, .allTime) })
        }
        let select: SQL = """
            WITH later AS (
                SELECT type, min(first) AS first, max(last) AS last FROM batch_span
                WHERE batch > \(entry.batch) GROUP BY type)
            SELECT type, min(first), max(last) FROM (
                SELECT type, first, last FROM batch_span WHERE batch = \(entry.batch)
                UNION ALL SELECT type, start, start FROM later CROSS JOIN sample USING (type)
                    WHERE start BETWEEN first AND last AND born = \(entry.batch)
                UNION ALL SELECT type, first_start, last_start FROM holding
                    WHERE batch = \(entry.batch)
                UNION ALL SELECT type, start, start FROM revision WHERE import = \(entry.batch))
            GROUP BY type HAVING min(first) <= max(last)
            """
        let spans = try connection.all(select) { ($0.integer(0), $0.real(1)...$0.real(2)) }
        return Dictionary(uniqueKeysWithValues: spans)
    }

    /// Marks the import as undone, and drops what it said besides its samples.
    private func withdrawRecords() throws {
        try connection.execute("UPDATE import SET undone = 1 WHERE batch = \(entry.batch)")
        try transaction.noteRecount()
        // A rename that it showed stays known, since later exports have only the new name.
        for table: SQL in ["holding", "fact", "prefix", "open_sync"] {
            try connection.execute("DELETE FROM \(table) WHERE batch = \(entry.batch)")
        }
    }

    /// Where this import chose the calendar and no other is left, the next may choose again.
    private func releaseCalendar() throws {
        guard try transaction.calendarWasChosen(by: .fileImport(batch: entry.batch)),
            try !connection.exists("SELECT 1 FROM import WHERE NOT undone")
        else { return }
        try transaction.setCalendarChooser(.nobody)
    }

    /// Puts back the rows that the import changed, unless a later import has them as they are.
    /// - Returns: How many of them are live again.
    private func restoreFormerVersions(of type: StoredType) throws -> Int {
        var revived = 0
        let writer = try transaction.writer(for: type)
        let provenance = try ImportProvenance(connection, type: type)
        try transaction.forEachUndoVersion(of: type, importBatch: entry.batch) { former in
            guard let current = try transaction.row(of: type, at: former.key) else { return }
            let rowProvenance = try provenance.of(current)
            if !entry.isReplica, rowProvenance.lastBatch > entry.batch,
                try isBlank(former, in: type)
            {
                // A later import has the value that this one filled in.
                return try transaction.keep(former, of: type, forUndoOf: rowProvenance.lastBatch)
            }
            if let exportDate = entry.exportDate {
                if let next = rowProvenance.firstExport(from: exportDate) {
                    // Undoing that later export must then reach back past this one.
                    try transaction.keep(former, of: type, forUndoOf: next.batch)
                    return
                }
            } else if rowProvenance.lastBatch >= entry.batch {
                return
            }
            guard let restored = try restoredRow(former, over: current, of: type) else { return }
            if restored.isLive, !current.isLive { revived += 1 }
            try writer.put(restored, replacing: current)
        }
        return revived
    }

    /// Nil where the current row must stay.
    private func restoredRow(_ former: SampleRow, over current: SampleRow, of type: StoredType)
        throws -> SampleRow?
    {
        if entry.isReplica {
            // Another store's changes are taken back as if they never came. As a new generation,
            // the former row would spread to that store.
            return wasRetiredSince(current) ? nil : former
        }
        guard !current.state.isFinal else { return nil }
        var restored = former
        restored.generation = current.generation + 1
        // A blank row has no value to show.
        restored.state = try isBlank(former, in: type) ? former.state : current.state
        return restored
    }

    private func isBlank(_ row: SampleRow, in type: StoredType) throws -> Bool {
        try transaction.series(of: row, in: type).delivery.isBlank
    }

    /// Takes back the rows that only another store's changes brought, as if they never came.
    /// - Returns: How many of them were live.
    private func forgetAddedRows(of type: StoredType, starting starts: ClosedRange<Double>) throws
        -> Int
    {
        var removed = 0
        let writer = try transaction.writer(for: type)
        let provenance = try ImportProvenance(connection, type: type)
        let wasAdded: SQL = "born = \(entry.batch) AND start <= \(starts.upperBound)"
        try transaction.forEachPage(
            of: type, where: wasAdded, after: .before(starts.lowerBound), size: Self.pageSize
        ) { page in
            for row in page {
                guard try !provenance.of(row).isHeld, !wasRetiredSince(row) else { continue }
                var forgotten = row
                forgotten.state = .undone
                forgotten.generation = SampleRow.forgottenGeneration
                try writer.put(forgotten, replacing: row)
                if row.isLive { removed += 1 }
            }
        }
        return removed
    }

    /// Whether the row was deleted or replaced after the import, which an undo must not take back.
    private func wasRetiredSince(_ row: SampleRow) -> Bool {
        row.state.isFinal && row.lastBatch != entry.batch
    }
}
