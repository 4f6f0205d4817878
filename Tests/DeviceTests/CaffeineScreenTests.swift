import Fixtures
import Foundation
import GenkiStore
import HealthKit
import HealthKitTesting
import Testing

@testable import PhoneApp

@MainActor
struct CaffeineScreenTests {
    @Test func `a drink from the Watch is on the phone and on the complication`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Caffeine")
            try await phone.shows("0 mg, in your body", "No drinks yet.")

            let watch = person.openWatchApp()
            try await watch.tap("Caffeine", "Add a drink", "Add Double espresso")
            try await watch.shows(
                "128 mg, in your body", "1.3, cups today", "Double espresso, 12:00 = 128 mg")
            try await phone.shows("128 mg, in your body", "Double espresso, 12:00 = 128 mg")

            let face = await person.face(\.caffeine)
            #expect(face.first?.text == "128 mg, 1.3 cups")
            #expect(face.first { $0.date == at("17:00") }?.text == "64 mg, 1.3 cups")
            #expect(face.last?.text == "24 mg, 0.0 cups")

            try await phone.tap("Delete")
            try await watch.shows("No drinks yet.")
            #expect(await person.face(\.caffeine).first?.text == "0 mg, 0.0 cups")
        }
    }

    @Test func `a deletion that Health refuses is told, and stops nothing else`() async throws {
        try await Person.run { person in
            try await person.walk(kilometers: 1, from: at("06:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            try await phone.openTab("Caffeine")
            var drink = Sample(
                .dietaryCaffeine, Amount(80, .milligram), at: at("11:00"),
                source: Source("Genki"))
            drink.metadata = [
                HKMetadataKeySyncIdentifier: .text(UUID().text), HKMetadataKeySyncVersion: 1,
            ]
            try await person.health.store.save(drink)
            try await phone.tap("Delete")
            try await phone.shows("No drinks yet.")

            try await person.walk(kilometers: 3, from: at("08:00"))
            try await phone.openTab("Today")
            try await phone.shows("4.0 km of", "Remove it there too.")
            try await person.health.store.delete([drink.id])
            try await phone.lacks("Remove it there too.")
        }
    }

    @Test func `other apps' drinks come and go, and are theirs to remove`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Caffeine")
            let other = try await person.health.otherApp(named: "Café")
            let drink = HKQuantitySample(
                type: HKQuantityType(.dietaryCaffeine),
                quantity: HKQuantity(unit: .gram(), doubleValue: 0.2),
                start: at("07:00"), end: at("07:00"))
            try await other.save(drink)
            try await phone.shows("100 mg, in your body", "Caffeine, 07:00 · Café = 200 mg")
            #expect(!phone.outline.contains("Delete"))
            try await other.delete(drink)
            try await phone.shows("0 mg, in your body", "No drinks yet.")
        }
    }

    @Test func `any amount can be logged for an earlier time, and falls with the clock`()
        async throws
    {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Caffeine")
            try await phone.tap("Another drink")
            try await phone.set("When", to: at("13:00"))
            try await phone.tap("Add")
            try await phone.shows("a time that is still to come")
            try await phone.tap("OK")
            try await phone.set("When", to: at("07:00"))
            try await phone.step("96 mg", by: 20)
            try await phone.tap("Add")
            try await phone.shows("98 mg, in your body", "Level = 21 mg left at bedtime, 23:00.")
            person.wait(until: at("17:00"))
            try await phone.shows("49 mg, in your body")
        }
    }

    @Test func `drinks that were logged while Health was refused reach it later, once`()
        async throws
    {
        try await Person.run { person in
            person.health.answerPermissionSheets(with: .denyAll)
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Caffeine")
            try await phone.tap("Add Small coffee")
            try await phone.shows("96 mg, in your body")
            let waiting = try Data(
                contentsOf: person.folder.url.appending(path: "phone/caffeine.json"))

            try await person.health.store.grant([.readEverything, .writeEverything], to: "Genki")
            await person.phone?.wake()
            // As if the app had been killed between saving the drink and noting that.
            person.killPhoneApp()
            try waiting.write(to: person.folder.url.appending(path: "phone/caffeine.json"))
            _ = person.openPhoneApp()
            await person.phone?.wake()
            let drinks = try await person.health.store.samples(of: .dietaryCaffeine)
            #expect(drinks.map { $0.metadata["HKFoodType"] } == ["Small coffee"])
            #expect(person.phone?.model.apps.caffeine.milligrams == 96)
        }
    }

    @Test func `bedtime, target and half-life change the advice`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Settings")
            try await phone.set("Bedtime", to: at("2001-01-01 22:00", in: .utc))
            try await phone.step("50 mg", by: -5)
            try await phone.step("5, Half-life", by: -2)
            try await phone.shows("T22:00:00Z", "25 mg", "4, Half-life")
            try await phone.openTab("Caffeine")
            try await phone.shows("A small coffee fits until 14:14.")
        }
    }
}
