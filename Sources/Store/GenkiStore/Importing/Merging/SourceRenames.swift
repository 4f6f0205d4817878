import HealthCore
import ImportSupport

/// Collects the renames of sources that an export shows, and stores them in the table `alias`.
final class SourceRenames {
    private struct Key: Hashable {
        let oldSourceHash: Int
        let newSourceHash: Int
        /// The import of the export that has the new name.
        let newerBatch: Int
    }

    private struct Names {
        let old: String
        let new: String
    }

    private let transaction: Transaction
    private var renames: [Key: Names] = [:]
    /// A renamed Watch shows on every sample, and this spares nearly all of them the hashing.
    private var lastKey: Key?

    init(_ transaction: Transaction) {
        self.transaction = transaction
    }

    func note(
        from old: MatchableSeries, to new: MatchableSeries, of type: StoredType, newerBatch: Int
    ) throws {
        let key = Key(
            oldSourceHash: old.sourceHash, newSourceHash: new.sourceHash, newerBatch: newerBatch)
        guard key != lastKey else { return }
        lastKey = key
        guard renames[key] == nil else { return }
        let table = try transaction.lookups.series(of: type)
        renames[key] = Names(
            old: try table.withID(old.id).series.source.name,
            new: try table.withID(new.id).series.source.name)
    }

    /// Stores an export's sources, and then the renames. A rename is believed only where the newer
    /// export lacks the old name, since two devices may count the same by chance.
    func record(forExportOf sources: Set<String>, batch: Int) throws {
        let connection = transaction.connection
        for name in sources {
            try connection.execute("INSERT INTO export_source VALUES (\(batch), \(name))")
        }
        for (key, names) in renames {
            let oldNameRemains: SQL = """
                SELECT 1 FROM export_source WHERE batch = \(key.newerBatch) AND name = \(names.old)
                """
            if try connection.exists(oldNameRemains) { continue }
            try connection.execute(
                "INSERT INTO alias VALUES (\(batch), \(names.old), \(names.new))")
        }
    }
}

/// Takes all the names that a source has had to one of them.
struct SourceAliases {
    private var commonNames: [String: String] = [:]

    init(_ connection: Connection) throws {
        try connection.forEach("SELECT old, new FROM alias") { row in
            unite(row.text(0), with: row.text(1))
        }
    }

    func commonName(of name: String) -> String {
        commonNames[name] ?? name
    }

    private mutating func unite(_ old: String, with new: String) {
        let dropped = commonName(of: old)
        let kept = commonName(of: new)
        commonNames = commonNames.mapValues { $0 == dropped ? kept : $0 }
        commonNames[dropped] = kept
    }
}
