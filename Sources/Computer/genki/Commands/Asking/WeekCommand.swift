import CommandTable
import Reports
import Wording

/// Bare `genki`.
@MainActor
enum WeekCommand {
    static let all: [Command<Action>] = [
        Command("", "Show the past week, or how to get an export from the phone", run: run)
    ]

    private static let welcome = """
        Genki has no data yet. To bring in your health history:

          1. On the iPhone, open Health, tap your picture, then Export All Health Data.
          2. Send export.zip to this computer (AirDrop, a cable or a synced folder).
          3. Run: genki import export.zip

        No iPhone? `genki import` also reads GPX, TCX and FIT files.
        Just looking? `genki demo` makes up two years.
        `genki --help` lists every command.
        """

    private static func run(_ session: Session) async throws {
        let week = try await session.store.read { try WeekReport(from: $0) }
        let output = session.output
        if output.format == .json {
            try output.print(json: week.json)
        } else if week.storeIsEmpty {
            try output.print(welcome)
        } else if week.days.isEmpty {
            try output.print("The store has no steps or distance. `genki types` lists what it has.")
        } else {
            try draw(week, to: output)
        }
    }

    private static func draw(_ week: WeekReport, to output: Output) throws {
        let mostSteps = week.days.compactMap(\.steps).max() ?? 1
        let table = Table(
            week.days,
            columns: [
                Column { $0.day.withWeekday },
                Column(number: "Sleep") { $0.asleep?.hoursAndMinutes ?? noValue },
                Column(number: "Distance") {
                    $0.distance.map { week.unit.distanceText($0) } ?? noValue
                },
                Column(number: "Steps") { $0.steps?.fixed() ?? noValue },
            ],
            bar: { Bar($0.steps ?? 0, of: mostSteps, .green) })

        var total = "\(week.totalSteps.fixed()) steps, counted once"
        if week.duplicateSteps >= 1 {
            total += "; \(week.duplicateSteps.fixed()) more were duplicates between your devices"
        }
        let title = week.isCurrent ? "Your past week" : "Your last week with data"
        let next = "Next: genki today · genki walk · genki caffeine · genki year · genki serve"
        try output.print(output.style(title, .bold))
        try output.print(table)
        try output.print("\n\(total).")
        try output.print(output.style(next, .dim))
    }
}
