import HealthCore
import JSONText

/// All that the other tables say of rows that were erased: their texts, names, times and keys.
struct Leftovers {
    private static let erasedFileName = "(erased)"

    private let transaction: Transaction
    private var connection: Connection { transaction.connection }
    /// Of the erased rows, the types by their ids, and the batches that brought them.
    private var types: [Int: SampleType] = [:]
    private var batches: Set<Int> = []

    init(_ transaction: Transaction) {
        self.transaction = transaction
    }

    mutating func note(_ erased: TypedRow) {
        if types[erased.type.id] == nil { types[erased.type.id] = erased.type.sampleType }
        batches.insert(erased.row.firstBatch)
    }

    func has(_ type: SampleType) -> Bool { types.values.contains(type) }

    func remove() throws {
        for typeID in types.keys { try removeKeys(ofType: typeID) }
        try removeUnusedContent()
        try removeUnusedTypes()
        try removeUnusedSources()
        try removeFileNames()
        try removeClearedCharacteristics()
        for (type, key) in SettingsAboutSamples.keysByType where has(type) {
            try connection.execute("DELETE FROM setting WHERE key = \(key)")
        }
        // An upload's error may quote it.
        try connection.execute("UPDATE token SET last_error = NULL")
        // The ids that are now free will be given out again, so nothing may remember them.
        try connection.execute("DELETE FROM prefix")
        transaction.lookups.clearCaches()
        try transaction.lookups.settingsDidChange()
    }

    private func removeKeys(ofType typeID: Int) throws {
        for table: SQL in ["revision", "sync", "external_id", "workout_note"] {
            try connection.execute(
                """
                DELETE FROM \(table) AS other WHERE type = \(typeID) AND NOT EXISTS (
                    SELECT 1 FROM sample
                    WHERE type = other.type AND start = other.start AND tag = other.tag)
                """)
        }
        try narrowHoldings(ofType: typeID)
        try connection.execute("DELETE FROM batch_span WHERE type = \(typeID)")
        try connection.execute(
            """
            INSERT INTO batch_span SELECT type, batch, min(start), max(start) FROM sample
            WHERE type = \(typeID) GROUP BY batch
            """)
        let inSync: SQL = "FROM sample WHERE type = open_sync.type AND start BETWEEN first AND last"
        try connection.execute(
            "DELETE FROM open_sync WHERE type = \(typeID) AND NOT EXISTS (SELECT 1 \(inSync))")
        try connection.execute(
            """
            UPDATE open_sync SET
                first = (SELECT min(start) \(inSync)),
                last = (SELECT max(start) \(inSync))
            WHERE type = \(typeID)
            """)
    }

    /// A run's ends are keys, and a key follows from a sample's time and value.
    private func narrowHoldings(ofType typeID: Int) throws {
        let inRun: SQL = """
            FROM sample WHERE type = holding.type AND start BETWEEN first_start AND last_start
            AND (start, tag) >= (first_start, first_tag) AND (start, tag) <= (last_start, last_tag)
            """
        try connection.execute(
            "DELETE FROM holding WHERE type = \(typeID) AND NOT EXISTS (SELECT 1 \(inRun))")
        try connection.execute(
            """
            UPDATE OR REPLACE holding SET
                (first_start, first_tag) = (SELECT start, tag \(inRun) ORDER BY start, tag LIMIT 1),
                (last_start, last_tag) =
                    (SELECT start, tag \(inRun) ORDER BY start DESC, tag DESC LIMIT 1)
            WHERE type = \(typeID)
            """)
    }

    /// Each of these tables has its name as a column of `sample` and `revision`.
    private func removeUnusedContent() throws {
        for table: SQL in ["metadata", "detail", "series"] {
            try connection.execute(
                """
                DELETE FROM \(table) WHERE id NOT IN (
                    SELECT \(table) FROM sample UNION SELECT \(table) FROM revision)
                """)
        }
        try connection.execute("DELETE FROM attachment WHERE detail NOT IN (SELECT id FROM detail)")
    }

    /// That a person has ever had a sample of a type can be the secret.
    private func removeUnusedTypes() throws {
        let isUnused: SQL = "id NOT IN (SELECT type FROM series)"
        let unused = try connection.all("SELECT identifier FROM type WHERE \(isUnused)") {
            $0.text(0)
        }
        try connection.execute("DELETE FROM type WHERE \(isUnused)")
        try transaction.removePins(unused)
        for table: SQL in ["category_value", "day", "holding", "batch_span", "open_sync"] {
            try connection.execute("DELETE FROM \(table) WHERE type NOT IN (SELECT id FROM type)")
        }
        // A unit that was chosen for every known type tells nothing, and should stay.
        let units = try transaction.chosenUnits().filter { identifier, _ in
            !unused.contains(identifier) || SampleType(identifier: identifier).isKnown
        }
        try connection.set(.units, to: units)
    }

    private func removeUnusedSources() throws {
        let inUse: SQL = "(SELECT source FROM series)"
        try connection.execute("DELETE FROM export_source WHERE name NOT IN \(inUse)")
        try connection.execute("DELETE FROM alias WHERE old NOT IN \(inUse) OR new NOT IN \(inUse)")
        for setting in [Setting.sourceOrder, .appOrder, .appOrderForSleep] {
            let order = try connection.json(setting).elements.compactMap(\.string).filter {
                try connection.exists("SELECT 1 FROM series WHERE source = \($0)")
            }
            try connection.set(setting, to: order)
        }
    }

    /// A file's name often says what was in it.
    private func removeFileNames() throws {
        try connection.execute(
            """
            UPDATE import SET file = \(Self.erasedFileName)
            WHERE (undone OR batch IN \(SQL(ids: batches)) OR existing > 0) AND client IS NULL
                AND batch NOT IN (SELECT born FROM sample UNION SELECT batch FROM holding)
            """)
    }

    private func removeClearedCharacteristics() throws {
        let kind = DatedValue.Kind.characteristic
        for current in try transaction.currentValues(ofKind: kind) where current.value.isEmpty {
            try connection.execute(
                "DELETE FROM fact WHERE kind = \(kind) AND key = \(current.key) AND value != ''")
        }
    }
}
