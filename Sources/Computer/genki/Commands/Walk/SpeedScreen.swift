import HealthCore
import Reports
import Walk
import Wording

/// What `genki walk speed` shows of walking, or of running.
struct SpeedScreen {
    private struct Line {
        let name: String
        let effort: Effort
    }

    private static let tensShown = 10
    private static let monthsShown = 12

    let speeds: SpeedHistory
    let unit: HealthUnit
    let style: Style

    var text: String {
        let tens = speeds.tens.suffix(Self.tensShown).map { Line(name: "10 km", effort: $0) }
        let bests = EffortDistance.allCases.compactMap { distance in
            speeds.best(over: distance).map { Line(name: distance.title, effort: $0) }
        }
        let paragraphs = [
            style(speeds.gait.rawValue.uppercasingFirst, .bold) + "\n"
                + summary.joined(separator: "\n"),
            table("Latest", of: tens), table("Best", of: bests), months.text(in: style),
        ]
        return paragraphs.compactMap(\.self).joined(separator: "\n\n")
    }

    /// The latest and the best 10 km.
    var summary: [String] {
        guard let latest = speeds.latest, let fastest = speeds.fastest else { return [] }
        let lines = ["\(text(of: latest)), the latest", "\(text(of: fastest)), the best"]
        return speeds.isProjected ? lines + ["≈ is at the speed of a shorter route"] : lines
    }

    private func text(of effort: Effort) -> String {
        let time = (speeds.isProjected ? "≈" : "") + effort.timeForTen.stopwatch
        return "10 km in \(time) (\(unit.speedText(effort.speed))) on \(effort.day)"
    }

    private func table(_ title: String, of lines: [Line]) -> String? {
        guard !lines.isEmpty else { return nil }
        let columns: [Column<Line>] = [
            Column(title) { $0.name },
            Column(number: "Time") { $0.effort.seconds.stopwatch },
            Column(number: "Speed") { unit.speedText($0.effort.speed) },
            Column("Day") { $0.effort.day.description },
            Column("Workout") { $0.effort.workout.shortText },
        ]
        return Table(lines, columns: columns).text(in: style)
    }

    private var months: Table<SpeedHistory.Month> {
        let months = Array(speeds.months.suffix(Self.monthsShown))
        let fastest = months.map(\.speed).max() ?? 1
        let columns: [Column<SpeedHistory.Month>] = [
            Column("Month") { String($0.firstDay.description.dropLast("-01".count)) },
            Column(number: "Speed") { unit.speedText($0.speed) },
        ]
        return Table(months, columns: columns) { Bar($0.speed, of: fastest, .cyan) }
    }
}
