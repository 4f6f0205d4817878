import CommandTable
import Console
import Foundation
import GenkiStore
import Reports
import Wording

@MainActor
enum StatsCommand {
    static let all: [Command<Action>] = [
        Command(
            "stats TYPE", "Totals or averages by interval, with each moment counted once",
            options: [
                .from, .to, .interval,
                Option("anchor", "M", "A moment at which an interval starts"),
                .unit,
                Option(flag: "raw", "Add up every sample, duplicates too"),
                Option(flag: "by-source", "Also give each source's own figures"),
                .csv,
            ],
            examples: [
                "stats steps", "stats distance --by month --from 2024-01-01 --unit mi",
                "stats heartRate --by hour --from yesterday",
                "stats steps --by week --anchor 2024-01-01T03:00 --json",
            ],
            run: run)
    ]

    /// How many intervals a table for people has when no range is given.
    private static let hoursShown = 24
    private static let intervalsShown = 14

    private struct Row {
        let label: String
        let statistics: Statistics
        let isOneSource: Bool
    }

    private static func run(_ session: Session) async throws {
        let output = session.output
        let report = try await session.ask(question(session).answer)
        if report.leavesOutFarOffDates {
            output.remark(
                "Samples dated before 1900 or after 2199 are left out. --from and --to show them.")
        }
        for unit in report.unitsLeftOut {
            output.remark(
                """
                Samples in \(unit) are left out, since that does not convert to \(report.unit). \
                --unit \(unit) shows them.
                """)
        }
        if !report.type.isKnown {
            output.remark(
                "Genki does not know whether \(report.type.name) adds up, so it is averaged.")
        }
        switch output.format {
        case .json:
            try output.print(json: report.json)
        case .csv:
            for row in report.csvRows {
                try output.print(csvRow: row)
            }
        case .text where report.intervals.isEmpty:
            output.remark(
                "There are no \(report.type.name) samples. `genki types` lists what the store has.")
        case .text:
            try draw(report, to: output)
        }
    }

    private static func question(_ session: Session) throws -> StatisticsQuestion {
        let arguments = session.arguments
        var question = StatisticsQuestion(
            type: arguments.operands[0], range: arguments.range,
            by: try .init(named: arguments["by"]))
        question.anchor = arguments["anchor"]
        question.options = StatisticsOptions(
            unit: arguments.unit, isRaw: arguments.has("raw"),
            separatesSources: arguments.has("by-source"))
        if session.output.format == .text {
            question.latestCount = question.interval == .hour ? hoursShown : intervalsShown
        }
        return question
    }

    private static func draw(_ report: StatisticsReport, to output: Output) throws {
        var rows: [Row] = []
        for interval in report.intervals {
            rows.append(
                Row(
                    label: label(of: interval.span, in: report), statistics: interval,
                    isOneSource: false))
            for (source, own) in interval.sources.sorted(by: { $0.key < $1.key }) {
                rows.append(Row(label: "  " + source, statistics: own, isOneSource: true))
            }
        }

        func column(_ title: String, _ figure: @escaping (Statistics) -> Double?) -> Column<Row> {
            Column(number: title) { figure($0.statistics).map(report.unit.text) ?? noValue }
        }
        var columns = [Column<Row> { $0.label }]
        if report.isCumulative {
            columns += [column("Total", \.sum)]
        } else {
            columns += [
                column("Min", \.minimum), column("Max", \.maximum), column("Average", \.average),
            ]
        }
        let largest = rows.compactMap(\.statistics.value).max() ?? 1
        let table = Table(rows, columns: columns) { row in
            Bar(row.statistics.value ?? 0, of: largest, row.isOneSource ? .dim : .green)
        }

        let name = report.type.title.printable
        let title = report.interval == .all ? name : "\(name) by \(report.interval)"
        try output.print(output.style(title, .bold))
        try output.print(table)
    }

    /// As short as it can be without hiding an anchor.
    private static func label(of span: Range<Date>, in report: StatisticsReport) -> String {
        let calendar = report.calendar
        let day = calendar.day(of: span.lowerBound)
        if report.interval == .all {
            return "\(day) to \(calendar.day(of: span.upperBound.justBefore))"
        }
        if report.interval == .hour || span.lowerBound != calendar.start(of: day) {
            return calendar.shortText(span.lowerBound)
        }

        switch report.interval {
        case .year where day == day.firstOfYear: return day.components.year.padded(to: 4)
        case .month where day == day.firstOfMonth:
            return day.monthText
        default: return day.withWeekday
        }
    }
}
