import GenkiStore
import Synchronization

public class HKSeriesBuilder: NSObject, @unchecked Sendable {
    /// Nil once the series is finished or discarded.
    fileprivate let points = Mutex<[RoutePoint]?>([])

    fileprivate override init() {}

    public func discard() { points.withLock { $0 = nil } }
}

public final class HKWorkoutRouteBuilder: HKSeriesBuilder, @unchecked Sendable {
    private let app: HealthApp
    private let steps: StepQueue

    init(app: HealthApp) { (self.app, steps) = (app, StepQueue(app: app)) }

    /// The route takes the device of its workout.
    public convenience init(healthStore: HKHealthStore, device: HKDevice?) { self.init(app: healthStore.app) }

    @preconcurrency public func insertRouteData(
        _ routeData: [CLLocation], completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        steps.confirm(completion) { [app] in
            try await app.read(evenIfLocked: true) { try app.requireSharing(HKSeriesType.workoutRoute(), in: $0) }
            guard !routeData.isEmpty else { throw HKError(.errorInvalidArgument, "The list of locations is empty.") }
            guard self.points.withLock({ $0?.append(contentsOf: routeData.map(\.point)) }) != nil else {
                throw HKError(.errorInvalidArgument, "The route is finished.")
            }
        }
    }

    /// The store has no place for a route's metadata, and does not keep it.
    @preconcurrency public func finishRoute(
        with workout: HKWorkout, metadata: [String: Any]?,
        completion: @escaping @Sendable (HKWorkoutRoute?, (any Error)?) -> Void
    ) {
        steps.answer(completion) { [app] in
            let points = self.sortedPoints
            self.discard()
            guard !points.isEmpty else {
                throw HKError(.errorInvalidArgument, "The route has no locations, or is finished.")
            }
            let route = try await app.write { transaction in
                try transaction.extendWorkout(workout.uuid, route: points)
                return HKWorkoutRoute(of: try transaction.sample(workout.uuid) ?? workout.stored)
            }
            // A locked phone saves the route, but cannot hand it back.
            try app.phone.requireUnlocked()
            return route
        }
    }

    public func insertRouteData(_ routeData: [CLLocation]) async throws {
        _ = try await awaiting { insertRouteData(routeData, completion: $0) }
    }

    @discardableResult
    public func finishRoute(with workout: HKWorkout, metadata: [String: Any]?) async throws -> HKWorkoutRoute {
        try await awaiting { finishRoute(with: workout, metadata: metadata, completion: $0) }!
    }

    /// The points of all insertions so far, for a workout builder that saves them with its workout.
    func collectedPoints() async -> [RoutePoint] {
        await steps.drain()
        return sortedPoints
    }

    private var sortedPoints: [RoutePoint] { points.withLock { $0 ?? [] }.sorted { $0.date < $1.date } }
}
