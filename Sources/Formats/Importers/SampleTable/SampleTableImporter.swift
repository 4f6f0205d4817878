import Foundation
import HealthCore
import JSONText

/// Reads the CSV that Genki exports, also after a spreadsheet has saved it.
struct SampleTableImporter: Importer {
    private static let source = "CSV file"
    private static let separators = Array(",;\t|".utf8)
    /// Titles may stand above the header, which is looked for in so many rows and bytes.
    private static let headerSearchRows = 30
    private static let headerSearchLength = 8 * ByteCount.kilobyte

    let name = "CSV"

    func recognizes(_ file: InputFile) throws -> Bool {
        try Self.separator(of: file) != nil
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        guard let separator = try Self.separator(of: file) else { return }
        let entries = EntryWriter(for: file, job: job)
        var rows = CSVRows(file.text(), separator: separator)
        var columns: TableColumns?
        while let row = try rows.next() {
            // Tables that were joined have a header each.
            let mayBeHeader = columns == nil || row.cells.contains { $0.lowercased() == "type" }
            if mayBeHeader, let header = TableColumns(header: row.cells, separator: separator) {
                columns = header
            } else if let columns, !row.isBlank {
                try entries.attempt("the table", line: row.line) {
                    let json = try columns.json(of: row.cells)
                    let sample = try Sample(
                        loose: json, source: Self.source, calendar: entries.calendar)
                    try entries.add(sample, origin: .table)
                }
            }
        }
    }

    /// The separator under which one of the first rows is a header.
    private static func separator(of file: InputFile) throws -> UInt8? {
        let beginning = try file.textHead().prefix(headerSearchLength)
        for separator in separators {
            var rows = CSVRows(BufferedSource(beginning), separator: separator)
            for _ in 0..<headerSearchRows {
                guard let row = try? rows.next() else { break }
                if TableColumns(header: row.cells, separator: separator) != nil {
                    return separator
                }
            }
        }
        return nil
    }
}
