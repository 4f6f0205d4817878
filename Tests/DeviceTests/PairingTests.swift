import Caffeine
import CaffeineStorage
import Credentials
import Fixtures
import Foundation
import GenkiStore
import HealthKit
import HealthKitTesting
import Sharing
import Testing
import Walk
import WalkStorage

@testable import PhoneApp

@MainActor
struct PairingTests {
    private func pair(_ phone: Screen, with server: HomeServer) async throws {
        phone.host.open(try #require(URL(string: try await server.code().link)))
        try await phone.tap("Pair")
        try await phone.openTab("Settings")
        try await phone.tap("Sync to your Genki")
        try await phone.shows("Last synced = 1 May 2024 12:00")
    }

    @Test func `nothing leaves before the person agrees, and then only what they chose`()
        async throws
    {
        try await Person.run { person in
            try await person.walk(kilometers: 4, from: at("08:00"))
            try await person.health.store.save(
                Sample(.bodyMass, Amount(62, .kilogram), at: at("07:00")))
            let server = try HomeServer(clock: person.clock)
            let phone = try await person.beginOnPhone(choosingGoal: true)
            let link = try #require(URL(string: try await server.code().link))
            phone.host.open(link)
            try await phone.shows(
                "Server = 127.0.0.1", "This is not encrypted.", "Everything else = off")
            try await phone.tap("Cancel")
            try await phone.shows("[title] Today")
            #expect(person.network.bodies.value.isEmpty)

            phone.host.open(link)
            try await phone.tap("Body measurements", "Pair")
            try await phone.openTab("Settings")
            try await phone.tap("Sync to your Genki")
            try await phone.shows("Last synced = 1 May 2024 12:00")
            #expect(try await server.store.sum() == 5000)
            #expect(try await server.store.samples(of: .bodyMass).isEmpty)

            person.wait(until: at("12:01"))
            try await phone.tap("Body measurements")
            try await phone.shows("Body measurements = on")
            try await server.waitUntil { try $0.samples(of: .bodyMass).count == 1 }

            try await phone.tap("Unpair")
            try await phone.shows("Stop syncing?")
            try await phone.tap("Unpair")
            try await phone.shows("Genki needs no server.")
            try await person.walk(kilometers: 1, from: at("10:00"))
            await person.phone?.wake()
            #expect(try await server.store.sum() == 5000)
        }
    }

    @Test func `new steps go by themselves, and those of a locked phone after it is unlocked`()
        async throws
    {
        try await Person.run { person in
            try await person.walk(kilometers: 1, from: at("06:00"))
            let server = try HomeServer(clock: person.clock)
            try await pair(person.beginOnPhone(choosingGoal: true), with: server)
            person.killPhoneApp()
            let phone = person.openPhoneApp()
            try await phone.shows("[title] Today")
            try await person.walk(kilometers: 1, from: at("08:00"))
            try await server.waitUntil {
                try $0.samples(of: .stepCount).count { !$0.isSummary } == 2
            }
            #expect(person.health.backgroundDeliveries[HKQuantityType(.stepCount)] == .hourly)

            await person.phone?.wake()
            person.health.lock()
            try await person.walk(kilometers: 1, from: at("10:00"))
            await person.phone?.wake()
            #expect(try await server.store.sum() == 2500)
            #expect(
                person.phone?.model.sync.problem == nil && person.phone?.model.apps.problem == nil)
            #expect(person.requestedWake == at("12:30"))
            try await person.health.unlock()
            await person.phone?.wake()
            #expect(try await server.store.sum() == 3750)
        }
    }

    @Test func `drinks, coins and settings from the server reach the phone`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let caffeine = try await CaffeineModel.loaded(from: server.store)
            let dose = try #require(try await caffeine.add(.smallCoffee, at: at("07:00")))
            try await WalkModel.loaded(from: server.store).setGoal(7000, from: nil)
            let phone = try await person.beginOnPhone()
            try await pair(phone, with: server)
            try await phone.openTab("Today")
            try await phone.shows("0.0 km of 7.0 km")
            try await phone.openTab("Caffeine")
            try await phone.shows("Small coffee, 07:00 = 96 mg")
            try await phone.tap("Delete")
            try await phone.shows("This drink was logged on your server.")
            try await phone.tap("OK", "Add Large coffee")
            try await server.waitUntil { try $0.samples(of: .dietaryCaffeine).count >= 2 }
            await person.phone?.wake()
            #expect(try await person.health.store.samples(of: .dietaryCaffeine).count == 2)
            #expect(try await server.store.sum(.dietaryCaffeine, unit: "mg") == 288)

            try await caffeine.remove(dose.id)
            await person.phone?.wake()
            #expect(
                try await person.health.store.samples(of: .dietaryCaffeine).map(\.start) == [
                    at("12:00")
                ])
        }
    }

    @Test func `a drink that a restored server has lost comes back from the phone`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code())
            try await phone.sync()
            try await server.backUp()
            try await CaffeineModel.loaded(from: server.store).add(.smallCoffee, at: at("07:00"))
            try await phone.sync()
            try await phone.sync()
            try await server.restore()
            try await phone.sync()
            #expect(try await server.store.sum(.dietaryCaffeine, unit: "mg") == 96)
            #expect(try await person.health.store.samples(of: .dietaryCaffeine).count == 1)
        }
    }

    @Test func `the phone's own drink does not come back from an export on the server`()
        async throws
    {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await PairedPhone(person, code: server.code())
            let log = phone.caffeineLog
            try await CaffeineModel(log: log) { at("12:00") }.add(.smallCoffee, at: at("07:00"))
            try await log.saveToHealth()
            let record = Record(96, "07:00", "07:00", by: "Genki").of("DietaryCaffeine", in: "mg")
            try await server.store.importing(export(on: "2024-05-01 11:00", [record]))
            try await phone.sync()
            try await phone.sync()
            #expect(try await person.health.store.samples(of: .dietaryCaffeine).count == 1)
            #expect(try await server.store.sum(.dietaryCaffeine, unit: "mg") == 96)
        }
    }

    @Test func `the phone's drink is changed only on the phone`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await person.beginOnPhone()
            try await pair(phone, with: server)
            try await phone.openTab("Caffeine")
            try await phone.tap("Add Large coffee")
            try await server.waitUntil { try $0.samples(of: .dietaryCaffeine).count == 1 }
            let caffeine = try await CaffeineModel.loaded(from: server.store)
            let drink = try #require(caffeine.curve.doses.first)
            await #expect(throws: HealthError.self) { try await caffeine.remove(drink.id) }
        }
    }

    @Test func `a paired app that Health does not know asks it again`() async throws {
        try await Person.run { person in
            try await person.health.store.save(
                Sample(.bodyMass, Amount(60, .kilogram), at: at("07:00")))
            let server = try HomeServer(clock: person.clock)
            let phone = try await person.beginOnPhone()
            person.health.answerPermissionSheets(with: .cancel)
            try await pair(phone, with: server)
            person.killPhoneApp()
            person.health.answerPermissionSheets(with: .allowAll)
            try await person.openPhoneApp().shows("[title] Today")
            try await server.waitUntil { try $0.samples(of: .bodyMass).count == 1 }
        }
    }

    @Test func `after a failure, changes in Health wait some minutes for the next try`()
        async throws
    {
        try await Person.run { person in
            try await person.walk(kilometers: 1, from: at("06:00"))
            let server = try HomeServer(clock: person.clock)
            let phone = try await person.beginOnPhone(choosingGoal: true)
            try await pair(phone, with: server)
            person.network.nextFault.value = { .requestLost }
            await person.phone?.wake()
            let tries = person.network.bodies.value.count
            try await phone.openTab("Today")
            try await person.walk(kilometers: 1, from: at("08:00"))
            try await phone.shows("2.0 km of")
            #expect(person.network.bodies.value.count == tries)

            person.network.nextFault.value = { nil }
            person.wait(until: at("12:06"))
            await person.phone?.model.apps.catchUp()
            try await server.waitUntil {
                try $0.samples(of: .stepCount).count { !$0.isSummary } == 2
            }
        }
    }

    @Test func `a wake ends when iOS says so`() async throws {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            try await pair(person.beginOnPhone(), with: server)
            await person.phone?.wake()
            let (requests, listener) = AsyncStream<Void>.makeStream()
            person.network.nextFault.value = {
                listener.yield()
                for await _ in AsyncStream<Void>(unfolding: { await Task.yield() }) {}
                throw CancellationError()
            }
            let wake = Task { await person.phone?.wake() }
            for await _ in requests { break }
            person.network.nextFault.value = { .requestLost }
            wake.cancel()
            await wake.value
            #expect(person.phone?.model.sync.sentSoFar == nil)
            withExtendedLifetime(server) {}
        }
    }

    @Test func `a failed pairing can be tried again, and a revoked token is explained`()
        async throws
    {
        try await Person.run { person in
            let server = try HomeServer(clock: person.clock)
            let phone = try await person.beginOnPhone()
            try await phone.openTab("Settings")
            try await phone.tap("Sync to your Genki")
            try await phone.type("hello", into: "Pairing code")
            try await phone.tap("Continue")
            try await phone.shows("That is not a pairing code.")
            try await phone.tap("OK")

            person.network.nextFault.value = { .requestLost }
            try await phone.type(try await server.code().link, into: "Pairing code")
            try await phone.tap("Continue", "Pair")
            try await phone.shows("127.0.0.1 cannot be reached.")
            person.network.nextFault.value = { nil }
            try await phone.tap("Pair")
            try await phone.shows("Last synced = 1 May 2024 12:00")

            try await server.store.write { try $0.revokeToken(named: "iPhone") }
            try await phone.tap("Sync now")
            try await phone.shows("Your server no longer knows this phone. Pair again.")
        }
    }

    @Test func `the code's hash goes with every request`() async throws {
        try await Person.run { person in
            let hash = String(repeating: "ab", count: 32)
            let code = try PairingCode(
                link: "genki://pair?server=https://127.0.0.1:1&token=t&certificate=\(hash)")
            person.network.nextFault.value = { throw URLError(.serverCertificateUntrusted) }
            let phone = try await PairedPhone(person, code: code)
            let error = await #expect(throws: HealthError.self) { try await phone.sync() }
            #expect(
                error?.description
                    == "The certificate of 127.0.0.1 is not the one to trust. Pair again.")
            #expect(person.network.pinnedHashes.value == [hash])
        }
    }

    @Test(arguments: [
        "https://pair?server=http://a&token=t", "genki://pair?server=file:///etc&token=t",
        "genki://pair?server=http://a", "genki://pair?server=http://me@a&token=t",
        "genki://pair?server=http://a&token=t%0D%0AX:1",
        "genki://pair?server=https://a&token=t&certificate=ab",
        "genki://pair?server=http://a&token=t&certificate=" + String(repeating: "a", count: 64),
    ])
    func `a link that is no pairing code is refused`(link: String) {
        #expect(throws: HealthError.self) { try PairingCode(link: link) }
    }
}

extension HomeServer {
    func waitUntil(_ condition: @escaping @Sendable (Snapshot) throws -> Bool) async throws {
        var commits = store.commits().makeAsyncIterator()
        while try await !store.read(condition) {
            await commits.next(isolation: #isolation)
        }
    }
}
