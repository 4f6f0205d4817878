import GenkiStore
import Synchronization

public class HKWorkoutBuilder: NSObject, @unchecked Sendable {
    private struct Draft: Sendable {
        var start: Date?
        var end: Date?
        var samples: [HKSample] = []
        /// Those of the samples that others saved. The app needs no permission to share them.
        var collectedIDs: Set<UUID> = []
        var events: [HKWorkoutEvent] = []
        var metadata: Metadata
        var route: HKWorkoutRouteBuilder?
        var isClosed = false

        var figures: [Workout.Figures] { [Workout.Figures](of: samples.map(\.stored)) }

        /// The start of a workout that has begun and is not finished.
        func startWhileOpen() throws -> Date {
            guard !isClosed else {
                throw HKError(.errorInvalidArgument, "The builder is finished.")
            }
            guard let start else {
                throw HKError(.errorInvalidArgument, "Collection has not begun.")
            }
            return start
        }
    }

    public let workoutConfiguration: HKWorkoutConfiguration
    public let device: HKDevice?
    let app: HealthApp
    private let activityType: HKWorkoutActivityType
    private let draft: Mutex<Draft>
    private let calls: BuilderCallQueue

    public convenience init(
        healthStore: HKHealthStore, configuration: HKWorkoutConfiguration, device: HKDevice?
    ) {
        self.init(
            calls: BuilderCallQueue(app: healthStore.app), configuration: configuration,
            device: device)
    }

    init(calls: BuilderCallQueue, configuration: HKWorkoutConfiguration, device: HKDevice?) {
        workoutConfiguration = configuration
        activityType = configuration.activityType
        self.device = device
        app = calls.app
        self.calls = calls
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
        return draft.figures.statisticsByType(
            from: start, to: end, samples: draft.samples.map(\.stored))
    }

    public func statistics(for quantityType: HKQuantityType) -> HKStatistics? {
        allStatistics[quantityType]
    }

    public func elapsedTime(at date: Date) -> TimeInterval {
        let draft = draft.withLock { $0 }
        guard let start = draft.start else { return 0 }
        return draft.events.activeTime(from: start, to: min(date, draft.end ?? date))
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
        calls.reportSuccess(to: completion) {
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
        calls.reportSuccess(to: completion) {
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
        calls.reportSuccess(to: completion) { try self.record(workoutEvents) }
    }

    @preconcurrency public func addMetadata(
        _ metadata: [String: Any], completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        let metadata = Result { try Metadata(checking: metadata) }
        calls.reportSuccess(to: completion) {
            try self.edit { draft, _ in try draft.metadata.update(with: metadata.get()) }
        }
    }

    @preconcurrency public func endCollection(
        withEnd endDate: Date, completion: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        calls.reportSuccess(to: completion) {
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
        calls.reportResult(
            to: { workout, error in completion(workout ?? nil, error) },
            of: { try await self.finish() })
    }

    /// Samples that were added stay in the store.
    public func discardWorkout() {
        draft.withLock { draft in
            draft.isClosed = true
            draft.route?.discard()
        }
    }

    var isCollecting: Bool { draft.withLock { $0.start != nil && $0.end == nil && !$0.isClosed } }

    // A live builder overrides these three.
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

    /// Takes in samples that are in the store already, but for those that it has or that start too
    /// early.
    func collect(_ samples: [HKSample]) throws {
        let new = try edit { draft, start in
            let known = Set(draft.samples)
            let new = samples.filter { $0.startDate >= start && !known.contains($0) }
            draft.samples += new
            draft.collectedIDs.formUnion(new.map(\.uuid))
            return new
        }
        if !new.isEmpty { didAdd(new) }
    }

    private func finish() async throws -> HKWorkout? {
        let draft = draft.withLock { $0 }
        let start = try draft.startWhileOpen()
        guard let end = draft.end else {
            throw HKError(.errorInvalidArgument, "Collection has not ended.")
        }
        guard draft.events.lie(within: start...end) else {
            throw HKError(.errorInvalidArgument, "An event ends after the workout.")
        }
        let route = await draft.route?.collected()
        let workout = makeWorkout(of: draft, from: start, to: end, route: route)
        try await app.save([workout])
        discardWorkout()
        return app.phone.isLocked ? nil : workout
    }

    private func makeWorkout(of draft: Draft, from start: Date, to end: Date, route: RouteDraft?)
        -> HKWorkout
    {
        let figures = draft.figures
        let energy = figures.total(in: "kcal") { $0 == .activeEnergyBurned }
        let distance = figures.total(in: "m") { $0.name.hasPrefix("distance") }
        var workout = Workout(activityType, energy: energy, distance: distance)
        workout.events = draft.events.map(\.stored)
        workout.statistics = figures
        workout.duration = draft.events.activeTime(from: start, to: end)
        workout.routeMetadata = route?.metadata ?? [:]
        var sample = Sample(
            workout, from: start, to: end, route: route?.points ?? [],
            samples: draft.samples.map(\.stored), source: Source(app.name), device: device?.stored,
            metadata: draft.metadata)
        // The workout still refers to those that others saved, but does not save them again.
        sample.members.removeAll { draft.collectedIDs.contains($0.id) }
        return HKWorkout(sample)
    }

    private func edit<Result: Sendable>(
        _ change: @Sendable (inout Draft, _ start: Date) throws -> Result
    ) throws -> Result {
        try draft.withLock { draft in
            let start = try draft.startWhileOpen()
            return try change(&draft, start)
        }
    }
}

extension HKWorkoutBuilder {
    public func beginCollection(at startDate: Date) async throws {
        try await awaitCompletion { beginCollection(withStart: startDate, completion: $0) }
    }
    public func addSamples(_ samples: [HKSample]) async throws {
        try await awaitCompletion { add(samples, completion: $0) }
    }
    public func addWorkoutEvents(_ workoutEvents: [HKWorkoutEvent]) async throws {
        try await awaitCompletion { addWorkoutEvents(workoutEvents, completion: $0) }
    }
    public func addMetadata(_ metadata: [String: Any]) async throws {
        try await awaitCompletion { addMetadata(metadata, completion: $0) }
    }
    public func endCollection(at endDate: Date) async throws {
        try await awaitCompletion { endCollection(withEnd: endDate, completion: $0) }
    }

    @discardableResult
    public func finishWorkout() async throws -> HKWorkout? {
        try await awaitCompletion { finishWorkout(completion: $0) }
    }
}
