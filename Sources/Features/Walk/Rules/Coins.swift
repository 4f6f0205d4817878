import HealthCore
import Wording

/// The rules that move coins. A store runs each on a fresh record inside one transaction, so none
/// can race.
extension WalkRecord {
    package enum MenuState: String, Sendable {
        case locked, unlocked, finished
    }

    /// Whether `payWhatIsDue` would change anything.
    package func hasCoinsDue(in history: WalkHistory) -> Bool {
        settings.goals.isChosen && (wasRecounted || !dueEntries(in: history).isEmpty)
    }

    /// Pays what is earned and unpaid. After a recount, it also takes back what is no longer
    /// earned.
    package mutating func payWhatIsDue() {
        guard settings.goals.isChosen else { return }
        ledger.append(dueEntries(in: WalkHistory(self)))
        settings.recountsWhenPaid = recounts
    }

    package mutating func redeem(_ name: String) throws -> Reward {
        let reward = try reward(named: name)
        payWhatIsDue()
        guard ledger.balance >= reward.coins else {
            let cost = reward.coins.counted("coin")
            throw HealthError(
                .invalid, "“\(reward.name)” costs \(cost), and you have \(ledger.balance.grouped).")
        }
        ledger.append([
            Ledger.Entry(.redemption, name: reward.name, day: today, coins: -reward.coins)
        ])
        return reward
    }

    package func reward(named name: String) throws -> Reward {
        let exact = rewards.first { $0.name == name }
        guard let reward = exact ?? rewards.first(where: { $0.isCalled(name) }) else {
            let suggestion = name.suggestion(from: rewards.map(\.name))
            throw HealthError(.notFound, "There is no reward “\(name)”.\(suggestion)")
        }
        return reward
    }

    /// The cheapest reward that the coins do not yet buy.
    package var nextReward: Reward? {
        let balance = ledger.balance
        return rewards.first { $0.coins > balance }
    }

    package func menuState(in history: WalkHistory) -> MenuState {
        if ledger.hasPaid(Award(.strengthMenu, on: today)) { return .finished }
        return history[today].earnedGoal ? .unlocked : .locked
    }

    package mutating func finishMenu() throws {
        switch menuState(in: WalkHistory(self)) {
        case .locked:
            throw HealthError(.invalid, "Walking today's goal unlocks the strength menu.")
        case .finished:
            throw HealthError(.invalid, "Today's strength menu is already finished.")
        case .unlocked:
            ledger.append([Ledger.Entry(paying: Award(.strengthMenu, on: today))])
        }
    }

    private var wasRecounted: Bool { settings.recountsWhenPaid != recounts }

    private func dueEntries(in history: WalkHistory) -> [Ledger.Entry] {
        let earned = history.awards
        let payments = earned.filter { !ledger.hasPaid($0) }.map(Ledger.Entry.init(paying:))
        return wasRecounted ? reversals(keeping: earned) + payments : payments
    }

    /// Takes back the awards that are earned under neither the present goals nor any former ones.
    private func reversals(keeping earned: [Award]) -> [Ledger.Entry] {
        var kept = Set(earned.map(\.key))
        for goals in settings.formerGoals {
            var record = self
            record.settings.goals = goals
            kept.formUnion(WalkHistory(record).awards.map(\.key))
        }
        // The exercises were done, whatever became of the walk that unlocked them.
        let lost = ledger.paid.filter { key, _ in
            key.achievement != .strengthMenu && !kept.contains(key)
        }
        return lost.values.sorted { $0.id < $1.id }.map(Ledger.Entry.init(reversing:))
    }
}
