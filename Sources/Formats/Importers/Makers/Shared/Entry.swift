import Foundation
import HealthCore
import JSONText

/// Names a value of an entry: a title or a place in a table, or a path such as `value.bpm` in JSON.
struct Key: ExpressibleByStringLiteral, ExpressibleByIntegerLiteral, Sendable {
    /// What messages call it.
    let name: String
    fileprivate let path: [String]
    fileprivate let title: String
    fileprivate let place: Int?

    init(stringLiteral name: String) {
        self.name = name
        path = name.split(separator: ".").map(String.init)
        title = name.folded
        place = nil
    }

    init(integerLiteral place: Int) {
        name = "column \(place + 1)"
        path = []
        title = ""
        self.place = place
    }
}

/// A row of a table or an object of JSON, which makers' readers need not tell apart.
enum Entry {
    case json(JSON)
    case row(Table<MakersColumns>.Row, of: Table<MakersColumns>)

    private static let wordsForNothing: Set<String> = ["", "None", "null"]

    var header: Header? {
        guard case .row(let row, _) = self else { return nil }
        return row.columns.header
    }

    /// Null where it is missing.
    subscript(key: Key) -> JSON {
        switch self {
        case .json(let json):
            return key.path.reduce(json) { $0[$1] }
        case .row(let row, _):
            let cell = row[key.place ?? row.columns.places[key.title]]
            return Self.wordsForNothing.contains(cell) ? .null : .string(cell)
        }
    }

    /// Nil where it is missing.
    func number(_ key: Key) throws -> Double? {
        let value = self[key]
        guard !value.isNull else { return nil }
        guard case .row(_, let table) = self, let cell = value.string else {
            return try value.requiredNumber(key.name)
        }
        let isPlain = table.numbers.usualMark == .point || !cell.contains(".")
        if isPlain, let number = Double(finite: cell) { return number }
        return try table.numbers.number(in: cell, named: key.name)
    }

    func requiredNumber(_ key: Key) throws -> Double {
        guard let number = try number(key) else { throw BadEntry("its \(key.name) is missing") }
        return number
    }

    func stamp(_ key: Key) throws -> Timestamp {
        let value = self[key]
        if case .row(_, let table) = self {
            return try table.stamp(in: value.string ?? "", named: key.name)
        }
        guard let stamp = value.timestamp else {
            throw BadEntry(value, named: key.name, isNot: "a date")
        }
        return stamp
    }

    /// A moment that has its offset, or else is in UTC.
    func utc(_ key: Key) throws -> Date { try stamp(key).dateAssumingUTC }

    /// A moment in milliseconds since 1970.
    func epoch(_ key: Key) throws -> Date { try Date(milliseconds: requiredNumber(key)) }

    /// The entries of a list.
    func list(_ key: Key) -> [Entry] { self[key].elements.map(Entry.json) }

    /// The JSON in a cell.
    func nested(_ key: Key) throws -> Entry {
        guard let text = self[key].string else { return .json(self[key]) }
        guard let json = try? JSON(parsing: text.utf8) else {
            throw BadEntry("its \(key.name) is not JSON")
        }
        return .json(json)
    }
}

extension Date {
    init(milliseconds: Double) throws(SampleFault) {
        self.init(timeIntervalSince1970: milliseconds / 1000)
        guard Date.calendarRange.contains(self) else { throw .datesOutOfRange }
    }
}

struct MakersColumns: TableColumns {
    let header: Header
    /// By title. Of two with one title, Samsung means the later.
    let places: [String: Int]

    init(_ header: Header) {
        self.header = header
        places = Dictionary(zip(header.titles, 0...)) { _, later in later }
    }

    /// A maker's table is read with a test of its own for the header.
    init?(header cells: [String]) { nil }

    var dateColumns: [Int] { Array(header.cells.indices) }
    var numberColumns: [Int] { dateColumns }
}

extension InputFile {
    func forEachRow(
        under isHeader: @escaping (Header) -> Bool, reportingTo entries: EntryWriter,
        _ body: (Entry) throws -> Void
    ) throws {
        guard let separator = try FileClues(self).headers.first(where: isHeader)?.separator else {
            return
        }
        let table = try Table<MakersColumns>(separator: separator, entries: entries) { cells in
            let header = Header(cells, separator: separator)
            return isHeader(header) ? MakersColumns(header) : nil
        }
        try table.forEachEntry { try body(.row($0, of: table)) }
    }

    /// Reads the text in one pass, with no copy on the disk.
    func forEachJSONEntry(
        in list: String?, reportingTo entries: EntryWriter, _ body: (Entry) throws -> Void
    ) throws {
        func readEntries(at reader: inout JSONReader) throws {
            try reader.forEachEntry { json, line in
                try entries.attempt("the list", line: line) { try body(.json(json)) }
            }
        }
        func findEntries(at reader: inout JSONReader) throws {
            if try reader.isAtArray() { return try reader.elements(findEntries) }
            try reader.members { reader, key in
                try key == list ? readEntries(at: &reader) : reader.skipValue()
            }
        }

        let source = text()
        var reader = JSONReader { _ in try source.bytes(upTo: ByteCount.chunk) }
        do {
            try list == nil ? readEntries(at: &reader) : findEntries(at: &reader)
            try reader.expectEnd()
        } catch let error as JSONSyntaxError {
            throw Damage(error.description)
        }
    }
}
