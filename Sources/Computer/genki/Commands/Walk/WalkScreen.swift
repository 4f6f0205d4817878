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

    private struct Fact {
        let name: String
        let text: String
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
                "The latest data is from \(shownDay). `genki serve --lan` pairs your phone."
            paragraphs.append(Self.indent + notice)
        }
        if let typed = report.day.typedDistance {
            let amount = report.record.unit.distanceText(typed)
            paragraphs.append(
                """
                \(Self.indent)Typing added \(amount) to what was measured. That counts toward
                \(Self.indent)the goal, but earns and unlocks nothing, since no device measured it.
                """)
        }
        paragraphs += [
            text(of: outlook), week.text(in: style), periods.text(in: style), text(of: records),
        ]
        return paragraphs.joined(separator: "\n\n")
    }

    private func text(of facts: [Fact]) -> String {
        let columns: [Column<Fact>] = [Column { Self.indent + $0.name }, Column { $0.text }]
        return Table(facts, columns: columns).text(in: style)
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
        let isPresent = shownDay == report.day.day
        let rows = [
            PeriodTotal(name: isPresent ? "Week" : "That week", total: history.week(of: shownDay)),
            PeriodTotal(
                name: isPresent ? "Month" : "That month", total: history.month(of: shownDay)),
            PeriodTotal(name: isPresent ? "Year" : "That year", total: history.year(of: shownDay)),
            PeriodTotal(name: "Lifetime", total: history.lifetime),
        ]
        return Table(rows, columns: [Column { Self.indent + $0.name }] + totalColumns(\.total))
    }

    private var outlook: [Fact] {
        var facts = [Fact(name: "Coins", text: report.coins.grouped + rewardHint)]
        if let ready = report.readyReward {
            facts.append(
                Fact(name: "Ready", text: "\(ready.name); `genki walk redeem` spends the coins"))
        }
        if let badge = report.outlook.nextBadges.first {
            facts.append(
                Fact(name: "Next", text: "\(badge.achievement.title): \(text(of: badge.way)) to go")
            )
        }
        if let speeds = report.speeds.first {
            let lines = SpeedScreen(speeds: speeds, unit: report.record.unit, style: style).summary
            let name = speeds.gait == .walking ? "Speed" : "Runs"
            facts += lines.enumerated().map { Fact(name: $0 == 0 ? name : "", text: $1) }
        }
        return facts
    }

    private var records: [Fact] {
        var streak =
            "\(report.streak.counted("day")); the longest was \(report.longestStreak.grouped)"
        if report.record.settings.allowsRestDay {
            streak += "; a rest day a week keeps it"
        }
        var facts = [Fact(name: "Streak", text: streak)]
        if let best = history.longestDay {
            facts.append(Fact(name: "Record", text: "\(distance(best.total)) on \(best.day)"))
        }
        if let stride = history.stride {
            facts.append(Fact(name: "Stride", text: text(of: stride)))
        }
        return facts
    }

    private var rewardHint: String {
        if let next = report.nextReward {
            let hint = "; \(next.missingCoins.grouped) to go for \(next.reward.name)"
            guard let day = next.expectedDay else { return hint }
            return "\(hint), by \(day) at this rate"
        }
        if report.record.rewards.isEmpty { return "; set a reward with `genki walk reward add`" }
        return ""
    }

    private func text(of way: NextBadge.Way) -> String {
        switch way {
        case .goalDays(let days): days.counted("goal day")
        case .meters(let meters): report.record.unit.distanceText(meters)
        }
    }

    private func text(of stride: Stride) -> String {
        let basis =
            switch stride.basis {
            case .measured: "as your phone measured it"
            case .distanceOverSteps: "from distance over steps"
            case .height: "estimated from your height"
            case .usual: "a usual stride; `genki add height` gives a better one"
            }
        let text = "\(report.record.unit.strideText(stride.meters)), \(basis)"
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
