/// An importer of one layout of CSV, whatever its separator, and with titles above its header.
protocol TableImporter: Importer<InputFile> {
    associatedtype Columns: TableColumns

    func read(_ table: Table<Columns>) throws
}

/// What a table's header says.
protocol TableColumns {
    /// Nil where the cells are no header of this layout.
    init?(header cells: [String])

    /// The places of the cells that hold dates.
    var dateColumns: [Int] { get }

    /// Those whose numbers tell the table's decimal mark. By default none do.
    var numberColumns: [Int] { get }
}

extension TableImporter {
    var name: String { "CSV" }

    func recognizes(_ file: InputFile) throws -> Bool {
        try Columns.separator(of: file) != nil
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        guard let separator = try Columns.separator(of: file) else { return }
        try read(Table(separator: separator, entries: EntryWriter(for: file, job: job)))
    }
}

extension TableColumns {
    var numberColumns: [Int] { [] }

    private static var separators: [UInt8] { Array(",;\t|".utf8) }
    /// The header is looked for in so many rows and bytes.
    private static var searchedRows: Int { 30 }
    private static var searchedLength: Int { 16 * ByteCount.kilobyte }

    /// The separator under which one of a file's first rows is such a header.
    static func separator(of file: InputFile) throws -> UInt8? {
        let beginning = try file.textHead().prefix(searchedLength)
        for separator in separators {
            var rows = CSVRows(BufferedSource(beginning), separator: separator)
            for _ in 0..<searchedRows {
                guard let row = try? rows.next() else { break }
                if Self(header: row.cells) != nil { return separator }
            }
        }
        return nil
    }
}
