import Foundation

/// Splits CSV into rows of cells, with any line ending. Text that is not UTF-8 is read as Windows-1252, as Excel saves it.
struct CSVRows {
    private static let rowLimit = 4 << 20

    private let source: any ByteSource
    private let separator: UInt8
    private var chunk: ArraySlice<UInt8> = []
    private var line = 1
    private var previous: UInt8 = 0

    init(_ source: any ByteSource, separator: UInt8) {
        self.source = source
        self.separator = separator
    }

    mutating func next() throws -> (line: Int, cells: [String])? {
        var (cells, cell, first): ([String], [UInt8], Int) = ([], [], line)
        var (isQuoted, wasQuoted, size) = (false, false, 0)
        func endCell() {
            cells.append(
                String(validating: cell, as: UTF8.self) ?? String(
                    bytes: cell, encoding: .windowsCP1252)
                    ?? String(decoding: cell, as: UTF8.self))
            (cell, wasQuoted) = ([], false)
        }
        while let byte = try nextByte() {
            defer { previous = byte }
            if byte == 0x0A, previous == 0x0D { continue }
            size += 1
            guard size < Self.rowLimit else {
                throw Damage("line \(first): a row is longer than \(Self.rowLimit >> 20) MB")
            }
            let isLineEnd = byte == 0x0A || byte == 0x0D
            if isLineEnd { line += 1 }
            if byte == UInt8(ascii: "\""), wasQuoted || cell.allSatisfy({ $0 == 0x20 }) {
                if !wasQuoted { cell = [] } else if !isQuoted { cell.append(byte) }
                (isQuoted, wasQuoted) = (!isQuoted, true)
            } else if isQuoted || !(isLineEnd || byte == separator) {
                cell.append(isLineEnd ? 0x0A : byte)
            } else {
                endCell()
                if isLineEnd { return (first, cells) }
            }
        }
        guard !isQuoted else { throw Damage("line \(first): a quoted cell never ends") }
        endCell()
        return size == 0 ? nil : (first, cells)
    }

    private mutating func nextByte() throws -> UInt8? {
        if chunk.isEmpty { chunk = try source.bytes(upTo: 1 << 16)[...] }
        return chunk.popFirst()
    }
}
