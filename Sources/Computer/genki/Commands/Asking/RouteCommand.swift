import CommandTable
import Console
import Foundation
import GenkiStore
import Reports
import Wording

@MainActor
enum RouteCommand {
    private enum Format: String, CaseIterable {
        case gpx, geojson, splits
    }

    static let all: [Command<Action>] = [
        Command(
            "route [UUID]",
            "A workout's route as GPX or GeoJSON, or its splits; by default the latest",
            options: [
                Option(
                    "format", choices: Format.allCases.map(\.rawValue),
                    "Default: splits on a terminal, else gpx"),
                Option(flag: "gpx", "Short for --format gpx"),
                Option(flag: "geojson", "Short for --format geojson"),
            ],
            examples: [
                "route", "route 0f6c… > walk.gpx", "route --format geojson",
                "route --format splits --json",
            ],
            run: run)
    ]

    private static func run(_ session: Session) async throws {
        let id = try session.arguments.operand(0).map(UUID.init(argument:))
        let workout = try await session.store.read { snapshot in
            let sample = try id == nil ? snapshot.latestWorkoutWithRoute() : snapshot.workout(id)
            return try RoutedWorkout(sample, from: snapshot)
        }
        guard !workout.route.isEmpty else {
            throw HealthError(.notFound, "That workout has no route.")
        }

        let output = session.output
        switch format(session) {
        case .gpx:
            try output.write(workout.gpx)
        case .geojson:
            try output.print(json: workout.geoJSON)
        case .splits:
            let report = try await session.store.read { try WorkoutReport(workout, from: $0) }
            if output.format == .json {
                try output.print(json: report.json)
            } else {
                try draw(report, to: output)
            }
        }
    }

    private static func format(_ session: Session) -> Format {
        if let format = session.arguments["format"].flatMap(Format.init) { return format }
        if session.arguments.has("gpx") { return .gpx }
        if session.arguments.has("geojson") || session.output.format == .json { return .geojson }
        return session.output.style.isTerminal ? .splits : .gpx
    }

    private static func draw(_ report: WorkoutReport, to output: Output) throws {
        let unit = report.unit
        let whole = report.analysis.whole
        let start = report.calendar.shortText(report.sample.start)
        let title = "\(report.sample.valueText.printable), \(start)"
        try output.print(output.style(title, .bold))
        try output.print(
            """
            \(unit.distanceText(whole.distance, decimals: 2)) in \(whole.movingTime.stopwatch) \
            moving, \(unit.speedText(whole.speed)), \(whole.climb.fixed()) m up

            """)

        let laps = report.laps
        let fastest = laps.map(\.split.speed).max() ?? 1
        let table = Table(
            laps,
            columns: [
                Column(number: unit.symbol) {
                    $0.isWhole ? String($0.number) : unit.length($0.split.distance).fixed(2)
                },
                Column(number: "Time") { $0.split.movingTime.stopwatch },
                Column(number: "Climb") { "\($0.split.climb.fixed()) m" },
                Column(number: "Speed") { unit.speedText($0.split.speed) },
            ],
            bar: { Bar($0.split.speed, of: fastest, .cyan) })
        try output.print(table)

        for ten in report.tenKilometers {
            let stretch = "\(ten.kilometers.lowerBound) to \(ten.kilometers.upperBound) km"
            try output.print(
                "\(stretch): \(ten.split.movingTime.stopwatch), \(unit.speedText(ten.split.speed))")
        }
    }
}
