import Console
import Platform
import Wording

/// A column of a table.
struct Column<Row> {
    fileprivate enum Kind {
        case text, number, copied
    }

    let title: String
    let text: (Row) -> String
    fileprivate var kind = Kind.text

    /// A column whose cells take several lines where the terminal is too narrow.
    init(_ title: String = "", text: @escaping (Row) -> String) {
        self.title = title
        self.text = text
    }

    /// A column that is aligned to the right.
    init(number title: String, text: @escaping (Row) -> String) {
        self.init(title, text: text)
        kind = .number
    }

    /// A last column that people copy from. A cell that does not fit goes under its row, unbroken.
    init(toCopy title: String, text: @escaping (Row) -> String) {
        self.init(title, text: text)
        kind = .copied
    }
}

/// The bar after a table's row.
struct Bar {
    let fraction: Double
    let ink: Style.Ink

    init(_ value: Double, of whole: Double, _ ink: Style.Ink) {
        fraction = value / whole
        self.ink = ink
    }
}

/// Rows in aligned columns that fit the terminal, with a bar after each where it has room.
struct Table<Row> {
    private static var gap: String { "  " }
    private static var barWidths: ClosedRange<Int> { 5...40 }
    /// Text is not wrapped to less than a date with its time.
    private static var narrowestText: Int { 16 }

    private let rows: [Row]
    private let columns: [Column<Row>]
    private let bar: ((Row) -> Bar)?

    init(_ rows: [Row], columns: [Column<Row>], bar: ((Row) -> Bar)? = nil) {
        self.rows = rows
        self.columns = columns
        self.bar = bar
    }

    func text(in style: Style) -> String {
        let room = Terminal.columns
        let titles = columns.map(\.title)
        let cells = rows.map { row in
            columns.map { $0.text(row).printable.replacing("\n", with: " ") }
        }
        let widths = widths(of: [titles] + cells, within: room)
        // The last cell of the screen stays free, since filling it would break the line.
        let roomForBars = room - Self.total(of: widths) - Self.gap.count - 1
        let barWidth = min(Self.barWidths.upperBound, roomForBars)
        let showsBars = style.isTerminal && Self.barWidths.contains(barWidth)

        var allLines: [String] = []
        if titles.contains(where: { !$0.isEmpty }) {
            allLines += lines(of: titles, widths: widths, room: room).map { style($0, .dim) }
        }
        for (row, cells) in zip(rows, cells) {
            var lines = lines(of: cells, widths: widths, room: room)
            if showsBars, let bar = bar?(row) {
                lines[0] += Self.gap + style.bar(bar.fraction, width: barWidth, bar.ink)
            }
            allLines += lines
        }
        return allLines.joined(separator: "\n")
    }

    /// Of all but a column to copy. The widest text gives way until the rest fits.
    private func widths(of cells: [[String]], within room: Int) -> [Int] {
        let aligned = columns.indices.filter { columns[$0].kind != .copied }
        var widths = aligned.map { index in cells.map { $0[index].cellWidth }.max() ?? 0 }
        while Self.total(of: widths) > room {
            let yielding = aligned.filter {
                columns[$0].kind == .text && widths[$0] > Self.narrowestText
            }
            guard let widest = yielding.max(by: { widths[$0] < widths[$1] }) else { break }
            widths[widest] -= 1
        }
        return widths
    }

    private static func total(of widths: [Int]) -> Int {
        widths.reduce(0, +) + (widths.count - 1) * gap.count
    }

    private func lines(of cells: [String], widths: [Int], room: Int) -> [String] {
        let wrapped = zip(cells, widths).map { $0.wrapped(to: $1, width: \.cellWidth) }
        var lines = (0..<(wrapped.map(\.count).max() ?? 1)).map { number in
            line(of: wrapped.map { number < $0.count ? $0[number] : "" }, widths: widths)
        }
        if let copied = cells.dropFirst(widths.count).first {
            if Self.total(of: widths + [copied.cellWidth]) <= room {
                lines[0] += Self.gap + copied
            } else {
                lines.append(Self.gap + copied)
            }
        }
        return bar == nil ? lines.map(\.withoutTrailingSpaces) : lines
    }

    private func line(of cells: [String], widths: [Int]) -> String {
        let padded = cells.enumerated().map { index, cell in
            let padding = String(repeating: " ", count: max(0, widths[index] - cell.cellWidth))
            return columns[index].kind == .number ? padding + cell : cell + padding
        }
        return padded.joined(separator: Self.gap)
    }
}

extension String {
    fileprivate var withoutTrailingSpaces: String {
        String(dropLast(reversed().prefix { $0 == " " }.count))
    }
}
