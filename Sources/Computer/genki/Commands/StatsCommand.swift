import CommandTable
import Exporters
import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Reports
import Wording

enum StatsCommand {
    static let command = Command<Action>(
        "stats TYPE", "Totals or averages by interval, with each moment counted once",
        options: Option.range + [
            Option(
                "by", choices: StatisticsQuestion.periods.map(\.key),
                "The length of an interval. Default: day"),
            Option("anchor", "M", "A moment at which an interval starts"), .unit,
            Option(flag: "raw", "Add up every sample, duplicates too"),
            Option(flag: "by-source", "Also give each source's own figures"), .csv,
        ],
        examples: [
            "stats steps", "stats distance --by month --from 2024-01-01 --unit mi",
            "stats heartRate --by hour --from yesterday",
            "stats steps --by week --anchor 2024-01-01T03:00 --json",
        ],
        run)

    @MainActor private static func run(_ session: Session) async throws {
        let arguments = session.arguments
        var question = StatisticsQuestion(type: arguments.operands[0])
        (question.from, question.to, question.by, question.anchor) = (
            arguments["from"], arguments["to"], arguments["by"] ?? "day", arguments["anchor"]
        )
        question.options = StatisticsOptions(
            unit: arguments["unit"].map { HealthUnit($0) }, isRaw: arguments.has("raw"),
            separatesSources: arguments.has("by-source"))
        let shown = session.wantsText ? (question.by == "hour" ? 24 : 14) : nil
        let answer = try await session.ask { [question] in
            try question.answer(from: $0, lastIntervals: shown)
        }
        for note in answer.notes { session.warn(note) }
        if session.wantsJSON { return try session.output.write(line: answer.json) }
        try session.wantsText ? draw(answer, by: question.by, session) : writeCSV(answer, session)
    }

    /// With sources, each gets a row of its own under the interval's.
    @MainActor private static func writeCSV(_ answer: StatisticsQuestion.Answer, _ session: Session)
        throws
    {
        let figures = answer.isCumulative ? ["sum"] : ["average", "min", "max", "mostRecent"]
        try session.output.write(
            CSV.line(
                (["start", "end"] + figures + ["unit"]
                    + (answer.separatesSources ? ["source"] : [])).map(JSON.string)))
        for interval in answer.json["intervals"].elements {
            for (source, values) in [("", interval)]
                + interval["sources"].members.map({ ($0.key, $0.value) })
            {
                let cells =
                    [interval["start"], interval["end"]] + figures.map { values[$0] } + [
                        answer.unit.symbol.json
                    ]
                try session.output.write(
                    CSV.line(cells + (answer.separatesSources ? [source.json] : [])))
            }
        }
    }

    @MainActor private static func draw(
        _ answer: StatisticsQuestion.Answer, by period: String, _ session: Session
    )
        throws
    {
        guard !answer.intervals.isEmpty else {
            return session.warn(
                "There are no \(answer.type.name) samples. `genki types` lists what the store has.")
        }
        let (calendar, unit) = (answer.calendar, answer.unit)
        func label(_ interval: Statistics) -> String {
            let (start, day) = (
                interval.span.lowerBound, calendar.day(of: interval.span.lowerBound)
            )
            if period == "all" {
                return "\(day) to \(calendar.day(of: interval.span.upperBound - 0.001))"
            }
            if period == "hour" || start != calendar.start(of: day) {
                return calendar.shortText(start)
            }
            return period == "year" && day == day.firstOfYear
                ? String(day.description.prefix(4))
                : period == "month" && day == day.firstOfMonth
                    ? String(day.description.prefix(7)) : day.withWeekday
        }
        let rows = answer.intervals.flatMap { interval in
            [(label(interval), interval, true)]
                + interval.sources.sorted { $0.key < $1.key }.map {
                    ("  " + $0.key, $0.value, false)
                }
        }
        let figures: [(String, (Statistics) -> Double?)] =
            answer.isCumulative
            ? [("Total", \.sum)] : [("Min", \.minimum), ("Max", \.maximum), ("Average", \.average)]
        let columns =
            [Column<(String, Statistics, Bool)>("") { $0.0 }]
            + figures.map { title, figure in
                Column(number: title) { figure($0.1).map(unit.text) ?? noValue }
            }
        let most = rows.compactMap(\.1.value).max() ?? 1
        try session.print(
            session.style(
                answer.type.title.printable + (period == "all" ? "" : " by \(period)"), .bold))
        try session.print(
            session.style.table(rows, columns) { (($0.1.value ?? 0) / most, $0.2 ? .green : .dim) })
    }
}
