import GenkiStore
import Synchronization

/// One app on a phone: a named client of the store. Every `HKHealthStore` of the app goes through
/// it.
package final class HealthApp: Sendable {
    /// Makes the sheet that asks the person about types to share and to read.
    package typealias PromptMaker =
        @Sendable (Set<HKSampleType>, Set<HKObjectType>) -> any PermissionPrompt

    /// The app that a test plays.
    @TaskLocal package static var current: HealthApp?

    /// The running program, on the store in the default folder.
    static let process = HealthApp(
        name: processName, on: PhoneState { try HealthStore() },
        makePrompt: { _, _ in ProcessPrompt(environment: ProcessInfo.processInfo.environment) })

    private static var processName: String {
        if let name = ProcessInfo.processInfo.environment["GENKI_APP"], !name.isEmpty {
            return name
        }
        return ProcessInfo.processInfo.processName
    }

    package let name: String
    let phone: PhoneState
    /// What recorded the samples that name no device.
    let device: Device?
    let makePrompt: PromptMaker
    /// Requests that nobody was there to answer. They count as refused in this run and stay open in
    /// the store.
    let unattendedRequests = Mutex<Set<Permission>>([])
    package let backgroundDeliveries = Mutex<[HKObjectType: HKUpdateFrequency]>([:])

    package init(
        name: String, on phone: PhoneState, device: Device? = nil, makePrompt: @escaping PromptMaker
    ) {
        self.name = name
        self.phone = phone
        self.device = device
        self.makePrompt = makePrompt
    }

    func store() throws -> HealthStore {
        do {
            return try phone.store().client(named: name)
        } catch {
            throw HKError.translating(error)
        }
    }

    func read<Result: Sendable>(
        evenIfLocked: Bool = false, _ body: @Sendable (Snapshot) throws -> Result
    ) async throws
        -> Result
    {
        if !evenIfLocked { try phone.requireUnlocked() }
        do {
            return try await store().read(body)
        } catch {
            throw HKError.translating(error)
        }
    }

    func readAndWait<Result: Sendable>(_ body: @Sendable (Snapshot) throws -> Result) throws
        -> Result
    {
        do {
            return try store().readAndWait(body)
        } catch {
            throw HKError.translating(error)
        }
    }

    func write<Result: Sendable>(_ body: @Sendable (Transaction) throws -> Result) async throws
        -> Result
    {
        do {
            return try await store().write(body)
        } catch {
            throw HKError.translating(error)
        }
    }
}
