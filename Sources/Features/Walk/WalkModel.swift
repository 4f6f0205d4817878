import HealthCore
import Observation
import Presentation

/// What Walk needs of a store.
package protocol WalkLog: Sendable {
    func record() async throws -> WalkRecord
    /// Runs a change on a fresh record and stores its settings, rewards and new ledger entries, all in one transaction.
    /// A new award for the strength menu also saves the workout.
    func update<Result: Sendable>(_ change: @escaping @Sendable (inout WalkRecord) throws -> Result)
        async throws
        -> Result
    /// Yields when the data may have changed, and as time passes.
    func updates() -> AsyncStream<Void>
}

@MainActor @Observable
package final class WalkModel {
    package private(set) var record: WalkRecord
    package private(set) var history: WalkHistory

    private let log: any WalkLog
    @ObservationIgnored private var reads = (started: 0, shown: 0)

    package init(log: any WalkLog) {
        self.log = log
        let empty = WalkRecord(today: Day(number: 0))
        (record, history) = (empty, WalkHistory(empty))
    }

    package var needsGoal: Bool { record.settings.goals.first == nil }

    /// Reads the store and pays what is due.
    /// - Parameter pays: False only reads, and so never waits for a writer.
    package func refresh(pays: Bool = true) async throws {
        try await read()
        guard pays, record.needsSettling(history) else { return }
        try await update { $0.settle() }
    }

    /// Stays current until the task is cancelled.
    package func follow() async throws {
        let updates = log.updates()
        try await refresh()
        for await _ in updates { try await refresh() }
    }

    /// - Parameter day: Nil for all time.
    package func setGoal(_ meters: Double, from day: Day?) async throws {
        try await update { record in
            if record.settings.goals.first != nil,
                !record.settings.formerGoals.contains(record.settings.goals)
            {
                record.settings.formerGoals.append(record.settings.goals)
            }
            try record.settings.goals.set(meters, from: day)
            record.settle()
        }
    }

    /// Asks for the goal where that has not been done. With no queue, takes the standard one.
    package func askForGoal(through sheets: SheetQueue?) async throws {
        guard needsGoal, !history.days.isEmpty else { return }
        let distances = history.days.compactMap(\.total.distance).sorted()
        let outcome = await sheets?.outcome(
            of: GoalChoice(
                unit: record.unit,
                usualDistance: distances.isEmpty ? nil : distances[distances.count / 2]),
            onCancel: .dismissesIt)
        guard outcome?.wasSeen ?? true else { return }
        try await update { record in
            if record.settings.goals.first == nil {
                try record.settings.goals.set(outcome?.answer ?? Goals.standard, from: nil)
            }
            record.settle()
        }
    }

    /// Whether `celebrate` has anything to show.
    package var hasNews: Bool { nextNews != nil }

    /// Shows the goal, the coins and the menu, each until it has been seen once.
    package func celebrate(through sheets: SheetQueue) async throws {
        while let news = nextNews {
            let today = record.today
            switch news {
            case .goal:
                guard
                    await sheets.outcome(
                        of: GoalReached(
                            history[today], streak: history.streak(on: today), unit: record.unit),
                        onCancel: .dismissesIt
                    ).wasSeen
                else { return }
                try await update { $0.settings.celebratedDay = today }
            case .coins(let awards):
                guard
                    await sheets.outcome(
                        of: CoinsEarned(awards, balance: record.ledger.balance),
                        onCancel: .dismissesIt
                    ).wasSeen
                else { return }
                try await update {
                    $0.settings.announcedEntry = max(
                        $0.settings.announcedEntry, awards.last?.id ?? 0)
                }
            case .menu:
                let outcome = await sheets.outcome(of: record.settings.menu, onCancel: .dismissesIt)
                guard outcome.wasSeen else { return }
                try await update { record in
                    record.settings.offeredDay = today
                    if outcome.answer == true, record.today == today, record.menuState == .unlocked
                    {
                        try record.finishMenu()
                    }
                }
            }
        }
    }

    package func finishMenu() async throws { try await update { try $0.finishMenu() } }

    package func setMenu(_ counts: [StrengthMenu.Exercise: Int]) async throws {
        try await update { record in
            for (exercise, count) in counts { try record.settings.menu.set(exercise, to: count) }
        }
    }

    /// Adds a reward, or changes the price of the one with that name.
    package func add(_ reward: Reward) async throws {
        try reward.validate()
        try await update {
            $0.rewards =
                $0.rewards.filter { $0.name.lowercased() != reward.name.lowercased() } + [reward]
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

    private enum News {
        case goal, menu
        case coins([Ledger.Entry])
    }

    private var nextNews: News? {
        guard !needsGoal else { return nil }
        let (today, settings) = (record.today, record.settings)
        if history[today].earnedGoal, settings.celebratedDay != today { return .goal }
        let awards = record.ledger.paid.values.filter { $0.id > settings.announcedEntry }.sorted {
            $0.id < $1.id
        }
        if !awards.isEmpty { return .coins(awards) }
        return record.menuState(in: history) == .unlocked && settings.offeredDay != today
            ? .menu : nil
    }

    @discardableResult
    private func update<Result: Sendable>(
        _ change: @escaping @Sendable (inout WalkRecord) throws -> Result
    )
        async throws -> Result
    {
        let result = try await log.update(change)
        try await read()
        return result
    }

    private func read() async throws {
        reads.started += 1
        let turn = reads.started
        let fresh = try await log.record()
        // A later read may have finished first.
        guard turn > reads.shown else { return }
        reads.shown = turn
        if fresh != record { (record, history) = (fresh, WalkHistory(fresh)) }
    }
}

extension WalkRecord {
    package enum MenuState: String, Sendable {
        case locked, unlocked, finished
    }

    package func menuState(in history: WalkHistory) -> MenuState {
        ledger.hasPaid(Award(.strengthMenu, on: today))
            ? .finished : history[today].earnedGoal ? .unlocked : .locked
    }

    fileprivate var menuState: MenuState { menuState(in: WalkHistory(self)) }
}
