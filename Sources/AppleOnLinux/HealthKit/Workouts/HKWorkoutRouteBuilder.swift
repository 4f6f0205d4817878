import GenkiStore
import Synchronization

/// What a route builder has been given.
struct RouteDraft: Sendable {
    /// In the order of their dates.
    var points: [RoutePoint] { inserted.sorted { $0.date < $1.date } }
    fileprivate(set) var metadata: Metadata = [:]
    fileprivate var inserted: [RoutePoint] = []
    /// After a failed insertion the route can only be finished, with what it has.
    fileprivate var hasFailed = false

    /// A workout has one route. Another joins it, unless the two are versions under one sync
    /// identifier.
    fileprivate func merge(into workout: inout Workout, route: inout [RoutePoint]) {
        let old = workout.routeMetadata
        let identifier = metadata[MetadataKey.syncIdentifier]
        let isAnotherVersion = identifier != nil && identifier == old[MetadataKey.syncIdentifier]
        if !isAnotherVersion {
            route = (route + inserted).sorted { $0.date < $1.date }
            workout.routeMetadata.update(with: metadata)
        } else if Self.syncVersion(in: metadata) > Self.syncVersion(in: old) {
            route = points
            workout.routeMetadata = metadata
        }
    }

    private static func syncVersion(in metadata: Metadata) -> Double {
        metadata[MetadataKey.syncVersion]?.number ?? 0
    }
}

public class HKSeriesBuilder: NSObject, @unchecked Sendable {
    /// Nil once the series is finished or discarded.
    fileprivate let draft = Mutex<RouteDraft?>(RouteDraft())

    fileprivate override init() {}

    public func discard() { draft.withLock { $0 = nil } }
}

public final class HKWorkoutRouteBuilder: HKSeriesBuilder, @unchecked Sendable {
    private let app: HealthApp
    private let calls: BuilderCallQueue

    init(app: HealthApp) {
        self.app = app
        calls = BuilderCallQueue(app: app)
    }

    /// The route takes the device of its workout.
    public convenience init(healthStore: HKHealthStore, device: HKDevice?) {
        self.init(app: healthStore.app)
    }

    @preconcurrency public func insertRouteData(
        _ routeData: [CLLocation], completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        calls.reportSuccess(to: completion) { [app] in
            do {
                try await app.read(evenIfLocked: true) {
                    try app.requireSharing(HKSeriesType.workoutRoute(), in: $0)
                }
                guard !routeData.isEmpty else {
                    throw HKError(.errorInvalidArgument, "The list of locations is empty.")
                }
                try self.edit { $0.inserted += routeData.map(\.point) }
            } catch {
                self.draft.withLock { $0?.hasFailed = true }
                throw error
            }
        }
    }

    @preconcurrency public func addMetadata(
        _ metadata: [String: Any], completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        let metadata = Result { try Metadata(checking: metadata) }
        calls.reportSuccess(to: completion) {
            try self.edit { try $0.metadata.update(with: metadata.get()) }
        }
    }

    @preconcurrency public func finishRoute(
        with workout: HKWorkout, metadata: [String: Any]?,
        completion: @escaping @Sendable (HKWorkoutRoute?, (any Error)?) -> Void
    ) {
        let metadata = Result { try Metadata(checking: metadata ?? [:]) }
        calls.reportResult(to: completion) { [app] in
            guard var draft = self.draft.withLock({ $0.take() }), !draft.inserted.isEmpty else {
                throw HKError(.errorInvalidArgument, "The route has no locations, or is finished.")
            }
            try draft.metadata.update(with: metadata.get())
            let route = try await app.write { [draft] transaction in
                try transaction.reviseWorkout(workout.uuid) { workout, _, route in
                    draft.merge(into: &workout, route: &route)
                }
                return HKWorkoutRoute(of: try transaction.sample(workout.uuid) ?? workout.stored)
            }
            // A locked phone saves the route, but cannot hand it back.
            try app.phone.requireUnlocked()
            return route
        }
    }

    public func insertRouteData(_ routeData: [CLLocation]) async throws {
        try await awaitCompletion { insertRouteData(routeData, completion: $0) }
    }

    public func addMetadata(_ metadata: [String: Any]) async throws {
        try await awaitCompletion { addMetadata(metadata, completion: $0) }
    }

    @discardableResult
    public func finishRoute(with workout: HKWorkout, metadata: [String: Any]?) async throws
        -> HKWorkoutRoute
    {
        let route = try await awaitCompletion {
            finishRoute(with: workout, metadata: metadata, completion: $0)
        }
        // The handler has a route wherever it has no error.
        return route!
    }

    /// The outcome of all calls so far, for a workout builder that saves the route with its
    /// workout.
    func collected() async -> RouteDraft? {
        await calls.tasks.drain()
        return draft.withLock { $0 }
    }

    private func edit(_ change: @Sendable (inout RouteDraft) throws -> Void) throws {
        try draft.withLock { draft in
            guard draft?.hasFailed == false else {
                throw HKError(
                    .errorInvalidArgument, "The route is finished, or an insertion failed.")
            }
            // In place, so that a long route is not copied at each insertion.
            try change(&draft!)
        }
    }
}
