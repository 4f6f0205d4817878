import Foundation
import HealthCore

/// The rows of a CSV file, which can be gone through more than once.
final class Table<Columns: TableColumns> {
    struct Row {
        let columns: Columns
        let line: Int
        let cells: [String]
        /// Whether it has more cells than the header, so that some must have shifted.
        let isTooLong: Bool
        let asWritten: CSVRows.Row

        /// A cell without the space around it; empty where the row or the table lacks it.
        subscript(place: Int?) -> String {
            guard let place, place < cells.count else { return "" }
            return cells[place].trimmingCharacters(in: .whitespaces)
        }
    }

    /// The source of what names none.
    static var source: String { "CSV file" }

    let entries: EntryWriter
    private let separator: UInt8
    private let readHeader: ([String]) -> Columns?
    private var decimalMarks: Set<TableNumbers.DecimalMark>?
    private var dateOrder: WrittenDate.Order?

    /// - Parameter columns: Reads a row as a header, or gives nil.
    init(
        separator: UInt8, entries: EntryWriter,
        columns: @escaping ([String]) -> Columns? = Columns.init(header:)
    ) throws {
        readHeader = columns
        self.separator = separator
        self.entries = entries
        _ = try entries.file.onDisk()
    }

    /// Reads each row as one entry, so that a bad one is skipped and reported.
    /// - Parameter alike: Gets the rows that it has learned to read, in place of `readEntry`.
    func forEachEntry(alike: AlikeLines? = nil, _ readEntry: (Row) throws -> Void) throws {
        try forEachRow(alike: alike) { row in
            try entries.attempt("the table", line: row.line) {
                guard !row.isTooLong else { throw BadEntry("it has more cells than the header") }
                try readEntry(row)
            }
        }
    }

    /// Goes through the rows that are neither blank nor headers.
    func forEachRow(alike: AlikeLines? = nil, _ body: (Row) throws -> Void) throws {
        var text = entries.file.text()
        // Only a table of samples is large enough to be worth another core.
        if alike != nil {
            text = MeteredSource(ReadAheadSource(text)) { [entries] in
                try entries.reportProgress($0, of: entries.file.size)
            }
        }
        var rows = CSVRows(text, separator: separator)
        var columns: Columns?
        var width = 0
        while let row = try rows.next() {
            // Tables that were joined have a header each. No header has a date in it.
            let mayBeHeader = columns?.dateColumns.allSatisfy { !row.hasDigit(at: $0) } ?? true
            if mayBeHeader, let header = readHeader(row.cells) {
                columns = header
                width = row.cells.count
                alike?.forget()
            } else if let columns, !row.isBlank {
                let isTooLong = !row.cells.dropFirst(width).allSatisfy {
                    $0.allSatisfy(\.isWhitespace)
                }
                try body(
                    Row(
                        columns: columns, line: row.line, cells: row.cells, isTooLong: isTooLong,
                        asWritten: row))
                if let alike { try rows.pass(to: alike) }
            }
        }
    }

    // MARK: - Numbers

    var numbers: TableNumbers {
        TableNumbers(
            usualMark: separator == UInt8(ascii: ";") ? .comma : .point,
            markShownElsewhere: onlyDecimalMark)
    }

    /// Nil where the table's numbers show neither mark, or both.
    private func onlyDecimalMark() throws -> TableNumbers.DecimalMark? {
        var marks = decimalMarks ?? []
        if decimalMarks == nil {
            try forEachRow { row in
                let cells = row.columns.numberColumns.map { row[$0] }
                marks.formUnion(cells.compactMap(TableNumbers.evidentMark))
            }
            decimalMarks = marks
        }
        return marks.count == 1 ? marks.first : nil
    }

    // MARK: - Dates

    /// - Parameter name: What a message calls the value.
    func stamp(in cell: String, named name: String) throws -> Timestamp {
        guard !cell.isEmpty else { throw BadEntry("its \(name) is missing") }
        guard let written = try WrittenDate(cell, order: { try order(toRead: cell) }) else {
            throw BadEntry("its \(name) “\(cell.excerpt)” is not a date like 2024-05-01 08:30")
        }
        return entries.stamp(of: written)
    }

    func date(in cell: String, named name: String) throws -> Date {
        try stamp(in: cell, named: name).date(in: entries.calendar)
    }

    /// Any day after the twelfth tells the order of all dates such as 6/1/2021.
    private func order(toRead cell: String) throws -> WrittenDate.Order {
        if let dateOrder { return dateOrder }
        var orders: Set<WrittenDate.Order> = []
        try forEachRow { row in
            orders.formUnion(
                row.columns.dateColumns.compactMap { DateParts(row[$0])?.evidentOrder })
        }
        guard let order = orders.first, orders.count == 1 else {
            throw HealthError.refusing(
                entries.file.name,
                """
                has dates such as “\(cell.excerpt)”, and does not show whether the day or the \
                month comes first. Save them like 2024-05-01. Nothing was changed
                """)
        }
        dateOrder = order
        return order
    }
}

extension CSVRows.Row {
    fileprivate func hasDigit(at place: Int) -> Bool {
        place < cells.count && cells[place].contains(where: \.isNumber)
    }
}

extension [String] {
    /// The place of the first of some titles that this header has, in any spelling.
    func place(ofFirst titles: String...) -> Int? {
        let folded = map(\.folded)
        return titles.lazy.compactMap { folded.firstIndex(of: $0.folded) }.first
    }
}
