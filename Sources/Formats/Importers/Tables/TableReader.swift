import Foundation
import HealthCore
import HealthJSON
import ImportSupport
import JSONText

/// Reads the CSV that `genki export` writes, also after a spreadsheet has saved it.
struct TableReader {
    private static let separators = Array(",;\t|".utf8)
    private static let required: Set<String> = ["type", "start", "value"]
    /// The key that each column has in a sample's JSON, by its folded name.
    private static let keys = [
        "sourceversion": "sourceVersion", "startdate": "start", "enddate": "end",
    ]

    let sink: any ImportSink
    let calendar: HealthCalendar
    let file: String

    static func recognizes(_ head: [UInt8]) -> Bool { separator(in: head) != nil }

    /// The separator under which one of the first rows is a header. Title rows may stand above it.
    private static func separator(in head: [UInt8]) -> UInt8? {
        separators.first { separator in
            var rows = CSVRows(BufferedSource(head.prefix(8192)), separator: separator)
            return (0..<30).contains { _ in (try? rows.next()).flatMap { header($0.cells) } != nil }
        }
    }

    private static func header(_ cells: [String]) -> [String]? {
        let names = cells.map { keys[$0.folded] ?? $0.folded }
        return required.isSubset(of: names) ? names : nil
    }

    func read(_ source: any ByteSource, findings: inout FileFindings) throws {
        let head = try source.bytes(upTo: 8192)
        let separator = Self.separator(in: head) ?? Self.separators[0]
        var rows = CSVRows(BufferedSource(head, then: source), separator: separator)
        var entries = EntryWriter(
            sink: sink,
            context: FileReader.Context(scratchFolder: "", calendar: calendar, now: .distantPast),
            file: file, findings: findings)
        defer { findings = entries.findings }
        var columns: [String]?
        while let (line, cells) = try rows.next() {
            if columns == nil || cells.contains(where: { $0.lowercased() == "type" }),
                let header = Self.header(cells)
            {
                columns = header
            } else if let columns, cells.contains(where: { !$0.allSatisfy(\.isWhitespace) }) {
                try entries.attempt("the table", line: line) { entries in
                    guard cells.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
                        throw BadEntry("it has more cells than the header")
                    }
                    let json = try Self.json(zip(columns, cells), separator: separator)
                    try entries.add(
                        Sample(loose: json, source: "CSV file", calendar: calendar), origin: .table)
                }
            }
        }
    }

    private static func json(_ cells: some Sequence<(String, String)>, separator: UInt8) throws
        -> JSON
    {
        var json: JSON = [:]
        for (column, cell) in cells {
            // `export` puts an apostrophe before text that a spreadsheet would run.
            let text =
                cell.hasPrefix("'")
                ? String(cell.dropFirst()) : cell.trimmingCharacters(in: .whitespaces)
            guard !text.isEmpty else { continue }
            switch column {
            case "value": json[column] = try value(text, separator: separator)
            case "summary":
                json[column] = .bool(
                    ["true", "1", "yes", "wahr", "vrai", "verdadero"].contains(text.lowercased()))
            case "metadata", "device", "detail":
                guard let parsed = try? JSON(parsing: text.utf8) else {
                    throw BadEntry("its \(column) is not JSON")
                }
                json =
                    column == "detail"
                    ? .object(json.members + parsed.members)
                    : .object(json.members + [JSON.Member(column, parsed)])
            default: json[column] = .string(text)
            }
        }
        return json
    }

    /// Where cells are parted by semicolons, a comma is the decimal mark. Elsewhere `1,234` could be either.
    private static func value(_ cell: String, separator: UInt8) throws -> JSON {
        let text = cell.replacing("−", with: "-").filter {
            !$0.isWhitespace && $0 != "’" && $0 != "'"
        }
        if separator == UInt8(ascii: ";"), text.mayHaveThousandsPoint {
            throw BadEntry(
                "its value “\(cell)” could have a decimal or a thousands point; save the column without thousands separators and with a decimal comma"
            )
        }
        guard text.allSatisfy({ "0123456789.,+-eE".contains($0) }),
            let comma = text.lastIndex(of: ",")
        else {
            return Double(text).map(JSON.number) ?? .string(cell)
        }
        let isGrouping = text[comma...].contains(".") || text.count(where: { $0 == "," }) > 1
        if !isGrouping, !text.contains("."), text[comma...].count == 4, !text.hasPrefix("0"),
            separator != UInt8(ascii: ";")
        {
            throw BadEntry(
                "its value “\(cell)” could have a decimal or a thousands comma; save the column without thousands separators and with a decimal point"
            )
        }
        return .string(
            isGrouping
                ? text.replacing(",", with: "")
                : text.replacing(".", with: "").replacing(",", with: "."))
    }
}
