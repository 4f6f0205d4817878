import DeviceHealth
import Foundation
import HealthCore
import HealthKit
import Sharing

/// Fills one page from Health, and works out the progress that its acknowledgement will mean.
struct PageMaker {
    /// Which of a type's samples an anchor is for.
    private enum Lane {
        case recent, whole
    }

    /// Each may bring a route of thousands of points.
    private static let workoutsInQuery = 4

    private(set) var page = Page()
    private(set) var progress: SyncProgress
    /// Whether Health has changes that did not fit.
    private(set) var hasMore = false

    private let health: HKHealthStore
    private let surroundings: Surroundings
    private let capacity: Int
    private let isFromServer: (HKSample) -> Bool

    init(
        _ health: HKHealthStore, in surroundings: Surroundings, after progress: SyncProgress,
        capacity: Int, leavingOut isFromServer: @escaping (HKSample) -> Bool
    ) {
        self.health = health
        self.surroundings = surroundings
        self.progress = progress
        self.capacity = capacity
        self.isFromServer = isFromServer
    }

    mutating func fill(with types: [HKSampleType]) async throws {
        page.add(deletions: progress.owedDeletions)
        progress.owedDeletions = []
        if types.contains(.workoutType()) { try await passOverEarlierRoutes() }
        for type in types where !progress.caughtUpTypes.contains(type.identifier) {
            if !(type is HKSeriesType) { try await read(type, in: .recent) }
        }
        for type in types {
            try await read(type, in: .whole)
        }
        try await addTotals(among: types)
    }

    // MARK: - Samples

    private mutating func read(_ type: HKSampleType, in lane: Lane) async throws {
        let isOfWorkouts = type is HKWorkoutType || type is HKSeriesType
        while page.size < capacity {
            let limit = isOfWorkouts ? Self.workoutsInQuery : capacity - page.size
            // An empty answer may be a refusal. The anchor stays, in case the person relents.
            guard let changes = try await changes(of: type, in: lane, limit: limit) else {
                if lane == .whole { noteCaughtUp(with: type) }
                return
            }
            try await add(changes.addedSamples, of: type)
            let deletions = changes.deletedObjects.map(\.uuid)
            page.add(deletions: deletions)
            progress.note(deletions: deletions)
            progress[keyPath: Self.anchors(of: lane)][type.identifier] =
                try changes.newAnchor.archived()
        }
        hasMore = true
    }

    /// Nil where there are none.
    private func changes(of type: HKSampleType, in lane: Lane, limit: Int?) async throws
        -> HKAnchoredObjectQueryDescriptor<HKSample>.Result?
    {
        let stored = progress[keyPath: Self.anchors(of: lane)][type.identifier]
        let recent = HKQuery.predicateForSamples(withStart: progress.recentSince, end: nil)
        let query = HKAnchoredObjectQueryDescriptor(
            predicates: [.sample(type: type, predicate: lane == .recent ? recent : nil)],
            anchor: try stored.flatMap(HKQueryAnchor.unarchived), limit: limit)
        guard let changes = try await health.answer(to: query) else { return nil }
        return changes.addedSamples.isEmpty && changes.deletedObjects.isEmpty ? nil : changes
    }

    private mutating func noteCaughtUp(with type: HKSampleType) {
        progress.caughtUpTypes.insert(type.identifier)
        progress.recentAnchors[type.identifier] = nil
    }

    private mutating func add(_ samples: [HKSample], of type: HKSampleType) async throws {
        switch type {
        case is HKWorkoutType:
            try await add(samples.compactMap { $0 as? HKWorkout })
        case is HKSeriesType:
            for route in samples { try await addWorkout(of: route) }
        case let type as HKQuantityType:
            let isCaffeine = type == HKQuantityType(.dietaryCaffeine)
            let own = isCaffeine ? samples.filter { !isFromServer($0) } : samples
            page.add(own, of: type, in: try await unit(of: type))
            if type.hasHealthTotals { oweTotals(for: samples, of: type) }
        default:
            page.add(samples, of: type, in: nil)
        }
    }

    /// The one that an export has too.
    private func unit(of type: HKQuantityType) async throws -> HKUnit {
        guard let unit = try await health.preferredUnits(for: [type])[type] else {
            throw HealthError(.invalid, "Health names no unit for \(type.identifier).")
        }
        return unit
    }

    private static func anchors(of lane: Lane) -> WritableKeyPath<SyncProgress, [String: Data]> {
        lane == .recent ? \.recentAnchors : \.anchors
    }

    // MARK: - Workouts

    private mutating func add(_ workouts: [HKWorkout]) async throws {
        for workout in workouts where !page.has(workout) {
            try page.add(workout, route: try await health.route(of: workout))
        }
    }

    /// A route can reach Health after its workout, which is then sent again.
    private mutating func addWorkout(of route: HKSample) async throws {
        let during = NSPredicate.overlapping(route.startDate..<route.endDate + 1)
        try await add(try await health.samples(.workout(during)))
    }

    /// Before any workout has gone, all routes will go with theirs.
    private mutating func passOverEarlierRoutes() async throws {
        let workouts = HKObjectType.workoutType().identifier
        let routes = HKSeriesType.workoutRoute()
        guard progress.anchors[workouts] == nil, progress.recentAnchors[workouts] == nil,
            let earlier = try await changes(of: routes, in: .whole, limit: nil)
        else { return }
        progress.anchors[routes.identifier] = try earlier.newAnchor.archived()
    }

    // MARK: - Health's own totals

    private mutating func oweTotals(for samples: [HKSample], of type: HKQuantityType) {
        let calendar = surroundings.calendar
        var days: Set<Day> = []
        var known = Date.distantPast..<Date.distantPast
        for sample in samples {
            // Most samples are on the day of the one before.
            if known.contains(sample.startDate), known.contains(sample.endDate) { continue }
            let first = calendar.day(of: sample.startDate)
            let last = calendar.day(of: min(sample.endDate, surroundings.now()))
            days.formUnion(first...max(first, last))
            known = calendar.span(of: first)
        }
        for day in days {
            progress.owedTotals.insert(
                WantedTotal(type: type.identifier, at: calendar.start(of: day)))
        }
    }

    private mutating func addTotals(among types: [HKSampleType]) async throws {
        let calendar = surroundings.calendar
        let today = calendar.day(of: surroundings.now())
        let ended = progress.unfinishedTotals.filter { calendar.day(of: $0.date) < today }
        let owed = Dictionary(grouping: progress.owedTotals.union(ended), by: \.type)
        progress.unfinishedTotals.subtract(ended)
        progress.owedTotals = []

        for case let type as HKQuantityType in types where type.hasHealthTotals {
            let days = Set(owed[type.identifier, default: []].map { calendar.day(of: $0.date) })
            for run in days.filter({ $0 <= today }).runs {
                let unit = try await unit(of: type)
                let sums = try await health.dailySums(
                    of: type, in: unit, on: run, calendar: calendar)
                // A total of nothing may be a refusal, or a new phone that lacks the day.
                for (day, sum) in sums where sum > 0 {
                    page.add(total: sum, in: unit, of: type, over: calendar.span(of: day))
                }
            }
            if days.contains(today) {
                progress.unfinishedTotals.insert(
                    WantedTotal(type: type.identifier, at: calendar.start(of: today)))
            }
        }
    }
}

extension HKQuantityType {
    /// What is eaten is simply added up, so Health's total tells nothing more.
    fileprivate var hasHealthTotals: Bool {
        aggregationStyle == .cumulative && !identifier.contains("Dietary")
    }
}

extension Set<Day> {
    /// The days that follow each other.
    fileprivate var runs: [ClosedRange<Day>] {
        let firsts = filter { !contains($0 - 1) }.sorted()
        let lasts = filter { !contains($0 + 1) }.sorted()
        return zip(firsts, lasts).map { $0...$1 }
    }
}
