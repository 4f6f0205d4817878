import Console
import Foundation
import HealthCore
import Platform

/// A column of a table.
struct Column<Item> {
    let title: String
    let isNumeric: Bool
    let text: (Item) -> String

    init(_ title: String, _ text: @escaping (Item) -> String) {
        (self.title, isNumeric, self.text) = (title, false, text)
    }
    init(number title: String, _ text: @escaping (Item) -> String) {
        (self.title, isNumeric, self.text) = (title, true, text)
    }
}

/// Colour, bars and tables. Colour and bars are for a terminal only.
struct Style {
    enum Ink: Int {
        case bold = 1
        case dim = 2
        case red = 31
        case green, yellow, blue, magenta, cyan
    }

    let isTerminal = File.standardOutput.isTerminal
    private let hasColor = getenv("NO_COLOR").map { $0.pointee == 0 } ?? true

    func callAsFunction(_ text: String, _ ink: Ink) -> String {
        isTerminal && hasColor ? "\u{1B}[\(ink.rawValue)m\(text)\u{1B}[0m" : text
    }

    /// A bar in eighths of a cell, on a dotted track where it shows progress.
    func bar(_ fraction: Double, width: Int, _ ink: Ink = .green, track: Bool = false) -> String {
        let eighths = Int(
            ((fraction.isFinite ? min(1, max(0, fraction)) : 0) * Double(width * 8)).rounded())
        let filled =
            String(repeating: "█", count: eighths / 8)
            + (eighths % 8 == 0 ? "" : String(Array(" ▏▎▍▌▋▊▉")[eighths % 8]))
        return self(filled, ink)
            + (track ? self(String(repeating: "·", count: width - filled.count), .dim) : "")
    }

    /// - Parameter bar: Gives each row's bar, which goes after the last column.
    func table<Item>(
        _ items: [Item], _ columns: [Column<Item>],
        bar: ((Item) -> (fraction: Double, ink: Ink))? = nil
    )
        -> String
    {
        let rows = items.map { item in
            columns.map { $0.text(item).printable.replacing("\n", with: " ") }
        }
        let widths = columns.indices.map { index in
            rows.reduce(columns[index].title.count) { max($0, $1[index].cellWidth) }
        }
        func line(_ cells: [String]) -> String {
            let padded = cells.indices.map { index -> String in
                let gap = String(repeating: " ", count: widths[index] - cells[index].cellWidth)
                return columns[index].isNumeric
                    ? gap + cells[index]
                    : cells[index] + (index == cells.count - 1 && bar == nil ? "" : gap)
            }
            return padded.joined(separator: "  ")
        }
        let room = min(40, Terminal.columns - widths.reduce(1) { $0 + $1 + 2 })
        let body = zip(items, rows).map { item, cells in
            guard isTerminal, room >= 5, let (fraction, ink) = bar?(item) else {
                return line(cells)
            }
            return line(cells) + "  " + self.bar(fraction, width: room, ink)
        }
        return
            ((columns.allSatisfy(\.title.isEmpty) ? [] : [self(line(columns.map(\.title)), .dim)])
            + body).joined(
                separator: "\n")
    }
}

extension String {
    /// Chinese, Japanese and Korean letters and emoji take two cells.
    fileprivate var cellWidth: Int {
        reduce(0) { width, letter in
            let code = letter.unicodeScalars.first?.value ?? 0
            return width
                + ([0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xFF01...0xFF60, 0x1F300...0x3FFFF].contains {
                    $0.contains(code)
                }
                    ? 2 : 1)
        }
    }
}

extension Day {
    /// "Wed 2024-05-01".
    var withWeekday: String {
        "\(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][daysSinceMonday]) \(self)"
    }
}

let noValue = "–"
