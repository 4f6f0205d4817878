import DeviceHealth
import Foundation
import HealthCore
import HealthKit
import Sharing

/// Fills page after page from Health, and knows the position that each one's acknowledgement means.
struct PageMaker: Sendable {
    /// Which of a type's samples an anchor is for.
    private enum Lane {
        case recent, whole
    }

    /// Of workouts and ECGs, each of which may bring thousands of points.
    private static let largeSamplesInQuery = 4
    /// Health's objects take ten times the memory of a page's rows.
    private static let samplesInQuery = 2500

    private(set) var page = Page()
    private(set) var position: HealthPosition

    private let health: HKHealthStore
    private let surroundings: Surroundings
    private let types: [HKSampleType]
    private let capacity: Int
    private let withoutServersDrinks: @Sendable ([HKSample]) throws -> [HKSample]
    /// What may still have changes, in order. Each query costs Health some time, so one that has
    /// run dry is left to the next sync.
    private var unread: [(type: HKSampleType, lane: Lane)]
    private var owedTotals: Set<WantedTotal>

    init(
        _ health: HKHealthStore, in surroundings: Surroundings, of types: [HKSampleType],
        after progress: SyncProgress, capacity: Int,
        withoutServersDrinks: @escaping @Sendable ([HKSample]) throws -> [HKSample]
    ) {
        self.health = health
        self.surroundings = surroundings
        self.types = types
        self.capacity = capacity
        self.withoutServersDrinks = withoutServersDrinks
        position = progress.position
        owedTotals = progress.wantedTotals
        let behind = types.filter {
            !progress.position.caughtUpTypes.contains($0.identifier) && !($0 is HKSeriesType)
        }
        unread = behind.map { ($0, .recent) } + types.map { ($0, .whole) }
    }

    /// The maker with its next page; nil where Health has no more.
    func advanced() async throws -> PageMaker? {
        guard !unread.isEmpty else { return nil }
        var next = self
        try await next.fillPage()
        return next
    }

    mutating func fillPage() async throws {
        page = Page()
        page.add(deletions: position.owedDeletions)
        position.owedDeletions = []
        if types.contains(.workoutType()) { try await passOverEarlierRoutes() }
        while page.size < capacity, let (type, lane) = unread.first {
            try await read(type, in: lane)
        }
        try await addTotals()
    }

    // MARK: - Samples

    private mutating func read(_ type: HKSampleType, in lane: Lane) async throws {
        let isLarge =
            type is HKWorkoutType || type is HKSeriesType || type is HKElectrocardiogramType
        let limit =
            isLarge ? Self.largeSamplesInQuery : min(Self.samplesInQuery, capacity - page.size)
        // An empty answer may be a refusal. The anchor stays, in case the person relents.
        guard let changes = try await changes(of: type, in: lane, limit: limit) else {
            if lane == .whole { noteCaughtUp(with: type) }
            unread.removeFirst()
            return
        }
        try await add(changes.addedSamples, of: type)
        let deletions = changes.deletedObjects.map(\.uuid)
        page.add(deletions: deletions)
        position.note(deletions: deletions)
        position[keyPath: Self.anchors(of: lane)][type.identifier] = try changes.newAnchor
            .archived()
    }

    /// Nil where there are none.
    private func changes(of type: HKSampleType, in lane: Lane, limit: Int?) async throws
        -> HKAnchoredObjectQueryDescriptor<HKSample>.Result?
    {
        let stored = position[keyPath: Self.anchors(of: lane)][type.identifier]
        let recent = HKQuery.predicateForSamples(withStart: position.recentSince, end: nil)
        let query = HKAnchoredObjectQueryDescriptor(
            predicates: [.sample(type: type, predicate: lane == .recent ? recent : nil)],
            anchor: try stored.flatMap(HKQueryAnchor.unarchived), limit: limit)
        guard let changes = try await health.answer(to: query) else { return nil }
        return changes.addedSamples.isEmpty && changes.deletedObjects.isEmpty ? nil : changes
    }

    private mutating func noteCaughtUp(with type: HKSampleType) {
        position.caughtUpTypes.insert(type.identifier)
        position.recentAnchors[type.identifier] = nil
    }

    private mutating func add(_ samples: [HKSample], of type: HKSampleType) async throws {
        switch type {
        case is HKWorkoutType:
            try await add(samples.compactMap { $0 as? HKWorkout })
        case is HKSeriesType:
            for route in samples { try await addWorkout(of: route) }
        case is HKElectrocardiogramType:
            for case let ecg as HKElectrocardiogram in samples {
                guard let recording = try await health.recording(of: ecg) else { continue }
                try page.add(record: recording, id: ecg.uuid)
            }
        case is HKStateOfMindType:
            for case let state as HKStateOfMind in samples {
                try page.add(record: Sample(state), id: state.uuid)
            }
        case let type as HKQuantityType:
            let isCaffeine = type == HKQuantityType(.dietaryCaffeine)
            let own = isCaffeine ? try withoutServersDrinks(samples) : samples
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

    private static func anchors(of lane: Lane) -> WritableKeyPath<HealthPosition, [String: Data]> {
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
        guard position.anchors[workouts] == nil, position.recentAnchors[workouts] == nil,
            let earlier = try await changes(of: routes, in: .whole, limit: nil)
        else { return }
        position.anchors[routes.identifier] = try earlier.newAnchor.archived()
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
            owedTotals.insert(
                WantedTotal(type: type.identifier, at: calendar.start(of: day)))
        }
    }

    private mutating func addTotals() async throws {
        let calendar = surroundings.calendar
        let today = calendar.day(of: surroundings.now())
        let ended = position.unfinishedTotals.filter { calendar.day(of: $0.date) < today }
        let owed = Dictionary(grouping: owedTotals.union(ended), by: \.type)
        position.unfinishedTotals.subtract(ended)
        owedTotals = []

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
                position.unfinishedTotals.insert(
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
