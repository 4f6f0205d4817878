import HealthCore
import ImportSupport

/// Moves the samples of types that were unknown, such as `HealthAutoExport.monosaturated_fat`, to
/// the types that they are.
struct RenamedTypesRepair {
    private struct TypeRow {
        let id: Int
        let identifier: String
        let aggregation: String?
    }

    let connection: Connection

    func run() throws {
        let types = try connection.all("SELECT id, identifier, aggregation FROM type") { row in
            TypeRow(id: row.integer(0), identifier: row.text(1), aggregation: row.optionalText(2))
        }
        for old in types {
            let type = SampleType(identifier: old.identifier)
            if type.identifier != old.identifier || type.aggregation?.rawValue != old.aggregation {
                try redefine(old.id, as: type)
            }
        }
    }

    private func redefine(_ id: Int, as type: SampleType) throws {
        let select: SQL = "SELECT id FROM type WHERE identifier = \(type.identifier)"
        let target = try connection.first(select) { $0.integer(0) } ?? id
        if target == id {
            try connection.execute(
                """
                UPDATE type SET identifier = \(type.identifier), name = \(type.name),
                    hash = \(SampleKey.hash(of: type)), unit = \(type.customaryUnit?.symbol),
                    aggregation = \(type.aggregation?.rawValue)
                WHERE id = \(id)
                """)
        } else {
            try move(from: id, to: target)
        }
        try updateSeries(of: StoredType(id: target, sampleType: type, unit: type.customaryUnit))
    }

    /// A sample that both types have is the same sample, and stays once.
    private func move(from old: Int, to new: Int) throws {
        try connection.execute(
            """
            INSERT INTO batch_span SELECT \(new), batch, first, last FROM batch_span
            WHERE type = \(old)
            ON CONFLICT DO UPDATE
            SET first = min(first, excluded.first), last = max(last, excluded.last)
            """)
        for table: SQL in ["series", "sample", "holding", "revision", "sync"] {
            try connection.execute(
                "UPDATE OR IGNORE \(table) SET type = \(new) WHERE type = \(old)")
        }
        for table: SQL in ["sample", "holding", "revision", "sync", "batch_span", "day", "prefix"] {
            try connection.execute("DELETE FROM \(table) WHERE type = \(old)")
        }
        try connection.execute("DELETE FROM type WHERE id = \(old)")
    }

    private func updateSeries(of type: StoredType) throws {
        for stored in try LookupTables(connection).series(of: type).all {
            try connection.execute(
                """
                UPDATE series SET scale = \(stored.conversion?.scale),
                    shift = \(stored.conversion?.shift),
                    count = (SELECT count(*) FROM sample
                        WHERE type = \(type.id) AND series = \(stored.id) AND \(SampleRow.isLive))
                WHERE id = \(stored.id)
                """)
        }
    }
}

extension Transaction {
    /// Adds the sessions and stand hours of which Health Auto Export's totals tell.
    func addEventsBehindTotals() throws {
        for eventType in SampleType.all {
            guard let type = try eventType.typeOfEventTotals.flatMap(storedType) else { continue }
            for row in try rows(of: type, where: SampleRow.isLive) {
                let total = try sample(from: row, of: type)
                guard let quantity = total.quantity,
                    let event = Sample(
                        event: eventType, total: quantity, period: total.start...total.end,
                        source: total.source)
                else { continue }
                try add(event, asPartOfImportOf: row)
            }
        }
    }

    private func add(_ event: Sample, asPartOfImportOf total: SampleRow) throws {
        let series = Series(of: event, origin: .phone)
        let type = try lookups.registerType(of: series)
        let stored = try lookups.register(series, of: type)
        let tag = SampleKey.derivedTag(
            start: event.start.seconds, duration: event.duration, value: event.storedValue,
            summaryKind: 0)
        let row = try makeRow(of: event, series: stored, tag: Int(tag), encodedRoute: nil)
        guard try self.row(of: type, at: row.key) == nil else { return }
        // A row keeps the first batch of the one that it replaces, and so goes with that import.
        var absent = row
        absent.state = .undone
        absent.firstBatch = total.firstBatch
        try writer(for: type).put(row, replacing: absent)
    }
}
