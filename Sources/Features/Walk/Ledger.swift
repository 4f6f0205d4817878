import HealthCore
import Wording

/// Something that the person has promised themselves.
package struct Reward: Hashable, Sendable {
    package let name: String
    package let coins: Int

    package init(_ name: String, coins: Int) { (self.name, self.coins) = (name, coins) }

    package func progress(with balance: Int) -> Double {
        min(1, max(0, Double(balance) / Double(coins)))
    }

    package func validate() throws {
        guard !name.allSatisfy(\.isWhitespace), name.count <= 100 else {
            throw HealthError(.invalid, "A reward needs a name of up to 100 letters.")
        }
        guard (1...1_000_000_000).contains(coins) else {
            throw HealthError(.invalid, "A reward must cost from 1 to 1,000,000,000 coins.")
        }
    }
}

/// Every coin that came and went. Entries are only ever added; the balance is their sum.
package struct Ledger: Equatable, Sendable {
    package struct Entry: Hashable, Sendable {
        package enum Kind: String, Sendable {
            case award, reversal, redemption
        }

        /// Zero until the entry is stored.
        package var id = 0
        package let kind: Kind
        /// An achievement's or a reward's name.
        package let name: String
        package let day: Day
        package let coins: Int

        package init(id: Int = 0, _ kind: Kind, name: String, day: Day, coins: Int) {
            (self.id, self.kind, self.name, self.day, self.coins) = (id, kind, name, day, coins)
        }

        init(_ award: Award) {
            self.init(
                .award, name: award.achievement.name, day: award.day, coins: award.achievement.coins
            )
        }

        package var achievement: Achievement? {
            kind == .redemption ? nil : Achievement(name: name)
        }
    }

    package let entries: [Entry]
    /// The awards that stand, by key.
    private(set) var paid: [Award: Entry] = [:]

    package init(_ entries: [Entry] = []) {
        self.entries = entries
        for entry in entries {
            if let achievement = entry.achievement {
                paid[Award(achievement, on: entry.day).key] = entry.kind == .award ? entry : nil
            }
        }
    }

    package var balance: Int { entries.reduce(0) { $0 + $1.coins } }

    package func timesEarned(_ achievement: Achievement) -> Int {
        paid.keys.count { $0.achievement == achievement }
    }
    package func hasPaid(_ award: Award) -> Bool { paid[award.key] != nil }
}

/// The rules that move coins. A store runs each on a fresh record inside one transaction, so none can race.
extension WalkRecord {
    /// Whether `settle` would change anything.
    package func needsSettling(_ history: WalkHistory) -> Bool {
        settings.goals.first != nil
            && (settings.settledRecounts != recounts || !dueEntries(history).isEmpty)
    }

    /// Pays what is earned and unpaid. After a recount, it also takes back what is no longer earned.
    package mutating func settle() {
        guard settings.goals.first != nil else { return }
        ledger = Ledger(ledger.entries + dueEntries(WalkHistory(self)))
        settings.settledRecounts = recounts
    }

    package mutating func redeem(_ name: String) throws -> Reward {
        let reward = try reward(named: name)
        settle()
        guard ledger.balance >= reward.coins else {
            throw HealthError(
                .invalid,
                "“\(reward.name)” costs \(reward.coins.counted("coin")), and you have \(ledger.balance.grouped)."
            )
        }
        ledger = Ledger(
            ledger.entries + [
                Ledger.Entry(.redemption, name: reward.name, day: today, coins: -reward.coins)
            ])
        return reward
    }

    package mutating func finishMenu() throws {
        let award = Award(.strengthMenu, on: today)
        guard WalkHistory(self)[today].earnedGoal else {
            throw HealthError(.invalid, "Walking today's goal unlocks the strength menu.")
        }
        guard !ledger.hasPaid(award) else {
            throw HealthError(.invalid, "Today's strength menu is already finished.")
        }
        ledger = Ledger(ledger.entries + [Ledger.Entry(award)])
    }

    package func reward(named name: String) throws -> Reward {
        guard
            let reward = rewards.first(where: { $0.name == name })
                ?? rewards.first(where: { $0.name.lowercased() == name.lowercased() })
        else {
            throw HealthError(
                .notFound,
                "There is no reward “\(name)”.\(name.suggestion(from: rewards.map(\.name)))")
        }
        return reward
    }

    private func dueEntries(_ history: WalkHistory) -> [Ledger.Entry] {
        let earned = Achievement.earned(in: history)
        let due = earned.filter { !ledger.hasPaid($0) }.map(Ledger.Entry.init)
        guard settings.settledRecounts != recounts else { return due }
        let formerlyEarned = settings.formerGoals.flatMap { goals in
            var record = self
            record.settings.goals = goals
            return Achievement.earned(in: WalkHistory(record))
        }
        let keys = Set((earned + formerlyEarned).map(\.key))
        // The exercises were done, whatever became of the walk that unlocked them.
        let lost = ledger.paid.filter {
            $0.key.achievement != .strengthMenu && !keys.contains($0.key)
        }.values.sorted {
            $0.id < $1.id
        }
        return lost.map { Ledger.Entry(.reversal, name: $0.name, day: $0.day, coins: -$0.coins) }
            + due
    }
}
