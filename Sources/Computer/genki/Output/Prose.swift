import Console
import Insights
import JSONText
import Platform
import Wording

/// The parts of an answer that is more than one table.
extension Output {
    private static let widestSparkline = 60

    /// Prints a report's JSON, or has it drawn for people.
    func show(_ report: some JSONRepresentable, draw: (Output) throws -> Void) throws {
        if format == .json {
            try print(json: report.json)
        } else {
            try draw(self)
        }
    }

    func print(title: String, afterGap: Bool = false) throws {
        if afterGap { try print() }
        try print(style(title.printable, .bold))
    }

    func print(paragraphs: [String]) throws {
        for line in paragraphs.flatMap(lines) { try print(line) }
    }

    func print(hint: String) throws {
        for line in lines(of: hint) { try print(style(line, .dim)) }
    }

    /// From its first day to its last.
    func print(sparklineOf series: DailySeries) throws {
        guard let span = series.span, span.count > 1 else { return }
        let ends = [span.lowerBound, span.upperBound].map(\.description)
        let room = Terminal.columns - ends.joined(separator: "   ").count
        let blocks = series.sparkline(on: span, cells: max(1, min(Self.widestSparkline, room)))
        try print("\(style(ends[0], .dim)) \(style(blocks, .green)) \(style(ends[1], .dim))")
    }

    private func lines(of text: String) -> [String] {
        text.printable.wrapped(to: Terminal.columns, width: \.cellWidth)
    }
}
