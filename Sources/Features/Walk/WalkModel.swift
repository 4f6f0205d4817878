import Foundation
import HealthCore
import Observation

/// What Walk's screens show, and what the person can do on them.
@MainActor @Observable
package final class WalkModel {
    package private(set) var record: WalkRecord
    package private(set) var history: WalkHistory

    private let log: any WalkLog
    @ObservationIgnored private var reads = ReadOrder()

    /// The model is empty until it is refreshed.
    package init(log: any WalkLog) {
        self.log = log
        let empty = WalkRecord(today: Day(number: 0))
        record = empty
        history = WalkHistory(empty)
    }

    package var needsGoal: Bool { !record.settings.goals.isChosen }

    /// Reads the store and pays what is due.
    /// - Parameter pays: False only reads, and so never waits for a writer.
    package func refresh(pays: Bool = true) async throws {
        try await read()
        guard pays, record.hasCoinsDue(in: history) else { return }
        try await update { $0.payWhatIsDue() }
    }

    /// Shows the goal and coins of another model's record as they will be once what is due is
    /// paid. Nothing is stored.
    package func previewPayment(of payer: WalkModel) throws {
        var paid = payer.record
        if payer.shouldAskForGoal {
            try paid.settings.setGoal(payer.goalChoice.defaultAnswer, from: nil, today: paid.today)
        }
        paid.payWhatIsDue()
        record.settings = paid.settings
        record.ledger = paid.ledger
        history = WalkHistory(record)
    }

    /// Stays current until the task is cancelled.
    package func follow() async throws {
        let updates = log.updates()
        try await refresh()
        for await _ in updates {
            try await refresh()
        }
    }

    /// - Parameter day: Nil for all time.
    package func setGoal(_ meters: Double, from day: Day?) async throws {
        try await update { record in
            try record.settings.setGoal(meters, from: day, today: record.today)
            record.payWhatIsDue()
        }
    }

    package func allowRestDay(_ isAllowed: Bool) async throws {
        try await update { record in
            record.settings.allowRestDay(isAllowed)
            record.payWhatIsDue()
        }
    }

    package func finishMenu() async throws {
        try await update { try $0.finishMenu() }
    }

    package func setMenu(_ counts: [Exercise: Int]) async throws {
        try await editMenu { menu in
            for (exercise, count) in counts {
                try menu.set(exercise, to: count)
            }
        }
    }

    /// Adds an exercise of the person's own, or changes the count of the one with that name.
    package func addExercise(named name: String, count: Int) async throws {
        try await editMenu { try $0.set($0.exercise(named: name), to: count) }
    }

    package func removeExercise(named name: String) async throws {
        try await editMenu { try $0.removeExercise(named: name) }
    }

    /// - Parameter start: Nil for a walk that has just ended.
    /// - Returns: The workout.
    @discardableResult
    package func add(_ walk: TypedWalk, startingAt start: Date?) async throws -> Sample {
        let workout = try walk.workout(startingAt: start, now: log.now)
        try await log.save(workout)
        try await read()
        return workout
    }

    /// Adds a reward, or changes the price of the one with that name.
    package func add(_ reward: Reward) async throws {
        try reward.validate()
        try await update { record in
            record.rewards.removeAll { $0.isCalled(reward.name) }
            record.rewards.append(reward)
        }
    }

    package func removeReward(named name: String) async throws {
        try await update { record in
            let reward = try record.reward(named: name)
            record.rewards.removeAll { $0 == reward }
        }
    }

    @discardableResult
    package func redeem(_ name: String) async throws -> Reward {
        try await update { try $0.redeem(name) }
    }

    @discardableResult
    func update<Result: Sendable>(_ change: @escaping @Sendable (inout WalkRecord) throws -> Result)
        async throws -> Result
    {
        let result = try await log.update { [now = log.now] record in
            let result = try change(&record)
            try record.noteChoices(at: now)
            return result
        }
        try await read()
        return result
    }

    private func editMenu(_ edit: @escaping @Sendable (inout StrengthMenu) throws -> Void)
        async throws
    {
        try await update { try $0.editMenu(edit) }
    }

    private func read() async throws {
        let read = reads.begin()
        let fresh = try await log.record()
        guard reads.isNewest(read), fresh != record else { return }
        record = fresh
        history = WalkHistory(fresh)
    }
}
