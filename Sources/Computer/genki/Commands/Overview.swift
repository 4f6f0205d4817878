import CommandTable
import GenkiStore
import HealthJSON
import JSONText
import Preferences
import Wording

/// Bare `genki`.
enum Overview {
    static let command = Command<Action>(
        "", "Show the past week, or how to get an export from the phone", run)

    private static let welcome = """
        Genki has no data yet. To bring in your health history:

          1. On the iPhone, open Health, tap your picture, then Export All Health Data.
          2. Send export.zip to this computer (AirDrop, a cable or a synced folder).
          3. Run: genki import export.zip

        No iPhone? `genki import` also reads GPX, TCX and FIT files.
        Just looking? `genki demo` makes up a year.
        `genki --help` lists every command.
        """

    private struct Line: Sendable {
        let day: Day
        let (steps, distance, asleep): (Double?, Double?, Double?)
    }

    @MainActor private static func run(_ session: Session) async throws {
        let (lines, unit, isCurrent, duplicates, hasData) = try await session.store.read {
            snapshot in
            let (calendar, today) = (try snapshot.calendar(), try snapshot.today())
            let days = try [SampleType.stepCount, .distanceWalkingRunning].compactMap {
                try snapshot.dailyTallies(of: $0).last { $0.day <= today }?.day
            }
            let week = days.max().map { $0 - 6...$0 } ?? today - 6...today
            func sums(_ type: SampleType, _ options: StatisticsOptions) throws -> [Double?] {
                let all = try snapshot.statistics(
                    of: type, by: .day, in: calendar.span(of: week), options: options)
                return week.map { day in
                    all.first { $0.span.lowerBound == calendar.start(of: day) }?.sum
                }
            }
            let (steps, distances, nights) = (
                try sums(.stepCount, StatisticsOptions()),
                try sums(.distanceWalkingRunning, StatisticsOptions(unit: "m")),
                try snapshot.nights(on: week)
            )
            let lines = week.enumerated().map { index, day in
                Line(
                    day: day, steps: steps[index], distance: distances[index],
                    asleep: nights.first { $0.day == day && $0.asleep > 0 }?.asleep)
            }
            let duplicates = zip(try sums(.stepCount, StatisticsOptions(isRaw: true)), steps)
                .reduce(0) {
                    $0 + ($1.0 ?? 0) - ($1.1 ?? 0)
                }
            return (
                days.isEmpty ? [] : lines, try snapshot.distanceUnit(),
                week.upperBound >= today - 1, duplicates,
                try !snapshot.types().isEmpty
            )
        }
        guard !session.wantsJSON else {
            return try session.output.write(
                line: lines.map {
                    [
                        "date": $0.day, "steps": $0.steps, "distance": $0.distance,
                        "asleep": $0.asleep,
                    ] as JSON
                }.json)
        }
        guard !lines.isEmpty else {
            return try session.print(
                hasData
                    ? "The store has no steps or distance. `genki types` lists what it has."
                    : welcome)
        }
        let most = lines.compactMap(\.steps).max() ?? 1
        let columns: [Column<Line>] = [
            Column("") { $0.day.withWeekday },
            Column(number: "Sleep") { $0.asleep?.hoursAndMinutes ?? noValue },
            Column(number: "Distance") { $0.distance.map { unit.distanceText($0) } ?? noValue },
            Column(number: "Steps") { $0.steps?.fixed() ?? noValue },
        ]
        try session.print(
            session.style(isCurrent ? "Your past week" : "Your last week with data", .bold))
        try session.print(session.style.table(lines, columns) { (($0.steps ?? 0) / most, .green) })
        let total = "\n\(lines.compactMap(\.steps).reduce(0, +).fixed()) steps, counted once"
        try session.print(
            total
                + (duplicates >= 1
                    ? "; \(duplicates.fixed()) more were duplicates between your devices." : "."))
        try session.print(
            session.style(
                "Next: genki walk · genki caffeine · genki stats steps --by month · genki serve",
                .dim))
    }
}
