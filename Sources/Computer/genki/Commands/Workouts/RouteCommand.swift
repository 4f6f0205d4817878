import CommandTable
import GenkiStore
import Reports

@MainActor
enum RouteCommand {
    private enum Format: String, CaseIterable {
        case gpx, geojson, splits
    }

    static let all: [Command<Action>] = [
        Command(
            "route [ID]",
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
        let sample = try await session.workout { try $0.latestWorkoutWithRoute() }
        let workout = try await session.store.read { try RoutedWorkout(sample, from: $0) }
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
            let report = try await session.store.read {
                try WorkoutReport(workout, among: WorkoutBook(), from: $0)
            }
            if output.format == .json {
                try output.print(json: report.routeJSON)
            } else {
                try output.print(WorkoutScreen(report: report, style: output.style).routeText)
            }
        }
    }

    private static func format(_ session: Session) -> Format {
        if let format = session.arguments["format"].flatMap(Format.init) { return format }
        if session.arguments.has("gpx") { return .gpx }
        if session.arguments.has("geojson") || session.output.format == .json { return .geojson }
        return session.output.style.isTerminal ? .splits : .gpx
    }
}
