import CommandTable
import GenkiStore
import Insights
import Phrasing
import Reports
import Wording

/// Longer looks back: sleep, training, a year, and a report for the doctor.
@MainActor
enum ReviewCommands {
    static let all: [Command<Action>] = [
        Command(
            "sleep summary", "Sum up nights: how long, when, and how regular. Default: four weeks",
            options: [.from, .to], examples: ["sleep summary --from 2024"], run: sleep),
        Command(
            "load [DATE]", "Show a week's training beside that of the four before",
            examples: ["load"], run: load),
        Command(
            "year [YEAR]", "Review a year, beside the one before", examples: ["year 2024"],
            run: year),
        Command(
            "report [MEASURE...]",
            "Write a report for the doctor; `records` names your records. Default: three months",
            options: [.from, .to], examples: ["report bloodPressure weight --from 2024-01"],
            run: doctor),
    ]

    private static let cellsForNight = 48

    private static func sleep(_ session: Session) async throws {
        let range = session.arguments.range
        let report = try await session.ask { try SleepReport(in: range, from: $0) }
        try session.output.show(report) { output in
            guard let last = report.nights.last else {
                return try output.print("There is no sleep data.")
            }
            let averages = [
                ("asleep", report.average(of: \.asleep)), ("in bed", report.average(of: \.inBed)),
            ]
            let lengths = averages.compactMap { name, time in
                time.map { "\($0.hoursAndMinutes) \(name)" }
            }
            let nights = report.nights.count.counted("night")
            var lines = ["\(lengths.joined(separator: " and ")), on average over \(nights)."]
            lines += [
                report.bedtime?.sentences(of: .bedtime), report.waking?.sentences(of: .waking),
            ]
            .compactMap { $0?.asParagraph }
            try output.print(title: "Sleep, \(report.days.text)")
            try output.print(paragraphs: lines)
            try printStages(of: last, in: report, to: output)
        }
    }

    private static func printStages(of night: TimedNight, in report: SleepReport, to output: Output)
        throws
    {
        guard let span = night.mainSleep, !report.stages.isEmpty else { return }
        let blocks = report.stages.blocks(over: span, cells: cellsForNight)
        let times = [span.lowerBound, span.upperBound].map(report.calendar.clockText)
        try output.print(title: "The night to \(night.night.day.withWeekday)", afterGap: true)
        try output.print("\(times[0]) \(output.style(blocks, .blue)) \(times[1])")
        try output.print(hint: "▂ deep  ▄ core or asleep  ▆ REM  █ awake  · in bed")
    }

    private static func load(_ session: Session) async throws {
        let date = session.arguments.operand(0)
        let report = try await session.ask { try LoadReport(endingOn: date, from: $0) }
        try session.output.show(report) { output in
            try output.print(title: "Training, in the week to \(report.day)")
            try output.print(paragraphs: [report.load.text])
            guard !report.parts.isEmpty else { return }
            let minutes = DailyMeasure.workoutMinutes
            try output.print()
            try output.print(
                Table(
                    report.parts,
                    columns: [
                        Column { $0.activity.name.spelledOut },
                        Column(number: "Last week") { minutes.text($0.load.lastWeek) },
                        Column(number: "Average of the four before") {
                            minutes.text($0.load.usualWeek)
                        },
                    ]))
        }
    }

    private static func year(_ session: Session) async throws {
        let year = session.arguments.operand(0)
        let report = try await session.ask { try YearReport(of: year, from: $0) }
        try session.output.show(report) { output in
            try output.print(title: "\(report.year) in review")
            guard !report.rows.isEmpty else {
                return try output.print("There is no data for this year.")
            }
            try output.print(paragraphs: report.story.lines)
            try output.print()
            try output.print(
                Table(
                    report.rows,
                    columns: [
                        Column("Daily average") { $0.measure.title },
                        Column(number: String(report.year)) {
                            $0.measure.text($0.years.current.mean)
                        },
                        Column(number: String(report.year - 1), text: \.averageBefore),
                        Column(text: \.verdict),
                    ]))
            let changes = report.rows.flatMap { row in
                row.changes.map { "\(row.measure.title): \($0.text(of: row.measure))" }
            }
            guard !changes.isEmpty else { return }
            try output.print(title: "Lasting changes", afterGap: true)
            try output.print(
                paragraphs: changes + (report.mayBeSeason ? [Trend.seasonWarning] : []))
        }
    }

    private static func doctor(_ session: Session) async throws {
        let arguments = session.arguments
        let report = try await session.ask {
            try DoctorReport(ofMeasuresNamed: arguments.operands, in: arguments.range, from: $0)
        }
        try session.output.show(report) { output in
            try output.print(title: "Health report, \(report.days.text)")
            for section in report.sections {
                try output.print(title: section.title, afterGap: true)
                try output.print(
                    paragraphs: [figures(of: section)] + section.findings + section.sourcesText)
            }
            for part in report.records?.parts ?? [] {
                try output.print(title: part.title, afterGap: true)
                try output.print(paragraphs: part.lines)
            }
            try output.print()
            try output.print(paragraphs: [DoctorReport.method])
        }
    }

    private static func figures(of section: DoctorReport.Section) -> String {
        let part = section.parts[0]
        guard !part.series.isEmpty else { return "There is no data in this range." }
        return """
            \(section.average) \(part.measure.averageCaption), over \
            \(part.series.count.counted("day")). Lowest day \(section.lowestDay), highest \
            \(section.highestDay).
            """
    }
}
