import Synchronization

public let HKObjectQueryNoLimit = 0

public class HKQuery: NSObject, @unchecked Sendable {
    private enum Phase {
        case new
        case running(Task<Void, Never>)
        case stopped
    }

    public let objectType: HKObjectType?
    public let predicate: NSPredicate?
    private let phase = Mutex(Phase.new)

    init(objectType: HKObjectType?, predicate: NSPredicate?) {
        self.objectType = objectType
        self.predicate = predicate
    }

    /// A query of several types has no type or predicate of its own.
    init(describedBy descriptors: [HKQueryDescriptor]) {
        let only = descriptors.count == 1 ? descriptors.first : nil
        objectType = only?.sampleType
        predicate = only?.predicate
    }

    var isRunning: Bool {
        phase.withLock { phase in
            guard case .running = phase else { return false }
            return true
        }
    }

    public var sampleType: HKSampleType? { objectType as? HKSampleType }

    /// Asks the store and calls the handlers. Each kind of query has its own.
    func run(in app: HealthApp) async { preconditionFailure("\(Self.self) is abstract.") }

    /// A handler that comes late would miss updates, or get them only by luck.
    func requireNotExecuted() {
        phase.withLock { phase in
            guard case .new = phase else {
                preconditionFailure("Set a query's handlers before executing it.")
            }
        }
    }

    func start(in app: HealthApp) {
        phase.withLock { phase in
            guard case .new = phase else {
                preconditionFailure("A query can be executed only once.")
            }
            phase = .running(Task.detached { await self.run(in: app) })
        }
    }

    func stop() {
        phase.withLock { phase in
            guard case .running(let task) = phase else { return }
            task.cancel()
            phase = .stopped
        }
    }

    /// Calls a handler unless the query has been stopped, and waits for it, so that one query's
    /// calls never overlap.
    func deliver(in app: HealthApp, _ handler: @escaping @Sendable () -> Void) async {
        await app.runHandler {
            if self.isRunning { handler() }
        }
    }

    /// Delivers the first answer and then, where there is a handler for them, each update. An error
    /// ends the query.
    func deliver<Answer: Sendable>(
        _ storeQuery: some StoreQuery<Answer>, in app: HealthApp,
        to first: @escaping Completion<Answer>,
        updates: Completion<Answer>? = nil
    ) async {
        var handler = first
        do {
            for try await answer in app.answers(to: storeQuery, as: { $0 }) {
                await deliver(in: app) { [handler] in handler(answer, nil) }
                guard let updates else { return }
                handler = updates
            }
        } catch {
            await deliver(in: app) { [handler] in handler(nil, error) }
        }
    }
}

public final class HKQueryDescriptor: NSObject, @unchecked Sendable {
    public let sampleType: HKSampleType
    public let predicate: NSPredicate?

    public init(sampleType: HKSampleType, predicate: NSPredicate?) {
        self.sampleType = sampleType
        self.predicate = predicate
    }
}
