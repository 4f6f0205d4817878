import HealthCore
import Platform

/// Colour and bars, which are for a terminal only.
struct Style {
    /// The numbers are those of ANSI's escape codes.
    enum Ink: Int {
        case bold = 1
        case dim = 2
        case red = 31
        case green = 32
        case yellow = 33
        case blue = 34
        case cyan = 36
    }

    private static let partialCells = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"]

    let isTerminal = File.standardOutput.isTerminal
    private let hasColor = environmentVariable("NO_COLOR") == nil

    func callAsFunction(_ text: String, _ ink: Ink) -> String {
        isTerminal && hasColor ? "\u{1B}[\(ink.rawValue)m\(text)\u{1B}[0m" : text
    }

    /// A bar in eighths of a cell.
    /// - Parameter hasTrack: Whether dots show how far the bar could go.
    func bar(_ fraction: Double, width: Int, _ ink: Ink, hasTrack: Bool = false) -> String {
        let partsPerCell = Self.partialCells.count
        let allParts = width * partsPerCell
        let parts = Int((fraction * Double(allParts)).rounded(), clampedTo: 0...allParts)
        let filled =
            String(repeating: "█", count: parts / partsPerCell)
            + Self.partialCells[parts % partsPerCell]
        guard hasTrack else { return self(filled, ink) }
        let track = String(repeating: "·", count: width - filled.count)
        return self(filled, ink) + self(track, .dim)
    }
}

extension Day {
    private static let weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

    /// "Wed 2024-05-01".
    var withWeekday: String { "\(Self.weekdays[daysSinceMonday]) \(self)" }

    /// "2024-05".
    var monthText: String { "\(components.year.padded(to: 4))-\(components.month.padded(to: 2))" }
}

extension ClosedRange<Day> {
    /// "2024-05-01 to 2024-05-31".
    var text: String { "\(lowerBound) to \(upperBound)" }
}
