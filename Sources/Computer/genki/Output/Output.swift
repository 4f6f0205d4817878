import CommandTable
import Console
import Exporters
import JSONText
import Platform
import Reports

/// Writes a command's results in the format that was asked for, and its remarks apart from them.
@MainActor
struct Output {
    enum Format {
        case text, json, csv
    }

    let format: Format
    let style = Style()
    private let buffer = BufferedOutput(.standardOutput)

    init(_ arguments: Arguments) throws {
        switch (arguments.has("json"), arguments.has("csv")) {
        case (true, true): throw UsageError("Give either --json or --csv.")
        case (true, false): format = .json
        case (false, true): format = .csv
        case (false, false): format = .text
        }
    }

    /// The caller has made users' text in the line printable.
    func print(_ line: String = "") throws { try buffer.write(styled: line + "\n") }

    func print(json: JSON) throws { try buffer.write(line: json) }

    func print(csvRow cells: [JSON]) throws { try buffer.write(CSV.line(cells)) }

    func print<Row>(_ table: Table<Row>) throws { try print(table.text(in: style)) }

    /// Writes a whole file's text.
    func write(_ text: String) throws { try buffer.write(text) }

    func flush() throws { try buffer.flush() }

    /// Prints the JSON or the text, whichever was asked for.
    func reply(json: JSON, text: String) throws {
        if format == .json {
            try print(json: json)
        } else {
            try print(text.printable)
        }
    }

    /// Writes to standard error, so that scripts do not take it for a result.
    func remark(_ text: String) { try? File.standardError.write(text.printable + "\n") }

    /// Prints a listing as JSON, CSV or a table.
    /// - Parameter empty: What to remark in place of a table with no rows.
    func list<Row>(_ listing: Listing<Row>, empty: String = "", columns: [Column<Row>]) throws {
        switch format {
        case .json:
            try print(json: listing.json)
        case .csv:
            for row in listing.csvRows { try print(csvRow: row) }
        case .text where listing.rows.isEmpty:
            remark(empty)
        case .text:
            try print(Table(listing.rows, columns: columns))
        }
    }
}
