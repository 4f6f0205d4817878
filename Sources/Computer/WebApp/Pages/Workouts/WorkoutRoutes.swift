import Foundation
import GenkiStore
import HTTPServer
import JSONText
import Reports
import Walk

extension Page {
    static var workouts: Page {
        Page(
            routes: [
                .view("/workouts", make: WorkoutRoutes.list),
                .view("/workouts/{id}", make: WorkoutRoutes.page),
                .get("/workouts/{id}/route", handle: WorkoutRoutes.mapLines),
                .get("/workouts/{id}/gpx", handle: WorkoutRoutes.downloadGPX),
                .saving("/workouts/{id}/note", run: WorkoutRoutes.saveNote),
            ],
            specimens: [
                Specimen("workout") { WorkoutPage(report: Fakes.workoutReport) },
                Specimen("workouts") { WorkoutsPage(report: Fakes.workoutsReport(Fakes.walks)) },
                Specimen("workouts-empty") { WorkoutsPage(report: Fakes.workoutsReport([])) },
            ])
    }
}

private enum WorkoutRoutes {
    @MainActor static func list(_ call: Call) async throws -> any View {
        let request = call.request
        var question = WorkoutQuestion()
        question.text = request.given("search")
        question.activity = request.given("activity")
        question.range = request.range
        question.leastDistance = request.given("distance")
        question.order = request["sort"].flatMap(WorkoutSearch.Order.init) ?? .newest
        let book = try await call.workoutBook()
        let report = try await call.store.read { [question] in
            try WorkoutsReport(question, in: book, from: $0)
        }
        let query = WorkoutsPage.Query(
            text: request["search"] ?? "", activity: request["activity"] ?? "",
            from: request["from"] ?? "",
            to: request["to"] ?? "", distance: request["distance"] ?? "", order: question.order,
            cursor: request["before"] ?? "")
        return WorkoutsPage(report: report, query: query)
    }

    @MainActor static func page(_ call: Call) async throws -> any View {
        let book = try await call.workoutBook()
        let report = try await call.store.read { snapshot in
            let workout = try RoutedWorkout(workout(of: call, in: snapshot), from: snapshot)
            return try WorkoutReport(workout, among: book, from: snapshot)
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

    @MainActor static func saveNote(_ call: Call, _ form: Form) async throws {
        let note = WorkoutNote(name: form.text("name"), text: form.text("note"))
        try await call.store.write { try $0.setNote(note, onWorkout: workout(of: call, in: $0).id) }
    }

    private static func workout(of call: Call, in snapshot: Snapshot) throws -> Sample {
        try snapshot.workout(snapshot.id(typedAs: call.argument))
    }
}

extension Fakes {
    fileprivate static var workoutReport: WorkoutReport {
        let walks = walks
        let sample = walks[walks.count - 1].sample
        let rates = stride(from: 0.0, to: sample.duration / Seconds.perMinute, by: 1).map {
            minute in
            HeartRateReading(
                date: sample.start + minute * Seconds.perMinute,
                perMinute: 110 + 19 * sin(minute / 9))
        }
        return WorkoutReport(
            sample: sample, route: route(of: sample), heartRates: rates, among: WorkoutBook(walks),
            dateOfBirth: nil, unit: "km", calendar: .utc)
    }

    fileprivate static func workoutsReport(_ workouts: [WorkoutEntry]) -> WorkoutsReport {
        WorkoutsReport(found: workouts.reversed(), in: WorkoutBook(workouts), calendar: .utc)
    }
}
