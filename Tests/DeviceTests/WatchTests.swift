import Fixtures
import Foundation
import GenkiStore
import HealthKit
import HealthKitTesting
import Testing
import Walk

@testable import PhoneApp
@testable import WatchApp

@MainActor
struct WatchTests {
    @Test func `a workout shows distance, pace and heart rate, pauses, and is saved`() async throws
    {
        try await Person.run { person in
            let watch = person.openWatchApp()
            try await watch.tap("Record a workout", "Outdoor run")
            try await watch.shows("Pause")
            try await person.locations.report(straightWalk(from: at("12:00"), seconds: 600))
            person.wait(until: at("12:10"))
            try await person.health.store.save([
                Sample(
                    .distanceWalkingRunning, Amount(2000, .meter), from: at("12:00"),
                    to: at("12:10")),
                Sample(
                    type: .heartRate, quantity: Quantity(151, "count/min"), from: at("12:09"),
                    to: at("12:09")),
            ])
            try await watch.shows("Distance = 2.00 km", "Pace = 5:00/km", "Heart rate = 151/min")

            try await watch.tap("Pause")
            try await watch.shows("Resume")
            person.wait(until: at("12:15"))
            try await watch.tap("Resume")
            try await watch.shows("Pause")
            person.wait(until: at("12:17"))
            try await watch.tap("End and save")
            try await watch.shows("Saved to Health: 2.00 km in 12:00.")
            let workout = try #require(try await person.health.store.workouts().first)
            #expect(workout.activity == .running)
            #expect(workout.duration == 720)
            #expect(workout.routePointCount > 0)
        }
    }

    @Test func `a workout that another app ends is saved all the same`() async throws {
        try await Person.run { person in
            let watch = person.openWatchApp()
            try await watch.tap("Record a workout", "Outdoor walk")
            try await watch.shows("Pause")
            person.wait(until: at("12:10"))
            let other = try HKWorkoutSession(
                healthStore: try await person.health.otherApp(named: "Other"),
                configuration: HKWorkoutConfiguration())
            other.startActivity(with: at("12:10"))
            try await watch.shows("Saved to Health: 0.00 km in 10:00.")
        }
    }

    @Test func `coins and settings follow after a time apart, and a goal is paid once`()
        async throws
    {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("08:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            let model = try #require(person.phone?.model.apps.walk)
            try await model.add(Reward("Cake", coins: 10))
            let watch = person.openWatchApp()
            try await watch.tap("Daily goal")
            try await watch.shows("Cake", "6.0 km to go.")

            person.radio.setInRange(false)
            try await person.walk(kilometers: 7, from: at("10:00"))
            try await watch.tap("Cake")
            try await watch.tap("Redeem")
            try await watch.step("10.0 km", by: -4)
            try await watch.shows("Coins = 0", "8.0 km, Daily goal")
            try await phone.shows("Goal reached")
            try await phone.tap("OK")
            try await phone.shows("You earned 10 coins")
            try await phone.tap("OK", "Not now")
            try await model.add(Reward("Shoes", coins: 900))
            try await phone.shows("Coins = 10", "11.0 km of 10.0 km")

            person.radio.setInRange(true)
            try await phone.shows("Coins = 0", "11.0 km of 8.0 km")
            try await watch.shows("Coins = 0", "Shoes")
            #expect(model.record.ledger.entries.map(\.coins) == [10, -10])
            // The two do not answer each other for ever.
            await person.watch?.wake()
            await person.phone?.wake()
            #expect(person.radio.messageCount < 25)
        }
    }

    @Test func `a Watch that is woken for a message has taken it before it sleeps`() async throws {
        try await Person.run { person in
            _ = try await person.beginOnPhone()
            try await person.openWatchApp().shows("0.0 km of 10.0 km")
            person.radio.setInRange(false)
            try await person.phone?.model.apps.walk.setGoal(6000, from: nil)
            await person.phone?.wake()
            await person.watch?.wake()
            #expect(await person.face(\.goal).first?.text.contains("6.0 km") == true)
        }
    }

    @Test func `a few metres do not reload the complications`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 1, from: at("06:00"))
            try await person.openWatchApp().shows("1.0 km of")
            await person.watch?.wake()
            let reloads = person.faceReloads
            try await person.walk(kilometers: 0.02, from: at("08:00"))
            await person.watch?.wake()
            #expect(person.faceReloads == reloads)
        }
    }

    @Test func `a workout asks to read routes, without which Health saves none`() async throws {
        try await Person.run { person in
            let watch = person.openWatchApp()
            try await watch.tap("Record a workout", "Outdoor run")
            try await watch.shows("Pause")
            let read = person.health.permissionSheets.flatMap(\.read)
            #expect(read.contains(HKSeriesType.workoutRoute()) && read.contains(.workoutType()))
        }
    }

    @Test func `a Watch app that is installed anew gets everything`() async throws {
        try await Person.run { person in
            _ = try await person.beginOnPhone()
            try await person.phone?.model.apps.walk.setGoal(6000, from: nil)
            try await person.openWatchApp().shows("0.0 km of 6.0 km")
            person.killWatchApp()
            try FileManager.default.removeItem(at: person.folder.url.appending(path: "watch"))
            try await person.openWatchApp().shows("0.0 km of 6.0 km")
        }
    }

    @Test func `the goal's complication has the phone's goal and Health's distance`() async throws {
        try await Person.run { person in
            #expect(await person.face(\.goal).first?.text == "0.0 km of 10.0 km")
            try await person.walk(kilometers: 3, from: at("08:00"))
            _ = try await person.beginOnPhone(choosingGoal: true)
            try await person.phone?.model.apps.walk.setGoal(8000, from: nil)
            try await person.openWatchApp().shows("3.0 km of 8.0 km")
            await person.watch?.wake()
            let reloads = person.faceReloads
            await person.watch?.wake()
            #expect(reloads > 0 && person.faceReloads == reloads)

            person.killWatchApp()
            try await person.walk(kilometers: 1, from: at("10:00"))
            let face = await person.face(\.goal, as: .accessoryCircular)
            #expect(face.map(\.date) == [at("12:00"), at("2024-05-02 00:00")])
            #expect(face[0].text == "[gauge 50%] Daily goal = 4.0 km of 8.0 km")
            #expect(face[1].text == "[gauge 0%] Daily goal = 0.0 km of 8.0 km")

            person.health.lock()
            let locked = await person.face(\.goal, as: .accessoryRectangular)
            #expect(locked[0].text == "[gauge 38%] Daily goal = 3.0 km of 8.0 km")
        }
    }
}
