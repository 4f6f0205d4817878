import GenkiImport
import GenkiStore
import HealthKit
import Synchronization

/// A phone for one test: an empty store in memory, and a person whose answers the test scripts.
///
/// ```swift
/// @Test(.testPhone) func `the week has seven days`() async throws {
///     try await TestPhone.current.importExport(at: export)
///     let report = StepReport()   // its plain HKHealthStore() opens this phone's store
/// }
/// ```
public final class TestPhone: Sendable {
    @TaskLocal private static var running: TestPhone?

    /// The store as the person has it: everything in it can be read, deleted and set.
    public let store: HealthStore
    private let phone: PhoneState
    private let app: HealthApp
    private let person = ScriptedPerson()
    private let clock = PhoneClock()

    /// Makes a phone whose person allows everything.
    /// - Parameter appName: The name of the app under test, which is the source of what it saves.
    public init(appName: String = "Test app") throws {
        var options = HealthStore.Options()
        options.now = { [clock] in clock.now }
        store = try HealthStore.inMemory(options: options)
        phone = PhoneState { [store] in store }
        app = HealthApp(name: appName, on: phone) { [person] share, read in
            ScriptedPrompt(person: person, share: share, read: read)
        }
    }

    /// The phone of the running test.
    public static var current: TestPhone {
        guard let running else {
            preconditionFailure("Give the test the trait .testPhone, or use TestPhone.run.")
        }
        return running
    }

    /// Runs code in which every `HKHealthStore`, old or new, is that of the app under test on this
    /// phone.
    public nonisolated(nonsending) func run<Result>(
        _ body: nonisolated(nonsending) () async throws -> Result
    )
        async rethrows -> Result
    {
        try await Self.$running.withValue(self) {
            try await HealthApp.$current.withValue(app) { try await body() }
        }
    }

    /// Fills the store from Apple's export, or from any other file that Genki imports.
    public func importExport(at file: URL) async throws {
        try await store.importFile(at: file)
    }

    /// Sets what the person does with permission sheets from now on.
    public func answerPermissionSheets(with answer: PermissionAnswer) {
        person.answer.withLock { $0 = answer }
    }

    /// The sheets that the person has been shown, oldest first.
    public var permissionSheets: [PermissionSheet] { person.sheets.withLock { $0 } }

    /// Turns off the app's reading and sharing of some types, as the person can in Settings.
    public func revokeAccess(to types: Set<HKObjectType>) async throws {
        try await store.revoke(
            Set(types.flatMap { [$0.readPermission, $0.writePermission] }), from: app.name)
    }

    /// The types for which the app has background delivery on.
    public var backgroundDeliveries: [HKObjectType: HKUpdateFrequency] {
        app.backgroundDeliveries.withLock { $0 }
    }

    /// Stops the store's clock at a date. Workout sessions take the present from it; the app's own
    /// `Date()` does not.
    public func setClock(to date: Date) { clock.setting.withLock { $0 = date } }

    /// Locks the phone. New queries fail with `errorDatabaseInaccessible`, and saving still works.
    public func lock() { phone.lock() }

    /// Unlocks the phone. Running queries catch up.
    public func unlock() async throws { try await phone.unlock() }

    /// The health store of another app, which may read and share everything.
    public func otherApp(named name: String) async throws -> HKHealthStore {
        try await trustedStore(named: name, device: nil)
    }

    /// The health store of an Apple Watch. Its samples win over those of phones and apps where they
    /// overlap.
    public func watch(named name: String = "Apple Watch") async throws -> HKHealthStore {
        try await trustedStore(
            named: name,
            device: Device(name: "Apple Watch", manufacturer: "Apple Inc.", model: "Watch"))
    }

    private func trustedStore(named name: String, device: Device?) async throws -> HKHealthStore {
        try await store.grant([.readEverything, .readRecords, .writeEverything], to: name)
        let app = HealthApp(name: name, on: phone, device: device) { share, read in
            ScriptedPrompt(person: ScriptedPerson(), share: share, read: read)
        }
        return HKHealthStore(pinnedTo: app)
    }
}
