import CommandTable
import Exporters
import GenkiStore
import JSONText
import Preferences
import Wording

enum RouteCommand {
    static let command = Command<Action>(
        "route [UUID]", "A workout's route as GPX or GeoJSON, or its splits; by default the latest",
        options: [
            Option(
                "format", choices: ["gpx", "geojson", "splits"],
                "Default: splits on a terminal, else gpx"),
            Option(flag: "gpx", "Short for --format gpx"),
            Option(flag: "geojson", "Short for --format geojson"),
        ],
        examples: [
            "route", "route 0f6c… > walk.gpx", "route --format geojson",
            "route --format splits --json",
        ], run)

    @MainActor private static func run(_ session: Session) async throws {
        let id = try session.arguments.operand(0).map(uuid)
        let (workout, route, calendar, unit) = try await session.store.read { snapshot in
            let found =
                try id.map(snapshot.sample)
                ?? snapshot.samples(of: .workout).last { $0.workout?.routePointCount ?? 0 > 0 }
            guard let found, found.workout != nil else {
                throw HealthError(
                    .notFound, "There is no such workout. `genki workouts` lists them.")
            }
            return (
                found, try snapshot.route(of: found.id), try snapshot.calendar(),
                try snapshot.distanceUnit()
            )
        }
        guard !route.isEmpty else { throw HealthError(.notFound, "That workout has no route.") }
        let flagged = ["gpx", "geojson"].first(where: session.arguments.has)
        switch session.arguments["format"] ?? flagged
            ?? (session.wantsJSON ? "geojson" : session.style.isTerminal ? "splits" : "gpx")
        {
        case "gpx": try session.output.write(route.gpx(of: workout))
        case "geojson": try session.output.write(line: route.geoJSON(of: workout, in: calendar))
        default:
            try describe(
                RouteAnalysis(route, pauses: workout.workout?.pauses ?? []), of: workout, calendar,
                unit, session)
        }
    }

    @MainActor private static func describe(
        _ analysis: RouteAnalysis, of workout: Sample, _ calendar: HealthCalendar,
        _ unit: HealthUnit,
        _ session: Session
    ) throws {
        func json(_ split: RouteAnalysis.Split) -> JSON {
            [
                "distance": split.distance, "movingTime": split.movingTime, "climb": split.climb,
                "speed": split.speed,
            ]
        }
        let (whole, tens) = (analysis.whole, analysis.splits(every: 10_000))
        guard !session.wantsJSON else {
            let lists: JSON = [
                "splits": analysis.splits(every: 1000).map(json), "tenKilometers": tens.map(json),
            ]
            return try session.output.write(line: .object(json(whole).members + lists.members))
        }
        func speed(_ split: RouteAnalysis.Split) -> String {
            "\(unit.length(split.speed * 3600).fixed(1)) \(unit.symbol)/h"
        }
        try session.print(
            session.style(
                "\(workout.valueText.printable), \(calendar.shortText(workout.start))", .bold))
        try session.print(
            "\(unit.distanceText(whole.distance, decimals: 2)) in \(whole.movingTime.stopwatch) moving, \(speed(whole)), \(whole.climb.fixed()) m up\n"
        )
        let splits = Array(zip(1..., analysis.splits(every: unit.meters)))
        let fastest = splits.map(\.1.speed).max() ?? 1
        let columns: [Column<(Int, RouteAnalysis.Split)>] = [
            Column(number: unit.symbol) {
                $0.1.distance < unit.meters - 2 ? unit.length($0.1.distance).fixed(2) : String($0.0)
            },
            Column(number: "Time") { $0.1.movingTime.stopwatch },
            Column(number: "Climb") { "\($0.1.climb.fixed()) m" },
            Column(number: "Speed") { speed($0.1) },
        ]
        try session.print(session.style.table(splits, columns) { ($0.1.speed / fastest, .cyan) })
        for (index, ten) in tens.enumerated() where ten.distance > 9999 {
            try session.print(
                "\(index * 10) to \(index * 10 + 10) km: \(ten.movingTime.stopwatch), \(speed(ten))"
            )
        }
    }
}
