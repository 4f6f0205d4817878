/// Records the stored rows that an import has too, as runs of keys in the table `holding`.
///
/// Go through the rows in order. Call `hold(_:)` for each that the file has, and `finishRun()` for
/// each that it lacks and at the end.
struct ProvenanceRecorder {
    private struct Run {
        let first: SampleRow.Key
        let last: SampleRow.Key
    }

    private let connection: Connection
    private let typeID: Int
    private let batch: Int
    private var run: Run?

    init(_ connection: Connection, type: StoredType, batch: Int) {
        self.connection = connection
        self.batch = batch
        typeID = type.id
    }

    mutating func hold(_ key: SampleRow.Key) {
        run = Run(first: run?.first ?? key, last: key)
    }

    mutating func holdAllRows(before start: Double) {
        run = Run(first: .beforeAll, last: .before(start))
    }

    mutating func finishRun() throws {
        guard let run = run.take() else { return }
        try connection.execute(
            """
            REPLACE INTO holding (type, batch, first_start, first_tag, last_start, last_tag)
            VALUES (\(typeID), \(batch),
                \(run.first.start), \(run.first.tag), \(run.last.start), \(run.last.tag))
            """)
    }
}
