extension Snapshot {
    /// Damage to the file, or else rows that contradict each other.
    func structuralProblems() throws -> [String] {
        let report = try connection.all("PRAGMA integrity_check(20)") { $0.text(0) }
        let damage = report.filter { $0 != "ok" }
        guard damage.isEmpty else { return damage }

        let rows = try RowCensus(of: connection)
        let faults: KeyValuePairs<String, Int> = [
            "Samples that point to a source, metadata or detail that is missing":
                rows.withMissingParts,
            "Samples that have no value or end before they start": rows.withBadNumbers,
            "Sources with a wrong count of samples": rows.seriesWithWrongCount,
            "Samples that are missing from the change feed": rows.batchesOutsideFeed,
            "Attachments that belong to nothing": try count(
                "attachment WHERE detail NOT IN (SELECT id FROM detail)"),
            "Texts that are not valid JSON": try count(
                """
                (SELECT json FROM metadata UNION ALL SELECT json FROM detail)
                WHERE NOT json_valid(json)
                """),
        ]
        return faults.filter { $0.value > 0 }.map { "\($0.key): \($0.value)." }
    }

    private func count(_ rows: SQL) throws -> Int {
        try connection.first("SELECT count(*) FROM \(rows)") { $0.integer(0) } ?? 0
    }
}
