import GenkiStore
import Synchronization

/// One app on a phone: a named client of the store. Every `HKHealthStore` of the app goes through it.
package final class HealthApp: Sendable {
    /// Makes the sheet that asks the person about types to share and to read.
    package typealias SheetMaker =
        @Sendable (Set<HKSampleType>, Set<HKObjectType>) -> any PermissionPrompt

    /// The app that a test plays.
    @TaskLocal package static var current: HealthApp?

    /// The running program, on the store in the default folder.
    static let process = HealthApp(
        name: ProcessInfo.processInfo.environment["GENKI_APP"].flatMap { $0.isEmpty ? nil : $0 }
            ?? ProcessInfo.processInfo.processName,
        on: Phone { try HealthStore() }
    ) { _, _ in ProcessPrompt(environment: ProcessInfo.processInfo.environment) }

    package let name: String
    let phone: Phone
    /// What recorded the samples that name no device.
    let device: Device?
    let makeSheet: SheetMaker
    /// Requests that nobody was there to answer. They count as refused in this run and stay open in the store.
    let unattended = Mutex<Set<Permission>>([])
    package let backgroundDeliveries = Mutex<[HKObjectType: HKUpdateFrequency]>([:])

    package init(
        name: String, on phone: Phone, device: Device? = nil, makeSheet: @escaping SheetMaker
    ) {
        (self.name, self.phone, self.device, self.makeSheet) = (name, phone, device, makeSheet)
    }

    func store() throws -> HealthStore {
        do { return try phone.store().client(named: name) } catch {
            throw HKError.translating(error)
        }
    }

    func read<Result: Sendable>(
        evenIfLocked: Bool = false, _ body: @Sendable (Snapshot) throws -> Result
    ) async throws
        -> Result
    {
        if !evenIfLocked { try phone.requireUnlocked() }
        do { return try await store().read(body) } catch { throw HKError.translating(error) }
    }

    func readAndWait<Result: Sendable>(_ body: @Sendable (Snapshot) throws -> Result) throws
        -> Result
    {
        do { return try store().readAndWait(body) } catch { throw HKError.translating(error) }
    }

    func write<Result: Sendable>(_ body: @Sendable (Transaction) throws -> Result) async throws
        -> Result
    {
        do { return try await store().write(body) } catch { throw HKError.translating(error) }
    }
}
