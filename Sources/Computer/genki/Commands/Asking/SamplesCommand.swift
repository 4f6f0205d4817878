import CommandTable
import Exporters
import GenkiStore
import JSONText
import Platform
import Reports
import Wording

@MainActor
enum SamplesCommand {
    static let all: [Command<Action>] = [
        Command(
            "samples TYPE", "List samples as they were recorded",
            options: [
                .from, .to,
                Option("source", "NAME", "Only from this source"),
                Option("limit", "N", "At most this many"),
                Option("sort", choices: SampleQuestion.orderNames, "Oldest or newest first"),
                .unit, .csv,
            ],
            examples: [
                "samples weight --sort -start --limit 5", "samples steps --from yesterday --json",
            ],
            run: run)
    ]

    /// A table is built in memory, unlike JSON and CSV.
    private static let longestTable = 10_000

    private static func run(_ session: Session) async throws {
        let arguments = session.arguments
        let limit = try arguments.integer("limit", in: 0...Int.max)
        var question = SampleQuestion(
            type: arguments.operands[0], range: arguments.range, sort: arguments["sort"])
        question.source = arguments["source"]
        question.unit = arguments.unit
        guard session.output.format != .text else {
            return try await draw(question, limit: limit, session)
        }

        let selection = try await session.ask(question.selection)
        let write = session.output.format == .json ? writeJSON : writeCSV
        try await session.store.read { try write(selection, limit, $0) }
    }

    @Sendable private nonisolated static func writeJSON(
        _ selection: SampleSelection, limit: Int?, from snapshot: Snapshot
    ) throws {
        let output = BufferedOutput(.standardOutput)
        var separator = ""
        try output.write("[")
        try selection.forEach(in: snapshot, limit: limit) { sample in
            try output.write(separator + selection.json(of: sample).text)
            separator = ",\n"
        }
        try output.write("]\n")
        try output.flush()
    }

    @Sendable private nonisolated static func writeCSV(
        _ selection: SampleSelection, limit: Int?, from snapshot: Snapshot
    ) throws {
        let output = BufferedOutput(.standardOutput)
        try output.write(SampleCSV.header)
        try selection.forEach(in: snapshot, limit: limit) { sample in
            let line = try SampleCSV.line(sample, in: selection.calendar, unit: selection.unit)
            try output.write(String(decoding: line.bytes, as: UTF8.self))
        }
        try output.flush()
    }

    /// With nothing said of which samples, it shows the latest screenful.
    private static func draw(_ question: SampleQuestion, limit: Int?, _ session: Session)
        async throws
    {
        let showsLatest = !session.arguments.hasAny("limit", "from", "to", "sort")
        var question = question
        if showsLatest {
            question.order = .newestFirst
        }
        let count = limit ?? (showsLatest ? ListCommands.screenful : longestTable)
        let selection = try await session.ask(question.selection)
        let page = try await session.store.read { try selection.page(from: $0, limit: count) }
        guard !page.samples.isEmpty else {
            return session.output.remark("No \(selection.type.name) samples match.")
        }

        let samples = showsLatest ? page.samples.reversed() : page.samples
        try session.output.print(Table(samples, columns: columns(for: selection)))
        if page.hasMore, limit == nil {
            session.output.remark(
                """
                Only the \(showsLatest ? "latest" : "first") \(count.grouped) are shown. \
                Use --from, --limit, --json or --csv for more.
                """)
        }
    }

    private static func columns(for selection: SampleSelection) -> [Column<Sample>] {
        [
            Column("Start") { selection.calendar.shortText($0.start) },
            Column(number: "Lasts") { $0.end > $0.start ? $0.duration.stopwatch : "" },
            Column(number: "Value") { selection.unit.flatMap($0.valueText(in:)) ?? $0.valueText },
            Column("Source") { $0.isSummary ? "\($0.source.name) (summary)" : $0.source.name },
            Column(toCopy: "UUID") { $0.id.text },
        ]
    }
}
