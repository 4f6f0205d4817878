import Console
import Platform

/// A column of a table.
struct Column<Row> {
    let title: String
    let isNumeric: Bool
    let text: (Row) -> String

    init(_ title: String = "", text: @escaping (Row) -> String) {
        self.title = title
        isNumeric = false
        self.text = text
    }

    /// A column that is aligned to the right.
    init(number title: String, text: @escaping (Row) -> String) {
        self.title = title
        isNumeric = true
        self.text = text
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

/// Rows in aligned columns, with a bar after each where the terminal has room.
struct Table<Row> {
    private static var gap: String { "  " }
    private static var barWidths: ClosedRange<Int> { 5...40 }

    private let rows: [Row]
    private let columns: [Column<Row>]
    private let bar: ((Row) -> Bar)?

    init(_ rows: [Row], columns: [Column<Row>], bar: ((Row) -> Bar)? = nil) {
        self.rows = rows
        self.columns = columns
        self.bar = bar
    }

    func text(in style: Style) -> String {
        let titles = columns.map(\.title)
        let cells = rows.map { row in
            columns.map { $0.text(row).printable.replacing("\n", with: " ") }
        }
        let widths = columns.indices.map { index in
            ([titles] + cells).map { $0[index].cellWidth }.max() ?? 0
        }
        let usedWidth = widths.reduce(0, +) + widths.count * Self.gap.count
        // The last cell of the screen stays free, since filling it would break the line.
        let barWidth = min(Self.barWidths.upperBound, Terminal.columns - usedWidth - 1)
        let showsBars = style.isTerminal && Self.barWidths.contains(barWidth)

        var lines: [String] = []
        if titles.contains(where: { !$0.isEmpty }) {
            lines.append(style(line(of: titles, widths: widths), .dim))
        }
        for (row, cells) in zip(rows, cells) {
            var line = line(of: cells, widths: widths)
            if showsBars, let bar = bar?(row) {
                line += Self.gap + style.bar(bar.fraction, width: barWidth, bar.ink)
            }
            lines.append(line)
        }
        return lines.joined(separator: "\n")
    }

    private func line(of cells: [String], widths: [Int]) -> String {
        let padded = cells.enumerated().map { index, cell in
            let padding = String(repeating: " ", count: widths[index] - cell.cellWidth)
            if columns[index].isNumeric { return padding + cell }
            let endsLine = index == cells.count - 1 && bar == nil
            return endsLine ? cell : cell + padding
        }
        return padded.joined(separator: Self.gap)
    }
}
