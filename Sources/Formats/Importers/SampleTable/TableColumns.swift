import Foundation
import HealthCore
import JSONText

/// A table's header, by which each row becomes a sample's JSON.
struct TableColumns {
    private static let requiredKeys: Set<String> = ["type", "start", "value"]
    /// By a column's folded name, where that is not its key.
    private static let renamedKeys = [
        "sourceversion": "sourceVersion", "startdate": "start", "enddate": "end",
    ]
    /// A spreadsheet writes "true" in its own language.
    private static let wordsForTrue = ["true", "1", "yes", "wahr", "vrai", "verdadero"]

    /// The key that each column has in a sample's JSON.
    private let keys: [String]
    private let numbers: TableNumbers

    /// Nil where the cells are no header.
    init?(header cells: [String], separator: UInt8) {
        keys = cells.map { Self.renamedKeys[$0.folded] ?? $0.folded }
        guard Self.requiredKeys.isSubset(of: keys) else { return nil }
        numbers = TableNumbers(hasDecimalComma: separator == UInt8(ascii: ";"))
    }

    func json(of cells: [String]) throws -> JSON {
        guard cells.dropFirst(keys.count).allSatisfy(\.isEmpty) else {
            throw BadEntry("it has more cells than the header")
        }
        var json: JSON = [:]
        for (key, cell) in zip(keys, cells) {
            let text = Self.text(of: cell)
            guard !text.isEmpty else { continue }
            switch key {
            case "value":
                json[key] = try numbers.value(of: text)
            case "summary":
                json[key] = .bool(Self.wordsForTrue.contains(text.lowercased()))
            case "metadata", "device":
                json[key] = try Self.parse(text, column: key)
            case "detail":
                json = .object(json.members + (try Self.parse(text, column: key)).members)
            default:
                json[key] = .string(text)
            }
        }
        return json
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
