extension Snapshot {
    /// Damage to the file, or else rows that contradict each other.
    func structuralProblems() throws -> [String] {
        let report = try connection.all("PRAGMA integrity_check(20)") { $0.text(0) }
        let damage = report.filter { $0 != "ok" }
        guard damage.isEmpty else { return damage }

        var problems: [String] = []
        for fault in Fault.all {
            let count = try connection.first(fault.count) { $0.integer(0) } ?? 0
            if count > 0 { problems.append("\(fault.description): \(count).") }
        }
        return problems
    }
}

/// Something that is never so in a whole store.
private struct Fault {
    /// What the cases are.
    let description: String
    /// Selects the number of cases.
    let count: SQL

    static let all = [
        Fault(
            description: "Samples that point to a source, metadata or detail that is missing",
            count: """
                SELECT count(*) FROM sample
                WHERE NOT EXISTS (
                        SELECT 1 FROM series WHERE id = sample.series AND type = sample.type)
                    OR (metadata != \(SampleRow.noID) AND metadata NOT IN (SELECT id FROM metadata))
                    OR (detail != \(SampleRow.noID) AND detail NOT IN (SELECT id FROM detail))
                """),
        Fault(
            description: "Samples that have no value or end before they start",
            count: """
                SELECT count(*) FROM sample WHERE value IS NULL OR duration IS NULL OR duration < 0
                """),
        Fault(
            description: "Sources with a wrong count of samples",
            count: """
                SELECT count(*) FROM series
                LEFT JOIN (
                    SELECT series AS id, count(*) AS live FROM sample
                    WHERE \(SampleRow.isLive) GROUP BY series
                ) USING (id)
                WHERE count != coalesce(live, 0)
                """),
        Fault(
            description: "Samples that are missing from the change feed",
            count: """
                SELECT count(*) FROM (
                    SELECT type, batch, min(start) AS low, max(start) AS high FROM sample
                    GROUP BY type, batch
                )
                LEFT JOIN batch_span USING (type, batch)
                WHERE NOT coalesce(first <= low AND high <= last, 0)
                """),
        Fault(
            description: "Attachments that belong to nothing",
            count: "SELECT count(*) FROM attachment WHERE detail NOT IN (SELECT id FROM detail)"),
        Fault(
            description: "Texts that are not valid JSON",
            count: """
                SELECT count(*) FROM (SELECT json FROM metadata UNION ALL SELECT json FROM detail)
                WHERE NOT json_valid(json)
                """),
    ]
}
