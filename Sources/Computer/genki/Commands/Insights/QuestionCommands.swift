import CommandTable
import Insights
import Phrasing
import Reports
import Wording

/// Has it changed, and what goes with it?
@MainActor
enum QuestionCommands {
    static let all: [Command<Action>] = [
        Command(
            "trend MEASURE", "Find the lasting changes in a measure", options: [.from, .to],
            examples: ["trend restingHeartRate", "trend sleep --from 2y"], run: trend),
        Command(
            "compare MEASURE MEASURE", "Say whether two measures go together, and by how much",
            options: [
                Option(
                    "lag", "DAYS",
                    "Take the second so many days later; 1 for the night after. Default: 0"),
                .from, .to,
            ],
            examples: ["compare steps sleep --lag 1", "compare sleep hrv"], run: compare),
        Command(
            "related MEASURE", "Find what goes with a measure, among all the others",
            options: [.from, .to], examples: ["related sleep"], run: related),
    ]

    private static func trend(_ session: Session) async throws {
        let arguments = session.arguments
        let report = try await session.ask {
            try TrendReport(ofMeasureNamed: arguments.operands[0], in: arguments.range, from: $0)
        }
        try session.output.show(report) { output in
            try output.print(title: report.measure.title)
            try output.print(sparklineOf: report.series)
            try output.print(paragraphs: report.sentences)
        }
    }

    private static func compare(_ session: Session) async throws {
        let arguments = session.arguments
        let lag = try arguments.integer("lag", in: ComparisonReport.lags)
        let report = try await session.ask {
            try ComparisonReport(
                arguments.operands[0], arguments.operands[1], lag: lag ?? 0, in: arguments.range,
                from: $0)
        }
        try session.output.show(report) { output in
            try output.print(paragraphs: report.sentences)
            if lag == nil, report.pair.first.lag(toNext: report.pair.second) != 0 {
                try output.print(hint: "For the night after, add --lag 1.")
            }
        }
    }

    private static func related(_ session: Session) async throws {
        let arguments = session.arguments
        let report = try await session.ask {
            try RelatedReport(toMeasureNamed: arguments.operands[0], in: arguments.range, from: $0)
        }
        try session.output.show(report) { output in
            try output.print(paragraphs: [report.summary])
            for tie in report.ties {
                let pair = tie.finding.pair
                try output.print()
                try output.print(paragraphs: [tie.finding.answer] + [tie.notes.asParagraph])
                try output.print(
                    hint: "genki compare \(pair.first.name) \(pair.second.name) --lag \(pair.lag)")
            }
        }
    }
}
