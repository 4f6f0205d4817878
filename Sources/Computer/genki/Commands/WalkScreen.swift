import HealthCore
import Walk
import Wording

/// What `genki walk` shows.
struct WalkScreen {
    let record: WalkRecord
    let history: WalkHistory
    let style: Style

    func lines(on date: Day) -> [String] {
        let (day, last) = (history[date], history.days.last?.day ?? date)
        let fraction = (day.total.distance ?? 0) / day.goal
        var lines = [
            style("🚶 \(date.withWeekday)", .bold)
                + "   \(distance(day.total)) of \(record.unit.distanceText(day.goal))",
            "   " + style.bar(fraction, width: 40, day.reachedGoal ? .green : .cyan, track: true)
                + " \((fraction * 100).rounded(.down).fixed())%", "",
        ]
        // An export is usually some days old, and a screen of blanks would not say so.
        let focus = last < date - 6 ? last : date
        if focus != date {
            lines += [
                "   The latest data is from \(last). `genki serve --lan` can pair your phone.", "",
            ]
        }
        let week = (focus - 6...focus).map { history[$0] }
        let longest = week.map { max($0.total.distance ?? 0, $0.goal) }.max() ?? 1
        let columns: [Column<WalkDay>] =
            [Column("") { "   " + $0.day.withWeekday }] + totals(\.total) + [
                Column("") { $0.reachedGoal ? "✓" : " " }
            ]
        lines += [
            style.table(week, columns) {
                (($0.total.distance ?? 0) / longest, $0.reachedGoal ? .green : .cyan)
            }, "",
        ]
        let periods = [
            ("Week", history.week(of: focus)), ("Month", history.month(of: focus)),
            ("Year", history.year(of: focus)),
            ("Lifetime", history.lifetime),
        ]
        lines += [style.table(periods, [Column("") { "   " + $0.0 }] + totals { $0.1 }), ""]
        return lines + facts(on: date).map { "   " + $0 }
    }

    private func totals<Item>(_ total: @escaping (Item) -> WalkTotal) -> [Column<Item>] {
        [
            Column(number: "Distance") { distance(total($0)) },
            Column(number: "Steps") { total($0).steps?.fixed() ?? noValue },
            Column(number: "Time") {
                total($0).time > 0 ? total($0).time.hoursAndMinutes : noValue
            },
        ]
    }

    private func distance(_ total: WalkTotal) -> String {
        total.distance.map { (total.isEstimated ? "≈" : "") + record.unit.distanceText($0) }
            ?? noValue
    }

    private func facts(on date: Day) -> [String] {
        var facts = [
            "Streak   \(history.streak(on: date).counted("day")); the longest was \((history.longestStreak?.count ?? 0).grouped)"
        ]
        if let best = history.longestDay {
            facts.append("Record   \(distance(best.total)) on \(best.day)")
        }
        if let stride = history.stride {
            let basis =
                [
                    .measured: "as your phone measured it",
                    .distanceOverSteps: "from distance over steps",
                    Stride.Basis.height: "estimated from your height",
                ][stride.basis] ?? ""
            facts.append(
                "Stride   \((stride.meters * 100).fixed()) cm, \(basis)"
                    + (history.lifetime.isEstimated ? "; ≈ marks distance from steps alone" : ""))
        }
        let balance = record.ledger.balance
        let next = record.rewards.first { $0.coins > balance }.map {
            "; \(($0.coins - balance).grouped) to go for \($0.name.printable)"
        }
        let hint =
            record.rewards.isEmpty
            ? style("; set a reward with `genki walk reward add`", .dim)
            : "; `genki walk reward` lists what they buy"
        return facts + ["Coins    " + style(balance.grouped, .yellow) + (next ?? hint)]
    }
}
