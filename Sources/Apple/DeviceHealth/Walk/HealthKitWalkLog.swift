import Foundation
import HealthCore
import HealthKit
import Walk

/// Serves Walk from HealthKit, and keeps its ledger, rewards and settings in a file.
package struct HealthKitWalkLog: WalkLog {
    package let days: DayCounter
    package let routes: RouteLibrary
    private let health: HKHealthStore
    private let surroundings: Surroundings
    private let hasWholeHistory: Bool
    private let changes: Broadcast
    private let state: StateFile<WalkState>

    /// - Parameter hasWholeHistory: False on a Watch.
    package init(
        _ health: HKHealthStore, in surroundings: Surroundings, hasWholeHistory: Bool,
        telling changes: Broadcast
    ) {
        self.health = health
        self.surroundings = surroundings
        self.hasWholeHistory = hasWholeHistory
        self.changes = changes
        days = DayCounter(health, in: surroundings, hasWholeHistory: hasWholeHistory)
        routes = RouteLibrary(health, in: surroundings)
        state = StateFile(
            surroundings.stateFolder.appending(path: "walk.json"), initial: WalkState(),
            telling: changes)
    }

    package var now: Date { surroundings.now() }

    package func record() async throws -> WalkRecord {
        let measured = try await measuredRecord()
        return try state.read().added(to: measured)
    }

    package func update<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    ) async throws -> Result {
        var workouts: [Sample] = []
        let result = try apply(to: try await measuredRecord()) { record in
            let before = record
            let result = try change(&record)
            workouts = record.newWorkouts(since: before, now: now)
            return result
        }
        for workout in workouts {
            // The menu is finished and paid, whether or not Health may hear of it.
            try await health.ask(for: .strengthMenu)
            if health.maySave(.workoutType()) { try await save(workout) }
        }
        return result
    }

    package func updateOwnState<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    ) async throws -> Result {
        try apply(to: WalkRecord(today: try calendar().day(of: now)), change)
    }

    package func save(_ workout: Sample) async throws { try await health.saveWorkout(workout) }

    /// Of the file only. A `HealthObserver` tells of Health, since it must hear back.
    package func updates() -> AsyncStream<Void> { changes.stream() }

    /// The days as they were lived, so that a journey does not count the past anew.
    package func calendar() throws -> HealthCalendar {
        try state.update { $0.zones.calendar(noting: surroundings.timeZone(), at: now) }
    }

    private func apply<Result: Sendable>(
        to measured: WalkRecord, _ change: (inout WalkRecord) throws -> Result
    ) throws -> Result {
        try state.update { state in
            var record = try state.added(to: measured)
            let result = try change(&record)
            state.keep(record)
            return result
        }
    }

    /// What Health knows.
    private func measuredRecord() async throws -> WalkRecord {
        let calendar = try calendar()
        var record = WalkRecord(today: calendar.day(of: now))
        record.hasWholeHistory = hasWholeHistory
        record.days = try await days.all(through: record.today, in: calendar)
        record.routes = await routes.recorded(in: calendar)
        record.measuredStepLength = try await stepLength()
        record.height = try await height()
        record.unit = await health.distanceUnit()
        return record
    }

    private func stepLength() async throws -> Double? {
        let recent = NSPredicate.overlapping(now - Double(Stride.recentDays) * Seconds.perDay..<now)
        let query = HKStatisticsQueryDescriptor(
            predicate: .quantitySample(type: HKQuantityType(.walkingStepLength), predicate: recent),
            options: .discreteAverage)
        return try await health.answer(to: query)??.averageQuantity()?.doubleValue(for: .meter())
    }

    private func height() async throws -> Double? {
        let latest = try await health.samples(
            .quantitySample(type: HKQuantityType(.height)), order: .reverse, limit: 1)
        return latest.first?.quantity.doubleValue(for: .meter())
    }
}

extension HKHealthStore {
    /// As the person has it in the Health app.
    package func distanceUnit() async -> HealthUnit {
        let type = HKQuantityType(.distanceWalkingRunning)
        let preferred = try? await preferredUnits(for: [type])
        return preferred?[type] == HKUnit.mile() ? "mi" : "km"
    }
}
