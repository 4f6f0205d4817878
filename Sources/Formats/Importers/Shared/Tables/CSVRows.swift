/// Splits CSV in UTF-8 into rows of cells. Lines may end in any way.
struct CSVRows {
    struct Row {
        /// The line on which the row begins.
        let line: Int
        let cells: [String]
        /// As it is in the file, with its line end.
        let text: ArraySlice<UInt8>
        /// Of each cell in `text`.
        let ranges: [Range<Int>]

        var isBlank: Bool { cells.allSatisfy { $0.allSatisfy(\.isWhitespace) } }
    }

    private struct Split {
        var cells: [Range<Int>] = []
        /// After the line end.
        var end = 0
        var lineCount = 0
    }

    private static let rowLimit = 4 * ByteCount.megabyte
    /// As many as a spreadsheet has.
    private static let cellLimit = 16_384
    private static let readLength = 256 * ByteCount.kilobyte
    fileprivate static let quote = UInt8(ascii: "\"")

    private let source: any ByteSource
    private let separator: UInt8
    private var buffer: [UInt8] = []
    /// Where the next row begins.
    private var position = 0
    private var isSourceAtEnd = false
    private var line = 1

    init(_ source: any ByteSource, separator: UInt8 = UInt8(ascii: ",")) {
        self.source = source
        self.separator = separator
    }

    mutating func next() throws -> Row? {
        while true {
            if isSourceAtEnd, position == buffer.count { return nil }
            let split = try splitRow()
            guard (split?.end ?? buffer.count) - position < Self.rowLimit else {
                throw Damage("a row is longer than \(ByteCount.text(Self.rowLimit))").at(line: line)
            }
            if let split { return take(split) }
            let more = try source.bytes(upTo: Self.readLength)
            isSourceAtEnd = more.isEmpty
            buffer = buffer[position...] + more
            position = 0
        }
    }

    /// Lets another reader have as many of the next rows as it can read.
    mutating func pass(to alike: AlikeLines) throws {
        let progress = try buffer[position...].withUnsafeBytes(alike.read)
        position += progress.length
        line += progress.lineCount
    }

    private mutating func take(_ split: Split) -> Row {
        let cells = buffer.withUnsafeBytes { bytes in
            split.cells.map { bytes.part($0).textOfCell }
        }
        let row = Row(
            line: line, cells: cells, text: buffer[position..<split.end], ranges: split.cells)
        position = split.end
        line += split.lineCount
        return row
    }

    /// Nil where the buffer ends before the row does.
    private func splitRow() throws -> Split? {
        let bytes = buffer
        var split = Split()
        var cell = Cell(start: position)
        for index in position..<bytes.count {
            let byte = bytes[index]
            if byte == Self.quote {
                cell.meetQuote(at: index, in: bytes)
            } else if byte == separator, !cell.isInQuotes {
                split.cells.append(cell.start..<index)
                cell = Cell(start: index + 1)
                guard split.cells.count < Self.cellLimit else {
                    throw Damage("a row has more than \(Self.cellLimit) cells").at(line: line)
                }
            } else if byte == ASCII.lineFeed || byte == ASCII.carriageReturn {
                guard index + 1 < bytes.count || isSourceAtEnd else { return nil }
                let isPair =
                    byte == ASCII.carriageReturn
                    && bytes.dropFirst(index + 1).first == ASCII.lineFeed
                // In quotes, the line feed of a pair comes next and is counted then.
                if !isPair || !cell.isInQuotes { split.lineCount += 1 }
                guard !cell.isInQuotes else { continue }
                split.cells.append(cell.start..<index)
                split.end = index + (isPair ? 2 : 1)
                return split
            }
        }
        guard isSourceAtEnd else { return nil }
        guard !cell.isInQuotes else { throw Damage("a quoted cell never ends").at(line: line) }
        split.cells.append(cell.start..<bytes.count)
        split.end = bytes.count
        return split
    }
}

/// A cell whose end is being looked for. Quotes count only where it begins with one.
private struct Cell {
    let start: Int
    private(set) var isInQuotes = false
    private var beganWithQuote: Bool?

    init(start: Int) { self.start = start }

    mutating func meetQuote(at index: Int, in bytes: [UInt8]) {
        if beganWithQuote == nil {
            beganWithQuote = bytes[start..<index].allSatisfy { $0 == ASCII.space }
        }
        if beganWithQuote == true { isInQuotes.toggle() }
    }
}

extension Bytes {
    /// Without its quotes, and with one line feed for each line end in it.
    fileprivate var textOfCell: String {
        guard let first = firstIndex(where: { $0 != ASCII.space }), self[first] == CSVRows.quote
        else { return string }
        var text: [UInt8] = []
        text.reserveCapacity(count)
        var isInQuotes = true
        for index in first + 1..<count {
            let byte = self[index]
            if byte == CSVRows.quote {
                // A quote that opens again is the second of two, which stand for one.
                if !isInQuotes { text.append(byte) }
                isInQuotes.toggle()
            } else if byte == ASCII.carriageReturn {
                text.append(ASCII.lineFeed)
            } else if byte != ASCII.lineFeed || self[index - 1] != ASCII.carriageReturn {
                text.append(byte)
            }
        }
        return String(decoding: text, as: UTF8.self)
    }
}
