/// Splits CSV in UTF-8 into rows of cells. Lines may end in any way.
struct CSVRows {
    struct Row {
        /// The line on which the row begins.
        let line: Int
        var cells: [String] = []

        var isBlank: Bool { cells.allSatisfy { $0.allSatisfy(\.isWhitespace) } }
    }

    private static let rowLimit = 4 * ByteCount.megabyte
    /// As many as a spreadsheet has.
    private static let cellLimit = 16_384

    private let source: any ByteSource
    private let separator: UInt8
    private var unread: ArraySlice<UInt8> = []
    private var line = 1
    private var isAfterCarriageReturn = false

    init(_ source: any ByteSource, separator: UInt8 = UInt8(ascii: ",")) {
        self.source = source
        self.separator = separator
    }

    mutating func next() throws -> Row? {
        var row = Row(line: line)
        var cell = Cell()
        var length = 0
        while let byte = try nextByte() {
            length += 1
            guard length < Self.rowLimit else {
                let damage = Damage("a row is longer than \(ByteCount.text(Self.rowLimit))")
                throw damage.at(line: row.line)
            }
            let isLineEnd = byte == ASCII.lineFeed
            if isLineEnd { line += 1 }
            if cell.isInQuotes || !(isLineEnd || byte == separator) {
                cell.append(byte)
                continue
            }
            row.cells.append(cell.text)
            cell = Cell()
            if isLineEnd { return row }
            guard row.cells.count < Self.cellLimit else {
                throw Damage("a row has more than \(Self.cellLimit) cells").at(line: row.line)
            }
        }
        guard !cell.isInQuotes else { throw Damage("a quoted cell never ends").at(line: row.line) }
        guard length > 0 else { return nil }
        row.cells.append(cell.text)
        return row
    }

    /// Gives one line feed for each line end.
    private mutating func nextByte() throws -> UInt8? {
        while true {
            if unread.isEmpty {
                unread = try source.bytes(upTo: ByteCount.chunk)[...]
            }
            guard let byte = unread.popFirst() else { return nil }
            let endsPair = isAfterCarriageReturn && byte == ASCII.lineFeed
            isAfterCarriageReturn = byte == ASCII.carriageReturn
            if !endsPair {
                return isAfterCarriageReturn ? ASCII.lineFeed : byte
            }
        }
    }
}

/// A cell that is being read.
private struct Cell {
    private(set) var isInQuotes = false
    private var beganWithQuote = false
    private var bytes: [UInt8] = []

    var text: String { String(decoding: bytes, as: UTF8.self) }

    mutating func append(_ byte: UInt8) {
        guard byte == UInt8(ascii: "\"") else {
            bytes.append(byte)
            return
        }
        if beganWithQuote {
            // A quote that opens again at once is the second of two, which stand for one.
            if !isInQuotes { bytes.append(byte) }
            isInQuotes.toggle()
        } else if bytes.allSatisfy({ $0 == ASCII.space }) {
            bytes = []
            beganWithQuote = true
            isInQuotes = true
        } else {
            bytes.append(byte)
        }
    }
}
