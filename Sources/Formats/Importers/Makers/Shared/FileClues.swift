import Foundation
import HealthCore
import JSONText

/// What a file's name and beginning show.
struct FileClues {
    /// Enough for the first entries of any maker's file.
    private static let searchedLength = 16 * ByteCount.kilobyte
    private static let searchedRows = 8
    private static let separators = Array(",;\t|".utf8)

    /// In lower case.
    let fileName: String
    /// The keys of JSON, at any depth.
    private(set) var keys: Set<String> = []
    /// The first text that each key has.
    private(set) var texts: [String: String] = [:]
    /// The first rows of CSV, under each separator that parts them.
    private(set) var headers: [Header] = []
    /// The beginning of an SQLite file, which has the names of its first tables.
    private(set) var databaseHead: [UInt8]?

    init(_ file: InputFile) throws {
        fileName = file.fileName
        if file.head.starts(with: "SQLite format 3\0".utf8) {
            databaseHead = file.head
            return
        }
        guard !file.isZip, let mark = try file.firstMark(), mark != UInt8(ascii: "<") else {
            return
        }
        let beginning = Array(try file.textHead().prefix(Self.searchedLength))
        if mark == UInt8(ascii: "{") || mark == UInt8(ascii: "[") {
            var reader = JSONReader(beginning)
            // The beginning mostly breaks off.
            try? noteKeys(at: &reader, under: "")
        } else {
            headers = Self.separators.flatMap { Self.headers(in: beginning, separator: $0) }
        }
    }

    /// Whether the line above a table's header begins with this.
    func hasTitle(_ title: String) -> Bool { headers.contains { $0.cells.first == title } }

    private mutating func noteKeys(at reader: inout JSONReader, under key: String) throws {
        if try reader.isAtObject() {
            try reader.members { reader, key in
                keys.insert(key)
                try noteKeys(at: &reader, under: key)
            }
        } else if try reader.isAtArray() {
            try reader.elements { try noteKeys(at: &$0, under: key) }
        } else if let text = try reader.value().string, texts[key] == nil {
            texts[key] = text
        }
    }

    private static func headers(in text: [UInt8], separator: UInt8) -> [Header] {
        guard text.contains(separator) else { return [] }
        var rows = CSVRows(BufferedSource(text), separator: separator)
        let first = (0..<searchedRows).compactMap { _ in try? rows.next() }
        return first.filter { $0.cells.count > 1 }.map { Header($0.cells, separator: separator) }
    }
}

/// A row that may name a table's columns.
struct Header: Sendable {
    private static let samsungPrefix = "com.samsung."

    let cells: [String]
    let separator: UInt8
    /// Folded, and without the prefix that Samsung gives some.
    let titles: [String]

    init(_ cells: [String], separator: UInt8) {
        self.cells = cells
        self.separator = separator
        titles = cells.map { cell in
            let isPrefixed = cell.hasPrefix(Self.samsungPrefix)
            return (isPrefixed ? String(cell.split(separator: ".").last ?? "") : cell).folded
        }
    }

    /// The `kg` of "Gewicht (kg)".
    func unit(at place: Int) -> String? {
        guard place < cells.count else { return nil }
        return cells[place].firstMatch(of: /\((.+)\)/).map { $0.1.lowercased() }
    }
}
