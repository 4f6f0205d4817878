import Console
import HealthCore
import Reports
import Walk
import Wording

/// What `genki walk` shows.
struct WalkScreen {
    private struct PeriodTotal {
        let name: String
        let total: WalkTotal
    }

    private static let indent = "   "
    private static let barWidth = 40

    let report: WalkReport
    let style: Style

    private var history: WalkHistory { report.history }
    private var shownDay: Day { history.dayToShow(for: report.day.day) }

    var text: String {
        var paragraphs = [heading]
        if shownDay != report.day.day {
            let notice =
                "The latest data is from \(shownDay). `genki serve --lan` can pair your phone."
            paragraphs.append(Self.indent + notice)
        }
        paragraphs += [week.text(in: style), periods.text(in: style)]
        paragraphs.append(records.map { Self.indent + $0 }.joined(separator: "\n"))
        return paragraphs.joined(separator: "\n\n")
    }

    private var heading: String {
        let day = report.day
        let title = style("🚶 \(day.day.withWeekday)", .bold)
        let bar = style.bar(day.progress, width: Self.barWidth, ink(for: day), hasTrack: true)
        return """
            \(title)   \(distance(day.total)) of \(report.record.unit.distanceText(day.goal))
            \(Self.indent)\(bar) \(day.progress.percentText)
            """
    }

    private var week: Table<WalkDay> {
        let days = report.recentWeek
        let longest = days.map { max($0.distance, $0.goal) }.max() ?? 1
        var columns = [Column<WalkDay> { Self.indent + $0.day.withWeekday }]
        columns += totalColumns(\.total)
        columns.append(Column { $0.reachedGoal ? "✓" : " " })
        return Table(days, columns: columns) { Bar($0.distance, of: longest, ink(for: $0)) }
    }

    private var periods: Table<PeriodTotal> {
        let rows = [
            PeriodTotal(name: "Week", total: history.week(of: shownDay)),
            PeriodTotal(name: "Month", total: history.month(of: shownDay)),
            PeriodTotal(name: "Year", total: history.year(of: shownDay)),
            PeriodTotal(name: "Lifetime", total: history.lifetime),
        ]
        return Table(rows, columns: [Column { Self.indent + $0.name }] + totalColumns(\.total))
    }

    private var records: [String] {
        let streak = report.streak.counted("day")
        var lines = ["Streak   \(streak); the longest was \(report.longestStreak.grouped)"]
        if let best = history.longestDay {
            lines.append("Record   \(distance(best.total)) on \(best.day)")
        }
        if let stride = history.stride {
            lines.append("Stride   \(text(of: stride))")
        }
        lines.append("Coins    \(style(report.coins.grouped, .yellow))\(rewardHint)")
        return lines
    }

    private var rewardHint: String {
        if let next = report.record.nextReward {
            return "; \((next.coins - report.coins).grouped) to go for \(next.name.printable)"
        }
        if report.record.rewards.isEmpty {
            return style("; set a reward with `genki walk reward add`", .dim)
        }
        return "; `genki walk reward` lists what they buy"
    }

    private func text(of stride: Stride) -> String {
        let basis =
            switch stride.basis {
            case .measured: "as your phone measured it"
            case .distanceOverSteps: "from distance over steps"
            case .height: "estimated from your height"
            }
        let text = "\(stride.centimeters.fixed()) cm, \(basis)"
        return history.lifetime.isEstimated ? "\(text); ≈ marks distance from steps alone" : text
    }

    private func totalColumns<Row>(_ total: @escaping (Row) -> WalkTotal) -> [Column<Row>] {
        [
            Column(number: "Distance") { distance(total($0)) },
            Column(number: "Steps") { total($0).steps?.fixed() ?? noValue },
            Column(number: "Time") {
                total($0).time > 0 ? total($0).time.hoursAndMinutes : noValue
            },
        ]
    }

    private func distance(_ total: WalkTotal) -> String {
        guard let meters = total.distance else { return noValue }
        return (total.isEstimated ? "≈" : "") + report.record.unit.distanceText(meters)
    }

    private func ink(for day: WalkDay) -> Style.Ink { day.reachedGoal ? .green : .cyan }
}
