import Fixtures
import Foundation
import GenkiStore
import HealthKit
import HealthKitTesting
import Testing

@testable import PhoneApp

@MainActor
struct FirstDayTests {
    @Test func `from the first launch to a redeemed reward`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("08:00"))
            let phone = person.openPhoneApp()
            try await phone.shows("Welcome to Genki")
            #expect(person.health.permissionSheets.isEmpty)

            try await phone.tap("Continue")
            try await phone.shows("Choose your daily goal", "Your usual day is 4.0 km.")
            try await phone.tap("Start walking")
            try await phone.shows(
                "Daily goal = 4.0 km of 10.0 km", "6.0 km to go.", "Wed, 1 May 2024 = 5,000")

            try await person.walk(kilometers: 6, from: at("10:00"))
            try await phone.shows("[sheet]", "Goal reached", "Today = 10.0 km")
            try await phone.tap("OK")
            try await phone.shows("You earned 10 coins")
            try await phone.tap("OK")
            try await phone.shows("Today's strength menu", "Push-ups = 20")
            try await phone.tap("Not now")
            try await phone.shows(
                "You reached your goal.", "Coins = 10", "Wed, 1 May 2024 = 12,500")

            try await phone.openTab("Walk")
            try await phone.tap("Rewards")
            try await phone.type("Cake", into: "A reward")
            try await phone.step("100 coins", by: -9)
            try await phone.tap("Add", "Cake")
            try await phone.shows("Redeem Cake?", "It costs 10 coins.")
            try await phone.tap("Redeem")
            try await phone.shows("Coins = 0", "Cake, 1 May 2024 = -10")
        }
    }

    @Test func `each part asks Health for its own types when it is first opened`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("08:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            let walking: Set<HKObjectType> = [
                HKQuantityType(.stepCount), HKQuantityType(.distanceWalkingRunning),
            ]
            #expect(person.health.permissionSheets.map(\.read) == [walking])
            #expect(person.health.permissionSheets.map(\.share) == [[]])

            try await person.health.store.save(
                Sample(
                    .dietaryCaffeine, Amount(50, .milligram), at: at("11:00"),
                    source: Source("Café")))
            try await phone.openTab("Caffeine")
            try await phone.shows("Café")
            #expect(person.health.permissionSheets.count == 2)
            #expect(
                person.health.permissionSheets.last?.share == [HKQuantityType(.dietaryCaffeine)])
        }
    }

    @Test(arguments: [PermissionAnswer.denyAll, .cancel])
    func `the app works where Health is refused`(answer: PermissionAnswer) async throws {
        try await Person.run { person in
            person.health.answerPermissionSheets(with: answer)
            try await person.walk(kilometers: 4, from: at("08:00"))
            var phone = try await person.beginOnPhone()
            try await phone.shows("0.0 km of 10.0 km", "Health shows Genki no steps yet.")
            try await phone.tap("Record a workout", "Outdoor walk")
            try await phone.shows("Genki may not save workouts.")
            try await phone.tap("OK")
            try await phone.openTab("Caffeine")
            try await phone.tap("Add Small coffee")
            try await phone.shows("96 mg, in your body")

            person.killPhoneApp()
            phone = person.openPhoneApp()
            try await phone.openTab("Caffeine")
            try await phone.shows("Small coffee, 12:00 = 96 mg")
            #expect(try await person.health.store.samples(of: .dietaryCaffeine).isEmpty)
        }
    }

    @Test func `the menu goes set by set, pays, and is a workout in Health`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 11, from: at("08:00"))
            let phone = person.openPhoneApp()
            try await phone.tap("Continue", "Start walking")
            try await phone.shows("Goal reached")
            try await phone.swipeSheetAway()
            try await phone.shows("You earned")
            try await phone.tap("OK", "Set by set")
            for number in 1...8 {
                try await phone.shows("Set \(number) of 8")
                try await phone.tap("Done")
            }
            try await phone.shows("You earned 5 coins")
            let workouts = try await person.health.store.workouts()
            #expect(workouts.map(\.activity) == [.functionalStrengthTraining])
        }
    }

    @Test func `the menu's counts and exercises can be changed`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Walk")
            try await phone.tap("Strength menu = Locked")
            try await phone.step("Squats", by: 5)
            try await phone.type("Lunges", into: "Name of the exercise")
            try await phone.tap("Add the exercise")
            try await phone.shows(
                "Walking today's goal unlocks it.", "Squats = 25", "[stepper] Lunges")
            try await phone.tap("Delete")
            try await phone.lacks("Lunges")
        }
    }

    @Test func `typed distance fills the ring and earns nothing`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("08:00"))
            try await person.walk(kilometers: 7, from: at("10:00"), typedIn: true)
            let phone = try await person.beginOnPhone(choosingGoal: true)
            try await phone.shows("11.0 km of 10.0 km", "Coins = 0")
            #expect(person.phone?.model.apps.walk.history[mayDay].typedDistance == 7000)
        }
    }

    @Test func `years of history bring totals, a stride, badges and the gift`() async throws {
        try await Person.run { person in
            for day in [mayDay - 800, mayDay - 40, mayDay - 39, mayDay - 38] {
                try await person.walk(kilometers: 15, from: tokyo.start(of: day) + 3600)
            }
            let phone = person.openPhoneApp()
            try await phone.tap("Continue", "Start walking")
            try await phone.shows("Welcome gift = +105")
            try await phone.tap("OK")
            try await phone.openTab("Walk")
            try await phone.shows(
                "This year = 45.0 km", "Lifetime distance = 60.0 km", "= 3 days", "= 80 cm")
            try await phone.tap("Badges")
            try await phone.shows(
                "Daily goal = × 4", "3-day streak = × 1", "100 km in all, 40.0 km farther")
        }
    }

    @Test func `distances are in miles where Health shows miles`() async throws {
        try await Person.run { person in
            try await person.health.store.setPreferredUnit("mi", for: .distanceWalkingRunning)
            try await person.walk(kilometers: 4.828, from: at("08:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            try await phone.openTab("Walk")
            try await phone.shows("This year = 3.0 mi")
            try await phone.openTab("Today")
            try await phone.shows("3.0 mi")
            #expect(!phone.outline.contains(" km"))
        }
    }

    @Test func `a change to an old day shows on the next`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 3, from: at("2024-01-10 08:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            try await person.walk(kilometers: 2, from: at("2024-01-11 08:00"))
            person.wait(until: at("2024-05-02 07:00"))
            phone.host.setScenePhase(.background)
            try await phone.openTab("Walk")
            phone.host.setScenePhase(.active)
            try await phone.shows("Lifetime distance = 5.0 km")
        }
    }

    @Test func `a flight does not count past days anew`() async throws {
        try await Person.run { person in
            // In New York these two would be one day of 12 km.
            try await person.walk(kilometers: 6, from: at("2024-04-30 20:00"))
            try await person.walk(kilometers: 6, from: at("08:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            person.fly(to: newYork.timeZone)
            person.wait(until: at("13:00"))
            await person.phone?.wake()
            try await person.walk(kilometers: 3, from: at("2024-05-01 20:00", in: newYork))
            try await person.walk(kilometers: 2, from: at("2024-05-02 20:00", in: newYork))
            person.wait(until: at("2024-05-02 22:00", in: newYork))
            try await phone.shows(
                "2.0 km of 10.0 km", "30 Apr 2024 = 7,500", "1 May 2024 = 11,250", "Coins = 0")
        }
    }

    @Test func `a damaged file is named, and is not written over`() async throws {
        try await Person.run { person in
            let file = person.folder.url.appending(path: "phone/walk.json")
            try file.replaceContents(with: Data("{\"ledger\": [".utf8))
            let phone = person.openPhoneApp()
            try await phone.tap("Continue")
            try await phone.shows("walk.json is damaged.")
            #expect(try String(contentsOf: file, encoding: .utf8) == "{\"ledger\": [")
        }
    }

    @Test func `the app speaks Japanese`() async throws {
        try await Person.run { person in
            person.language = .japanese
            try await person.walk(kilometers: 4, from: at("08:00"))
            let phone = person.openPhoneApp()
            try await phone.tap("続ける")
            try await phone.shows("[sheet]", "4.0 km")
            try await phone.swipeSheetAway()
            try await phone.shows("[title] 今日", "2024年5月1日（水） = 5,000")
        }
    }
}
