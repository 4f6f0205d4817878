import Foundation
import HealthCore
import HealthJSON
import JSONText

/// The header of a table with a sample in each row, by which the row becomes that sample's JSON.
struct SampleColumns: TableColumns {
    private static let requiredKeys: Set<String> = ["type", "start", "value"]
    private static let dateKeys = ["start", "end", "created"]
    /// By a column's folded name, where that is not its key. Converters use the export's names.
    private static let renamedKeys = [
        "sourceversion": "sourceVersion", "sourcename": "source", "startdate": "start",
        "enddate": "end", "creationdate": "created",
    ]
    /// A column with such a name is one of HealthKit's metadata keys.
    private static let metadataPrefix = "HK"
    /// A spreadsheet writes "true" in its own language.
    private static let wordsForTrue = ["true", "1", "yes", "wahr", "vrai", "verdadero"]

    /// The key that each column has in a sample's JSON.
    private let keys: [String]
    let dateColumns: [Int]
    /// Whether a script made the table from Apple's export.
    let isConverted: Bool

    var numberColumns: [Int] { keys.indices.filter { keys[$0] == "value" } }

    init?(header cells: [String]) {
        let keys = cells.map { cell in
            cell.hasPrefix(Self.metadataPrefix) && cell.contains(where: \.isLowercase)
                ? cell : Self.renamedKeys[cell.folded] ?? cell.folded
        }
        guard Self.requiredKeys.isSubset(of: keys) else { return nil }
        self.keys = keys
        isConverted = cells.place(ofFirst: "sourceName") != nil
        dateColumns = keys.indices.filter { Self.dateKeys.contains(keys[$0]) }
    }

    func json(of cells: [String], in table: Table<Self>) throws -> JSON {
        var json: JSON = [:]
        for (key, cell) in zip(keys, cells) {
            let text = Self.text(of: cell)
            guard !text.isEmpty else { continue }
            switch key {
            case "value":
                json[key] = try table.numbers.value(of: text)
            case "start", "end", "created":
                json[key] = try Self.moment(text, named: key, in: table)
            case "summary":
                json[key] = .bool(Self.wordsForTrue.contains(text.lowercased()))
            case "device" where !text.hasPrefix("{"):
                json[key] = Device(exported: text)?.json ?? .null
            case "metadata", "device":
                json[key] = try Self.parse(text, column: key)
            case "detail":
                json = json.appending(try Self.parse(text, column: key))
            case _ where key.hasPrefix(Self.metadataPrefix):
                json["metadata"] = json["metadata"].appending(.object([.init(key, .string(text))]))
            default:
                json[key] = .string(text)
            }
        }
        if json["source"].isNull { json["source"] = json["device"]["name"] }
        return json
    }

    /// A row's text, with the places of its numbers.
    func template(of row: CSVRows.Row, of kind: SampleType.Kind) -> LineTemplate {
        let quote = UInt8(ascii: "\"")
        var places: [LineTemplate.Place] = []
        for (key, range) in zip(keys, row.ranges) {
            let isQuoted = range.count >= 2 && row.text[range.lowerBound] == quote
            let margin = isQuoted ? 1 : 0
            guard range.count > 2 * margin, let field = LineTemplate.Field(key: key, of: kind)
            else { continue }
            let start = range.lowerBound - row.text.startIndex
            places.append(.init(of: field, in: start + margin..<start + range.count - margin))
        }
        return LineTemplate(Array(row.text), places: places)
    }

    /// Genki's own moments are left as they are, with their offsets and even a far-off year.
    private static func moment(_ text: String, named name: String, in table: Table<Self>) throws
        -> JSON
    {
        if text.contains("T"), Timestamp(text)?.offset != nil { return .string(text) }
        return try table.date(in: text, named: name).json
    }

    /// Genki's export puts an apostrophe before text that a spreadsheet would run or trim.
    private static func text(of cell: String) -> String {
        cell.hasPrefix("'") ? String(cell.dropFirst()) : cell.trimmingCharacters(in: .whitespaces)
    }

    private static func parse(_ text: String, column: String) throws -> JSON {
        guard let json = try? JSON(parsing: text.utf8) else {
            throw BadEntry("its \(column) is not JSON")
        }
        return json
    }
}
