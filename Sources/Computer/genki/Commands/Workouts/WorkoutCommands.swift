import CommandTable
import GenkiStore
import Preferences
import Reports
import Walk
import Wording

@MainActor
enum WorkoutCommands {
    static let all: [Command<Action>] = [
        Command(
            "workouts", "List and search workouts, each once",
            options: [
                .from, .to,
                Option("search", "WORDS", "In the name, note, town, activity or source"),
                Option("activity", "NAME", "Such as walking or running"),
                Option("at-least", "DISTANCE", "Such as 10km"),
                Option(
                    "sort", choices: WorkoutSearch.Order.allCases.map(\.rawValue),
                    "Which come first. Default: oldest"),
                Option(flag: "raw", "List every app's and file's record of each"), .csv,
            ],
            examples: [
                "workouts --from 30d", "workouts --activity walking --at-least 10km --sort fastest",
            ],
            run: list),
        Command(
            "workout [ID]", "Study a workout, name it or add a note; by default the latest",
            options: [
                Option("name", "TEXT", "Your name for it; empty goes back to its town's"),
                Option("note", "TEXT", "Your note on it; empty removes it"),
            ],
            examples: ["workout", "workout --name \"Along the river\" --note \"New shoes\""],
            run: show),
    ]

    private static func list(_ session: Session) async throws {
        let question = question(in: session.arguments)
        let isRaw = session.arguments.has("raw")
        let report = try await session.ask {
            try WorkoutsReport(question, in: WorkoutBook(from: $0, isRaw: isRaw), from: $0)
        }
        let unit = try await session.store.read { try $0.distanceUnit() }
        let calendar = report.found.calendar
        var columns: [Column<WorkoutEntry>] = [
            Column("Start") { calendar.shortText($0.sample.start) },
            Column("Workout") { $0.title },
            Column(number: "Time") { $0.sample.duration.stopwatch },
            Column(number: "Distance") {
                $0.distance.map { unit.distanceText($0, decimals: 2) } ?? noValue
            },
        ]
        if isRaw {
            columns.append(Column("Source") { $0.sample.source.name })
        } else {
            columns.append(Column("Route") { $0.digest == nil ? "" : "yes" })
        }
        columns.append(Column("ID") { $0.id.shortText })

        let empty = report.activities.isEmpty ? "There are no workouts." : "No workout matches."
        try session.output.list(
            ListCommands.shortened(report.found, session), empty: empty, columns: columns)
        if session.output.format == .text, !isRaw, !report.found.rows.isEmpty {
            try session.output.print(text(of: report.totals, in: unit))
        }
    }

    private static func question(in arguments: Arguments) -> WorkoutQuestion {
        var question = WorkoutQuestion()
        question.text = arguments["search"]
        question.activity = arguments["activity"]
        question.range = arguments.range
        question.leastDistance = arguments["at-least"]
        question.order = arguments["sort"].flatMap(WorkoutSearch.Order.init) ?? .oldest
        return question
    }

    private static func text(of totals: WorkoutTotals, in unit: HealthUnit) -> String {
        var parts = [totals.count.counted("workout"), totals.duration.hoursAndMinutes]
        if totals.meters > 0 { parts.append(unit.distanceText(totals.meters)) }
        if totals.kilocalories > 0 { parts.append("\(totals.kilocalories.fixed()) kcal") }
        return "In all: " + parts.joined(separator: ", ")
    }

    private static func show(_ session: Session) async throws {
        let sample = try await session.workout { try $0.latestWorkout() }
        let arguments = session.arguments
        if arguments.hasAny("name", "note") {
            try await session.store.write { transaction in
                let old = try transaction.workoutNotes()[sample.id] ?? WorkoutNote()
                let note = WorkoutNote(
                    name: arguments["name"] ?? old.name, text: arguments["note"] ?? old.text)
                try checkingUsage(note.validate)
                try transaction.setNote(note, onWorkout: sample.id)
            }
        }
        let report = try await session.store.read {
            try WorkoutReport(
                RoutedWorkout(sample, from: $0), among: WorkoutBook(from: $0), from: $0)
        }
        guard session.output.format != .json else {
            return try session.output.print(json: report.json)
        }
        try session.output.print(WorkoutScreen(report: report, style: session.output.style).text)
    }
}

extension Session {
    /// The workout that the first operand names.
    /// - Parameter usual: For when there is no operand.
    func workout(or usual: @Sendable (Snapshot) throws -> Sample) async throws -> Sample {
        guard let operand = arguments.operand(0) else { return try await store.read(usual) }
        let id = try await id(operand)
        return try await store.read { try $0.workout(id) }
    }
}
