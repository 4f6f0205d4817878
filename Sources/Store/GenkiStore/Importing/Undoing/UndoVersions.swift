/// The table `revision` has, for each import, the rows that undoing it must put back.
extension Transaction {
    /// Keeps a row as it was before this import first changed it.
    func keepForUndo(_ row: SampleRow, of type: StoredType) throws {
        try keep(row, of: type, importBatch: batch(), onConflict: "IGNORE")
    }

    /// Sets what undoing another import will put back.
    func keep(_ row: SampleRow, of type: StoredType, forUndoOf importBatch: Int) throws {
        try keep(row, of: type, importBatch: importBatch, onConflict: "REPLACE")
    }

    /// Hands what one import would put back to another.
    func moveUndoVersion(at key: SampleRow.Key, of type: StoredType, from old: Int, to new: Int)
        throws
    {
        try connection.execute(
            """
            UPDATE revision SET import = \(new)
            WHERE import = \(old) AND type = \(type.id)
                AND start = \(key.start) AND tag = \(key.tag)
            """)
    }

    /// Visits what undoing an import would put back, in the order of the keys.
    func forEachUndoVersion(
        of type: StoredType, importBatch: Int, _ body: (SampleRow) throws -> Void
    ) throws {
        let select: SQL = """
            SELECT \(SampleRow.columns) FROM revision
            WHERE import = \(importBatch) AND type = \(type.id) ORDER BY start, tag
            """
        try connection.forEach(select) { try body(SampleRow($0)) }
    }

    func dropUndoVersions(importBatch: Int) throws {
        try connection.execute("DELETE FROM revision WHERE import = \(importBatch)")
    }

    private func keep(_ row: SampleRow, of type: StoredType, importBatch: Int, onConflict: SQL)
        throws
    {
        try connection.execute(
            """
            INSERT OR \(onConflict) INTO revision VALUES (\(importBatch), \(type.id),
            \(row.start), \(row.tag), \(row.duration), \(row.value), \(row.creationDelay),
            \(row.seriesID), \(row.metadataID), \(row.detailID),
            \(row.firstBatch), \(row.lastBatch), \(row.generation), \(row.state.rawValue))
            """)
    }
}
