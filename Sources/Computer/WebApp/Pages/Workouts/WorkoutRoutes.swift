import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Reports

extension Page {
    static var workouts: Page {
        Page(
            routes: [
                .view("/workouts", make: WorkoutRoutes.list),
                .view("/workouts/{id}", make: WorkoutRoutes.page),
                .get("/workouts/{id}/route", handle: WorkoutRoutes.mapLines),
                .get("/workouts/{id}/gpx", handle: WorkoutRoutes.downloadGPX),
            ],
            specimens: [
                Specimen("workout") { WorkoutPage(report: Fakes.workoutReport) },
                Specimen("workouts") {
                    WorkoutsPage(page: SamplePage(samples: [Fakes.workout], hasMore: true))
                },
                Specimen("workouts-empty") {
                    WorkoutsPage(page: SamplePage(samples: [], hasMore: false))
                },
            ])
    }
}

private enum WorkoutRoutes {
    private static let workoutsPerPage = 40

    @MainActor static func list(_ call: Call) async throws -> any View {
        var question = SampleQuestion(
            type: SampleType.workout.identifier, range: TypedRange(), sort: nil)
        question.order = .newestFirst
        let cursor = UUID(uuidString: call.request["before"] ?? "")
        let page = try await call.store.read { [question] snapshot in
            try question.selection(in: snapshot).page(
                from: snapshot, limit: workoutsPerPage, after: cursor)
        }
        return WorkoutsPage(page: page)
    }

    @MainActor static func page(_ call: Call) async throws -> any View {
        let report = try await call.store.read { snapshot in
            try WorkoutReport(
                RoutedWorkout(workout(of: call, in: snapshot), from: snapshot), from: snapshot)
        }
        return WorkoutPage(report: report)
    }

    @MainActor static func mapLines(_ call: Call) async throws -> Response {
        try await call.store.read { .json(try $0.mapLines(of: workout(of: call, in: $0)).json) }
    }

    @MainActor static func downloadGPX(_ call: Call) async throws -> Response {
        let gpx = try await call.store.read {
            try RoutedWorkout(workout(of: call, in: $0), from: $0).gpx
        }
        return Response(type: "application/gpx+xml", text: gpx).download(as: "route.gpx")
    }

    private static func workout(of call: Call, in snapshot: Snapshot) throws -> Sample {
        try snapshot.workout(UUID(uuidString: call.argument))
    }
}

extension Fakes {
    fileprivate static var workoutReport: WorkoutReport {
        let rates = stride(from: 0.0, to: 40, by: 1).map { minute in
            WorkoutReport.HeartRate(
                date: now + minute * Seconds.perMinute, perMinute: 110 + 9 * sin(minute / 3))
        }
        return WorkoutReport(
            sample: workout, route: [], heartRates: rates, unit: "km", calendar: .utc)
    }
}
