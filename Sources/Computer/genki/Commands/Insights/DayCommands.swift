import CommandTable
import Foundation
import GenkiStore
import Insights
import Phrasing
import Reports
import Wording

@MainActor
enum DayCommands {
    static let all: [Command<Action>] = [
        Command(
            "today", "Show your pinned measures, what was unusual, and the week's highlights",
            examples: ["today"], run: today),
        Command(
            "day [DATE]",
            "Show one day beside what is usual; by default the last that was recorded",
            examples: ["day yesterday", "day 2024-05-01 --json"], run: day),
    ]

    private static func today(_ session: Session) async throws {
        let output = session.output
        guard let report = try await session.store.read({ try TodayReport(from: $0) }) else {
            let hasRecords = try await session.store.read { try $0.hasRecords() }
            return try output.reply(
                json: TodayReport.emptyJSON,
                text: hasRecords
                    ? "There are no daily figures. `genki records` and `genki ecg` list records."
                    : "The store is empty. `genki import export.zip` fills it.")
        }
        try output.show(report) { output in
            if let story = report.story {
                try output.print(title: "Daily recording ends on \(report.day). Your story so far")
                try output.print(paragraphs: story.lines)
                try output.print()
            }
            try output.print(title: "Pinned")
            try print(report.pinned, to: output)
            try output.print(title: "Unusual in the week to \(report.day)", afterGap: true)
            try printUnusualDays(in: report, to: output)
            guard !report.highlights.isEmpty else { return }
            try output.print(title: "The week's highlights", afterGap: true)
            try output.print(
                Table(
                    report.highlights,
                    columns: [
                        Column { $0.measure.title },
                        Column { "\($0.measure.text($0.week.mean)) \($0.measure.averageCaption)" },
                        Column(text: \.text),
                    ]))
        }
    }

    private static func print(_ pinned: [MeasureOverview], to output: Output) throws {
        guard !pinned.isEmpty else {
            return try output.print(hint: "`genki pin steps` pins a measure.")
        }
        try output.print(
            Table(
                pinned,
                columns: [
                    Column { $0.measure.title },
                    Column(number: "") { $0.measure.text($0.latest?.value) },
                    Column { $0.latest?.day.description ?? "" },
                    Column { $0.latest?.usual == nil ? "" : $0.latest?.usualText ?? "" },
                    Column(toCopy: "") { $0.sparkline },
                ]))
    }

    private static func printUnusualDays(in report: TodayReport, to output: Output) throws {
        guard !report.unusual.isEmpty else {
            return try output.print(
                report.knowsUsual ? "None of your main measures." : "Too few recent days to say.")
        }
        try output.print(
            Table(report.unusual, columns: [Column { $0.day.withWeekday }] + figureColumns))
        try output.print(hint: UsualRange.explanation)
    }

    private static var figureColumns: [Column<DayFigure>] {
        [
            Column { $0.measure.title },
            Column(number: "") { $0.measure.text($0.value) },
            Column("Usually") { figure in figure.usual.map { figure.measure.text($0.bounds) } ?? ""
            },
            Column { $0.remark ?? "" },
        ]
    }

    private static func day(_ session: Session) async throws {
        let date = session.arguments.operand(0)
        let report = try await session.ask { try DayReport(on: date, from: $0) }
        try session.output.show(report) { output in
            try output.print(title: report.day.withWeekday)
            if !report.figures.isEmpty {
                try output.print(TimelineScreen(report: report, style: output.style).text)
                try output.print()
                try output.print(Table(report.figures, columns: figureColumns))
            } else if report.records.isEmpty {
                try output.print("Nothing was recorded.")
            }
            guard !report.records.isEmpty else { return }
            try output.print(title: "Health records", afterGap: true)
            try output.print(
                Table(
                    report.records,
                    columns: [Column(text: \.type.title), Column(text: \.valueText.shortened)]))
        }
    }
}

extension Story {
    var lines: [String] {
        var lines: [String] = []
        if !totals.isEmpty {
            let sums = totals.map { "\($0.figure) \($0.caption)" }.joined(separator: ", ")
            lines.append(sums + (span.map { " from \($0.text)." } ?? "."))
        }
        if let bestDay {
            lines.append("Most steps: \(bestDay.value.fixed()), on \(bestDay.day.withWeekday).")
        }
        return lines
    }
}
