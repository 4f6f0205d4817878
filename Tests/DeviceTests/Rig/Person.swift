import DeviceHealth
import Fixtures
import Foundation
import GenkiStore
import HealthKit
import HealthKitTesting
import Phrasing
import SwiftUI
import Synchronization
import SystemServices
import WidgetKit

@testable import PhoneApp
@testable import WatchApp
@testable import WatchWidgets

/// Someone with an iPhone and a Watch, which share one Health, at noon on 1 May 2024 in Tokyo.
@MainActor @Observable
final class Person {
    let health: TestPhone
    let clock = TestClock(at("12:00"))
    let folder: Folder
    let phoneKeychain = FakeKeychain()
    let watchKeychain = FakeKeychain()
    let radio = FakeRadio()
    let locations = FakeLocations()
    let notifier = FakeNotifier()
    let network = Network()
    var language = Language.english
    private(set) var faceReloads = 0
    private(set) var requestedWake: Date?
    private(set) var phone: Phone?
    private(set) var watch: Watch?

    private let zone = Shared(tokyo.timeZone)
    private let ticks = Broadcast()
    private var hosts: [String: SwiftUI.Host] = [:]

    private init() throws {
        health = try TestPhone(appName: "Genki")
        folder = try Folder()
        health.setClock(to: clock.now)
    }

    static func run(_ test: @MainActor (Person) async throws -> Void) async throws {
        let person = try Person()
        defer {
            person.killPhoneApp()
            person.killWatchApp()
        }
        try await person.health.run { try await test(person) }
    }

    // MARK: - Time and place

    func wait(until moment: Date) {
        clock.now = moment
        health.setClock(to: moment)
        ticks.send()
    }

    func fly(to place: TimeZone) { zone.value = place }

    /// The phone's own record of a walk of an hour.
    func walk(kilometers: Double, from start: Date, typedIn: Bool = false) async throws {
        let metadata: Metadata = typedIn ? [MetadataKey.wasUserEntered: true] : [:]
        let source = Source(typedIn ? "Health" : "My iPhone")
        try await health.store.save([
            Sample(
                .distanceWalkingRunning, Amount(kilometers * 1000, .meter), from: start,
                to: start + 3600,
                source: source, metadata: metadata),
            Sample(
                .stepCount, Amount(kilometers * 1250, .count), from: start, to: start + 3600,
                source: source, metadata: metadata),
        ])
    }

    // MARK: - Apps

    func surroundings(of device: String, audience: Shared<Audience> = Shared(Audience()))
        -> Surroundings
    {
        var surroundings = Surroundings()
        surroundings.now = { [clock] in clock.now }
        surroundings.timeZone = { [zone] in zone.value }
        surroundings.language = language
        surroundings.adopt = { audience.value = $0 }
        surroundings.stateFolder = folder.url.appending(path: device)
        surroundings.cacheFolder = folder.url.appending(path: device + " cache")
        surroundings.sleep = { [clock, ticks] seconds in
            let end = clock.now + seconds
            for await _ in ticks.stream() where clock.now >= end { return }
            throw CancellationError()
        }
        return surroundings
    }

    func openPhoneApp() -> Screen {
        let audience = Shared(Audience())
        let services = Phone.Services(
            secrets: phoneKeychain, companion: radio.link(of: .phone), locations: locations,
            notifier: notifier, server: network,
            requestWake: { [weak self] in self?.requestedWake = $0 })
        let phone = Phone(services, in: surroundings(of: "phone", audience: audience))
        self.phone = phone
        return show(phone.content, on: "phone", to: audience)
    }

    /// From the first launch to Today, with the standard goal where Health has any days.
    func beginOnPhone(choosingGoal: Bool = false) async throws -> Screen {
        let screen = openPhoneApp()
        try await screen.tap("Continue")
        if choosingGoal { try await chooseGoal(on: screen) }
        try await screen.shows("[title] Today")
        return screen
    }

    func chooseGoal(on screen: Screen) async throws {
        try await screen.tap("Start walking")
        try await eventually("the goal") { phone?.model.apps.walk.needsGoal == false }
    }

    func openWatchApp() -> Screen {
        let audience = Shared(Audience())
        let services = Watch.Services(
            secrets: watchKeychain, companion: radio.link(of: .watch), locations: locations,
            reloadComplications: { [weak self] in self?.faceReloads += 1 })
        let watch = Watch(services, in: surroundings(of: "watch", audience: audience))
        self.watch = watch
        return show(watch.content, on: "watch", to: audience)
    }

    func killPhoneApp() {
        hosts["phone"]?.close()
        phone.take()?.model.stop()
    }

    func killWatchApp() {
        hosts["watch"]?.close()
        watch.take()?.apps.stop()
    }

    /// What a watch face will show, and from when.
    func face(
        _ widget: (Complications) -> some WidgetConfiguration,
        as family: WidgetFamily = .accessoryInline
    ) async -> [(date: Date, text: String)] {
        let complications = Complications(secrets: watchKeychain, in: surroundings(of: "face"))
        var environment = EnvironmentValues()
        environment.widgetFamily = family
        return await widget(complications).outlinedWidget.timeline().map {
            ($0.date, SwiftUI.Host($0.view, environment: environment).outline)
        }
    }

    private func show(_ view: some View, on device: String, to audience: Shared<Audience>) -> Screen
    {
        let host = SwiftUI.Host(view)
        host.aroundDrawing = { draw in Audience.$ofTask.withValue(audience.value, operation: draw) }
        hosts[device] = host
        return Screen(host: host)
    }
}

final class Shared<Value: Sendable>: Sendable {
    private let mutex: Mutex<Value>

    init(_ value: Value) { mutex = Mutex(value) }

    var value: Value {
        get { mutex.withLock { $0 } }
        set { mutex.withLock { $0 = newValue } }
    }
}
