import Fixtures
import Foundation
import SystemServices
import Testing

@testable import PhoneApp

@MainActor
struct ReminderTests {
    @Test func `the evening's reminder follows the distance, and goes with the goal`() async throws
    {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("08:00"))
            let phone = try await person.beginOnPhone(choosingGoal: true)
            #expect(person.notifier.timesAsked == 0)
            #expect(person.notifier.scheduled.isEmpty)

            try await phone.openTab("Settings")
            try await phone.tap("Distance to go")
            try await person.walk(kilometers: 4, from: at("10:00"))
            let notifier = person.notifier
            try await eventually("\(notifier.scheduled)") {
                notifier.scheduled.first?.title == "2.0 km to go"
            }
            #expect(notifier.scheduled[0].date == at("18:00"))
            #expect(notifier.scheduled[0].text == "You had walked 8.0 km by 12:00.")
            #expect(notifier.scheduled[1].text == "Have you walked your 10.0 km today?")

            try await person.walk(kilometers: 2, from: at("11:00"))
            try await eventually("tomorrow's") {
                notifier.scheduled.first?.date == at("2024-05-02 18:00")
            }
        }
    }

    @Test func `the last coffee moves with each drink, and off means none`() async throws {
        try await Person.run { person in
            let phone = try await person.beginOnPhone()
            let notifier = person.notifier
            try await phone.openTab("Settings")
            try await phone.tap("Last coffee")
            try await eventually("a reminder") { !notifier.scheduled.isEmpty }
            #expect(notifier.scheduled[0].title == "Last coffee now")
            #expect(notifier.scheduled[0].text == "A small coffee fits until 18:17.")
            #expect(tokyo.clockText(notifier.scheduled[0].date) == "18:02")

            try await phone.openTab("Caffeine")
            try await phone.tap("Add Small coffee")
            try await eventually("an earlier one") {
                notifier.scheduled[0].text.hasSuffix("14:23.")
            }

            phone.host.setScenePhase(.background)
            try await eventually("a wake") { person.requestedWake == at("12:30") }
            try await phone.openTab("Settings")
            try await phone.tap("Last coffee")
            try await eventually("none") { notifier.scheduled.isEmpty }
        }
    }

    @Test func `a reminder that iOS refuses stays off`() async throws {
        try await Person.run { person in
            person.notifier.isAllowed = false
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Settings")
            try await phone.tap("Last coffee")
            try await phone.shows("Genki may not send notifications.")
            try await phone.tap("OK")
            try await phone.shows("Last coffee of the day = off")
        }
    }
}
