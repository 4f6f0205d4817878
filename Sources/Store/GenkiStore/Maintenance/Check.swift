import Foundation
import HealthCore

extension HealthStore {
    /// Reads the whole store and says what is wrong with it. An empty list means that it is whole.
    public func check() async throws -> [String] { try await problems().map(\.description) }

    /// What ``check()`` finds, each with its remedy.
    package func problems() async throws -> [HealthError] {
        try await read { snapshot in
            try snapshot.requireOwner("check the store")
            let problems = try snapshot.structuralProblems().map { HealthError(.storage, $0) }
            return try problems.isEmpty
                ? snapshot.storedTypes().compactMap(snapshot.tallyProblem) : problems
        }
    }

    /// Works out every cached daily figure again, as is needed after the system's time-zone rules have changed.
    package func rebuildTallies() async throws { try await write { $0.calendarChanged = true } }
}

extension Snapshot {
    func structuralProblems() throws -> [String] {
        let damage = try connection.all("PRAGMA integrity_check(20)") { $0.text(0) }.filter {
            $0 != "ok"
        }
        guard damage.isEmpty else { return damage }
        let faults: KeyValuePairs<String, SQL> = [
            "samples point to a source, metadata or detail that is missing": """
            SELECT count(*) FROM sample WHERE NOT EXISTS (SELECT 1 FROM series WHERE id = sample.series AND type = sample.type)
                OR (metadata != 0 AND metadata NOT IN (SELECT id FROM metadata)) OR (detail != 0 AND detail NOT IN (SELECT id FROM detail))
            """,
            "samples have no value or end before they start":
                "SELECT count(*) FROM sample WHERE value IS NULL OR duration IS NULL OR duration < 0",
            "sources have a wrong count of samples": """
            SELECT count(*) FROM series LEFT JOIN (SELECT series AS id, count(*) AS live FROM sample WHERE state = 0 GROUP BY 1) USING (id)
            WHERE count != coalesce(live, 0)
            """,
            "samples are missing from the change feed": """
            SELECT count(*) FROM (SELECT type, batch, min(start) AS low, max(start) AS high FROM sample GROUP BY 1, 2)
            LEFT JOIN batch_span USING (type, batch) WHERE NOT coalesce(first <= low AND high <= last, 0)
            """,
            "texts are not valid JSON":
                "SELECT count(*) FROM (SELECT json FROM metadata UNION ALL SELECT json FROM detail) WHERE NOT json_valid(json)",
        ]
        return try faults.compactMap { fault, count in
            try connection.first(count) { $0.integer(0) > 0 ? "\($0.integer(0)) \(fault)." : nil }
        }
    }

    fileprivate func tallyProblem(of type: StoredType) throws -> HealthError? {
        guard type.unit != nil else { return nil }
        let calendar = try catalog.calendar()
        var (wrong, expected) = (0, 0)
        for days in calendar.runs(touching: try occupiedSpans(of: type), margin: 0) {
            let edges = (days.lowerBound...days.upperBound + 1).map {
                calendar.start(of: $0).seconds
            }
            let (fresh, cached) = (
                try freshTallies(of: type, between: edges),
                try cachedTallies(of: type, between: edges)
            )
            expected += fresh.count { $0 != nil }
            wrong += cached.map { zip($0, fresh).count { !Self.agree($0, $1) } } ?? days.count
        }
        let kept =
            try connection.first("SELECT count(*) FROM day WHERE type = \(type.id)") {
                $0.integer(0)
            } ?? 0
        wrong = max(wrong, abs(kept - expected))
        return wrong == 0
            ? nil
            : HealthError(
                .storage, "\(wrong) daily figures of \(type.type.name) do not match its samples.",
                remedy: .repairStore)
    }

    private static func agree(_ left: Tally?, _ right: Tally?) -> Bool {
        guard let left, let right else { return (left == nil) == (right == nil) }
        let figures: [KeyPath<Tally, Double>] = [
            \.sum, \.measuredSum, \.weight, \.minimum, \.maximum, \.latest,
        ]
        return figures.allSatisfy {
            left[keyPath: $0] == right[keyPath: $0]
                || abs(left[keyPath: $0] - right[keyPath: $0]) <= 1e-7
                    * max(1, abs(left[keyPath: $0]))
        }
    }
}
