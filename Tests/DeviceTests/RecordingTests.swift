import Fixtures
import Foundation
import GenkiStore
import HealthKit
import HealthKitTesting
import Testing

@testable import PhoneApp

@MainActor
struct RecordingTests {
    /// 1.25 m/s for half an hour, from noon.
    private let route = straightWalk(from: at("12:00"), seconds: 1800)

    @Test func `a walk with a pause is saved to Health and is on the map`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.tap("Record a workout", "Outdoor walk")
            try await phone.shows("Pause")
            person.wait(until: at("12:10"))
            try await person.locations.report(Array(route[...60]))
            try await phone.shows("Distance = 0.75 km", "Time = 10:00", "Pace = 13:20/km")
            try await phone.tap("Pause")
            try await eventually("no use of the location") { person.locations.listener == nil }

            person.wait(until: at("12:20"))
            try await phone.tap("Resume")
            try await phone.shows("Pause")
            person.wait(until: at("12:30"))
            try await person.locations.report(
                [RoutePoint(date: at("12:20"), latitude: 36, longitude: 139)], accuracy: 900)
            try await person.locations.report(Array(route[120...]))
            try await phone.shows("Distance = 1.50 km")
            try await phone.tap("End and save")
            try await phone.tap("Start walking")
            try await phone.shows("Saved to Health: 1.50 km in 20:00.")

            let workout = try #require(try await person.health.store.workouts().first)
            #expect(workout.duration == 1200)
            #expect(workout.routePointCount == 122)
            #expect(isNear(workout.distance?.value(in: .meter), 1500, within: 0.1))

            try await phone.openTab("Walk")
            try await phone.shows("Latest, 1 May 2024 · 4.5 km/h = ≈2:13:20")
            try await phone.tap("Walks and routes", "Walking")
            try await phone.shows("[map] Route", "[line]", "Distance = 1.50 km")
            try await phone.goBack()
            try await phone.tap("All routes")
            try await phone.shows("[section] 1 walk", "[line]")
        }
    }

    @Test func `a run survives the app being killed in the middle of a line`() async throws {
        try await Person.run { person in
            var phone = try await person.beginOnPhone()
            try await phone.tap("Record a workout", "Outdoor run")
            try await person.locations.report(Array(route[...60]))
            try await phone.shows("Distance = 0.75 km")
            person.killPhoneApp()
            let journal = person.folder.url.appending(path: "phone/recording.jsonl")
            try (Data(contentsOf: journal) + Data("\n{\"location\":{\"lat".utf8)).write(to: journal)

            person.wait(until: at("19:00"))
            phone = person.openPhoneApp()
            try await phone.tap("Workout paused")
            try await phone.shows("Genki was closed during this workout.", "Time = 10:00")
            let interrupted = try Data(contentsOf: journal)
            try await phone.tap("End and save")
            try await person.chooseGoal(on: phone)
            try await phone.shows("Saved to Health: 0.75 km in 10:00.")

            // As if it had been killed again, after saving and before removing the journal.
            person.killPhoneApp()
            try (interrupted + Data("\n{\"end\":{}}".utf8)).write(to: journal)
            phone = person.openPhoneApp()
            try await phone.tap("Record a workout")
            try await phone.shows("Saved to Health")
            let workouts = try await person.health.store.samples(of: .workout)
            #expect(workouts.map(\.end) == [at("12:10")])
            #expect(workouts.first?.workout?.activity == .running)
            #expect(try await person.health.store.samples(of: .distanceWalkingRunning).count == 1)
        }
    }

    @Test func `without a location there is the time, and a workout can be discarded`() async throws
    {
        try await Person.run { person in
            person.locations.isRefused = true
            let phone = try await person.beginOnPhone()
            try await phone.tap("Record a workout", "Outdoor walk")
            try await phone.shows("this workout has no route")
            person.wait(until: at("12:05"))
            try await phone.tap("Pause", "Discard")
            try await phone.shows("Discard this workout?")
            try await phone.tap("Discard", "Outdoor walk")
            try await phone.shows("Pause")
            person.wait(until: at("12:07"))
            try await phone.tap("End and save")
            try await phone.shows("Saved to Health: 0.00 km in 2:00.")
            #expect(try await person.health.store.workouts().map(\.duration) == [120])
        }
    }

    @Test func `a route that comes after its workout is found`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Walk")
            let watch = try await person.health.watch()
            let workout = HKWorkout(activityType: .walking, start: at("12:00"), end: at("12:30"))
            try await watch.save(workout)
            try await phone.shows("Walks and routes = 1", "Record a walk with its route")
            try await watch.addRoute(route, to: workout)
            try await phone.shows("Fastest 1 km walk, 1 May 2024 = 13:20")
        }
    }
}

extension HKHealthStore {
    func addRoute(_ points: [RoutePoint], to workout: HKWorkout) async throws {
        let builder = HKWorkoutRouteBuilder(healthStore: self, device: nil)
        try await builder.insertRouteData(points.map(CLLocation.init))
        try await builder.finishRoute(with: workout, metadata: nil)
    }
}
