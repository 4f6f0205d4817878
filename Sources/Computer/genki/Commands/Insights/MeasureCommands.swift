import CommandTable
import GenkiStore
import Insights
import Phrasing
import Reports
import Wording

@MainActor
enum MeasureCommands {
    static let all: [Command<Action>] = [
        Command(
            "measures [WORD]", "List the measures by subject, with their latest values",
            options: [.csv], examples: ["measures", "measures hrv"], run: list),
        Command(
            "measure MEASURE", "Show a measure's daily average, last year's, and its best days",
            options: [
                .from, .to,
                Option("since", "M", "Also compare the times before and after this day"),
            ],
            examples: ["measure steps --from 2024 --to 2024", "measure weight --since 2024-03-01"],
            run: show),
        Command(
            "pin MEASURE...", "Keep measures on Today", examples: ["pin hrv vo2Max"]
        ) { try await setPinned(true, $0) },
        Command(
            "unpin MEASURE...", "Take measures off Today", examples: ["unpin weight"]
        ) { try await setPinned(false, $0) },
    ]

    private static func list(_ session: Session) async throws {
        var listing = try await session.store.read {
            Listing(try MeasureOverview.all(from: StoredMeasures($0)), calendar: try $0.calendar())
        }
        if let word = session.arguments.operand(0)?.folded {
            listing.rows.removeAll { !$0.measure.searchWords.contains { $0.folded.contains(word) } }
        }
        try session.output.list(
            listing, empty: "The store has no such measures.",
            columns: [
                Column("Subject") { $0.measure.subject.rawValue },
                Column("Measure") { $0.measure.name },
                Column(number: "Latest") { $0.measure.text($0.latest?.value) },
                Column("On") { $0.latest?.day.description ?? noValue },
                Column(toCopy: "") { $0.sparkline },
            ])
    }

    private static func show(_ session: Session) async throws {
        let arguments = session.arguments
        let report = try await session.ask {
            try MeasureReport(
                ofMeasureNamed: arguments.operands[0], in: arguments.range,
                turningPoint: arguments["since"], from: $0)
        }
        try session.output.show(report) { output in
            let measure = report.measure
            try output.print(title: "\(measure.title), \(report.days.text)")
            try output.print(sparklineOf: report.period.current)
            try output.print(paragraphs: averages(in: report))
            try print(report.extremes, of: measure, to: output)
            try output.print(title: "Lasting changes", afterGap: true)
            try output.print(paragraphs: report.trend.sentences)
            if let turn = report.beforeAndAfter {
                try output.print(title: "Before and after", afterGap: true)
                try output.print(paragraphs: turn.sentences(of: measure))
            }
        }
    }

    private static func averages(in report: MeasureReport) -> [String] {
        let measure = report.measure
        func line(_ series: DailySeries) -> String {
            let days = series.count.counted("day")
            return "\(measure.text(series.mean)) \(measure.averageCaption), over \(days)"
        }
        let period = report.period
        var lines = [
            period.current.isEmpty
                ? "No finished day in this range has data." : line(period.current) + "."
        ]
        if !period.earlier.isEmpty { lines.append("A year before: \(line(period.earlier)).") }
        if let change = period.text(of: measure) { lines.append("Against that: \(change).") }
        return lines
    }

    private static func print(_ extremes: Extremes, of measure: DailyMeasure, to output: Output)
        throws
    {
        func column(_ title: String, _ points: [DailySeries.Point], date: @escaping (Day) -> String)
            -> Column<Int>
        {
            Column(title) { place in
                guard place < points.count else { return "" }
                return "\(date(points[place].day))  \(measure.text(points[place].value))"
            }
        }
        for (side, days, months) in [
            ("Highest", extremes.highestDays, extremes.highestMonths),
            ("Lowest", extremes.lowestDays, extremes.lowestMonths),
        ] where !days.isEmpty {
            let columns = [
                column("\(side) days", days, date: \.description),
                column("\(side) months", months, date: \.monthText),
            ]
            try output.print()
            try output.print(Table(Array(days.indices), columns: columns))
        }
    }

    private static func setPinned(_ isPinned: Bool, _ session: Session) async throws {
        let names = session.arguments.operands
        let pinned = try await session.store.write { transaction in
            for name in names {
                try checkingUsage { try transaction.setPinned(isPinned, measureNamed: name) }
            }
            return try transaction.pinnedMeasures()
        }
        let titles = pinned.map(\.title).joined(separator: ", ")
        try session.output.reply(
            json: ["pinned": pinned.map(\.name)],
            text: pinned.isEmpty ? "Nothing is pinned." : "Pinned: \(titles).")
    }
}

extension MeasureOverview {
    private static let daysInSparkline = 28

    var sparkline: String {
        guard let last = latest?.day else { return "" }
        return history.all.sparkline(
            on: last - (Self.daysInSparkline - 1)...last, cells: Self.daysInSparkline / 2)
    }
}
