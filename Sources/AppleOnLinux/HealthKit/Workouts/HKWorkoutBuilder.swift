import GenkiStore
import Synchronization

public class HKWorkoutBuilder: NSObject, @unchecked Sendable {
    private struct Draft: Sendable {
        var start: Date?
        var end: Date?
        var samples: [HKSample] = []
        /// Those of the samples that others saved. The app needs no permission to share them.
        var collected: Set<UUID> = []
        var events: [HKWorkoutEvent] = []
        var metadata: Metadata
        var route: HKWorkoutRouteBuilder?
        var isClosed = false

        var figures: [Workout.Figures] { .init(of: samples.map(\.stored)) }
    }

    public let workoutConfiguration: HKWorkoutConfiguration
    public let device: HKDevice?
    let app: HealthApp
    private let activityType: HKWorkoutActivityType
    private let draft: Mutex<Draft>
    private let steps: StepQueue

    public convenience init(
        healthStore: HKHealthStore, configuration: HKWorkoutConfiguration, device: HKDevice?
    ) {
        self.init(
            steps: StepQueue(app: healthStore.app), configuration: configuration, device: device)
    }

    init(steps: StepQueue, configuration: HKWorkoutConfiguration, device: HKDevice?) {
        (workoutConfiguration, activityType, self.device) = (
            configuration, configuration.activityType, device
        )
        (app, self.steps) = (steps.app, steps)
        draft = Mutex(Draft(metadata: Metadata(objects: configuration.metadata)))
    }

    public var startDate: Date? { draft.withLock { $0.start } }
    public var endDate: Date? { draft.withLock { $0.end } }
    public var metadata: [String: Any] { draft.withLock { $0.metadata }.objects ?? [:] }
    public var workoutEvents: [HKWorkoutEvent] { draft.withLock { $0.events } }

    public var allStatistics: [HKQuantityType: HKStatistics] {
        let draft = draft.withLock { $0 }
        guard let start = draft.start, let end = draft.end ?? draft.samples.map(\.endDate).max()
        else { return [:] }
        return draft.figures.byType(from: start, to: end, samples: draft.samples.map(\.stored))
    }

    public func statistics(for quantityType: HKQuantityType) -> HKStatistics? {
        allStatistics[quantityType]
    }

    public func elapsedTime(at date: Date) -> TimeInterval {
        let draft = draft.withLock { $0 }
        return draft.start.map {
            draft.events.activeTime(from: $0, to: min(date, draft.end ?? date))
        } ?? 0
    }

    public func seriesBuilder(for seriesType: HKSeriesType) -> HKSeriesBuilder? {
        guard seriesType == .workoutRoute() else { return nil }
        return draft.withLock { draft in
            draft.route = draft.route ?? HKWorkoutRouteBuilder(app: app)
            return draft.route
        }
    }

    @preconcurrency public func beginCollection(
        withStart startDate: Date, completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        steps.confirm(completion) {
            try self.draft.withLock { draft in
                guard draft.start == nil, !draft.isClosed else {
                    throw HKError(.errorInvalidArgument, "The workout has already begun.")
                }
                draft.start = startDate
            }
        }
    }

    @preconcurrency public func add(
        _ samples: [HKSample], completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        steps.confirm(completion) {
            try self.edit { _, start in
                guard samples.allSatisfy({ $0.startDate >= start }) else {
                    throw HKError(.errorInvalidArgument, "A sample starts before the workout.")
                }
            }
            try await self.app.saveIfNew(samples)
            try self.edit { draft, _ in draft.samples += Set(samples).subtracting(draft.samples) }
            self.didAdd(samples)
        }
    }

    @preconcurrency public func addWorkoutEvents(
        _ workoutEvents: [HKWorkoutEvent],
        completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        steps.confirm(completion) { try self.record(workoutEvents) }
    }

    @preconcurrency public func addMetadata(
        _ metadata: [String: Any], completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        let metadata = Result { try Metadata(checking: metadata) }
        steps.confirm(completion) {
            try self.edit { draft, _ in draft.metadata.merge(try metadata.get()) { $1 } }
        }
    }

    @preconcurrency public func endCollection(
        withEnd endDate: Date, completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        steps.confirm(completion) {
            try await self.catchUp()
            try self.edit { draft, start in
                guard endDate >= start else {
                    throw HKError(.errorInvalidArgument, "The workout ends before it starts.")
                }
                draft.end = endDate
            }
        }
    }

    /// On a locked phone the workout is saved, and the handler gets neither it nor an error.
    @preconcurrency public func finishWorkout(
        completion: @escaping @Sendable (HKWorkout?, (any Error)?) -> Void
    ) {
        steps.answer({ completion($0 ?? nil, $1) }, with: { try await self.finish() })
    }

    /// Samples that were added stay in the store.
    public func discardWorkout() {
        draft.withLock { draft in
            draft.isClosed = true
            draft.route?.discard()
        }
    }

    var isCollecting: Bool { draft.withLock { $0.start != nil && $0.end == nil && !$0.isClosed } }

    // Where a live builder joins in.
    func catchUp() async throws {}
    func didAdd(_ samples: [HKSample]) {}
    func didAddEvent() {}

    func record(_ events: [HKWorkoutEvent]) throws {
        try edit { draft, start in
            guard events.lie(within: start...(draft.end ?? .distantFuture)) else {
                throw HKError(.errorInvalidArgument, "An event lies outside the workout.")
            }
            draft.events += events
        }
        for _ in events { didAddEvent() }
    }

    /// Takes in samples that are in the store already, but for those that it has or that start too early.
    func collect(_ samples: [HKSample]) throws {
        let new = try edit { draft, start in
            let known = Set(draft.samples)
            let new = samples.filter { $0.startDate >= start && !known.contains($0) }
            draft.samples += new
            draft.collected.formUnion(new.map(\.uuid))
            return new
        }
        if !new.isEmpty { didAdd(new) }
    }

    private func finish() async throws -> HKWorkout? {
        let (draft, start) = try edit { ($0, $1) }
        guard let end = draft.end else {
            throw HKError(.errorInvalidArgument, "Collection has not ended.")
        }
        guard draft.events.lie(within: start...end) else {
            throw HKError(.errorInvalidArgument, "An event ends after the workout.")
        }
        let (figures, route) = (draft.figures, await draft.route?.collected())
        var workout = Workout(
            activityType, energy: figures.total(in: "kcal") { $0 == .activeEnergyBurned },
            distance: figures.total(in: "m") { $0.name.hasPrefix("distance") })
        (workout.events, workout.statistics) = (draft.events.map(\.stored), figures)
        workout.duration = draft.events.activeTime(from: start, to: end)
        workout.routeMetadata = route?.metadata ?? [:]
        var sample = Sample(
            workout, from: start, to: end, route: route?.points ?? [],
            samples: draft.samples.map(\.stored),
            source: Source(app.name), device: device?.stored, metadata: draft.metadata)
        sample.members.removeAll { draft.collected.contains($0.id) }
        let finished = HKWorkout(sample)
        try await app.save([finished])
        discardWorkout()
        return app.phone.isLocked ? nil : finished
    }

    private func edit<Result: Sendable>(
        _ change: @Sendable (inout Draft, _ start: Date) throws -> Result
    ) throws
        -> Result
    {
        try draft.withLock { draft in
            guard let start = draft.start, !draft.isClosed else {
                throw HKError(
                    .errorInvalidArgument,
                    draft.isClosed ? "The builder is finished." : "Collection has not begun.")
            }
            return try change(&draft, start)
        }
    }
}

extension HKWorkoutBuilder {
    public func beginCollection(at startDate: Date) async throws {
        _ = try await awaiting { beginCollection(withStart: startDate, completion: $0) }
    }
    public func addSamples(_ samples: [HKSample]) async throws {
        _ = try await awaiting { add(samples, completion: $0) }
    }
    public func addWorkoutEvents(_ workoutEvents: [HKWorkoutEvent]) async throws {
        _ = try await awaiting { addWorkoutEvents(workoutEvents, completion: $0) }
    }
    public func addMetadata(_ metadata: [String: Any]) async throws {
        _ = try await awaiting { addMetadata(metadata, completion: $0) }
    }
    public func endCollection(at endDate: Date) async throws {
        _ = try await awaiting { endCollection(withEnd: endDate, completion: $0) }
    }

    @discardableResult
    public func finishWorkout() async throws -> HKWorkout? {
        try await awaiting { finishWorkout(completion: $0) }
    }
}
