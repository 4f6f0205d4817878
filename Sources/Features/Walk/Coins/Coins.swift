import Foundation
import HealthCore
import Wording

/// The rules that move coins. A store runs each on a fresh record inside one transaction, so none
/// can race.
extension WalkRecord {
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
        var entry = Ledger.Entry(.redemption, name: reward.name, day: today, coins: -reward.coins)
        entry.uuid = UUID()
        ledger.append([entry])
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

    private var wasRecounted: Bool { settings.recountsWhenPaid != recounts }

    private func dueEntries(in history: WalkHistory) -> [Ledger.Entry] {
        guard hasWholeHistory else {
            let goals = history.awards.filter { $0.achievement == .goal && !settings.predates($0) }
            return goals.filter { !ledger.hasPaid($0) }.map(Ledger.Entry.init(paying:))
        }
        let earned = history.awards
        let unpaid = earned.filter { !settings.predates($0) && !ledger.hasPaid($0) }
        let payments = unpaid.map(Ledger.Entry.init(paying:))
        guard wasRecounted else {
            return giftEntries(for: max(gift(for: earned), paidGift?.coins ?? 0)) + payments
        }
        let formerly = awardsUnderFormerRules
        let stillDeserved = min(formerly.map(gift).max() ?? 0, paidGift?.coins ?? 0)
        return reversals(keeping: earned + formerly.joined())
            + giftEntries(for: max(gift(for: earned), stillDeserved)) + payments
    }

    // MARK: - The welcome gift

    private var paidGift: Ledger.Entry? { ledger.paid[Award(.welcome, on: today).key] }

    private func gift(for awards: [Award]) -> Int {
        let earlier = awards.filter { settings.predates($0) && !ledger.hasPaid($0) }
        return min(Achievement.welcome.coins, earlier.map(\.achievement.coins).reduce(0, +))
    }

    /// History can arrive or go after the gift was paid. It is then taken back and paid anew.
    private func giftEntries(for coins: Int) -> [Ledger.Entry] {
        // Another device has paid for history itself.
        guard let firstDay = settings.firstDay else {
            return paidGift.map { [Ledger.Entry(reversing: $0)] } ?? []
        }
        let paid = paidGift?.coins ?? 0
        // Only the device that paid may lower it, since the others may know less history.
        guard coins > paid || (coins < paid && paidGift?.payer == nil) else { return [] }
        var entries: [Ledger.Entry] = []
        if let paidGift {
            entries.append(Ledger.Entry(reversing: paidGift))
        }
        if coins > 0 {
            entries.append(
                Ledger.Entry(.award, name: Achievement.welcome.name, day: firstDay, coins: coins))
        }
        return entries
    }

    // MARK: - Taking back

    /// What the days earn under each goal that the person has had, with any rest days.
    private var awardsUnderFormerRules: [[Award]] {
        (settings.formerGoals + [settings.goals]).map { goals in
            var record = self
            record.settings.goals = goals
            record.settings.allowsRestDay = settings.hasAllowedRestDay
            return WalkHistory(record).awards
        }
    }

    private func reversals(keeping earned: [Award]) -> [Ledger.Entry] {
        let kept = Set(earned.map(\.key))
        // The exercises were done, whatever became of the walk that unlocked them.
        let exempt: [Achievement] = [.strengthMenu, .welcome]
        let lost = ledger.paid.filter { key, entry in
            entry.payer == nil && !exempt.contains(key.achievement) && !kept.contains(key)
        }
        return lost.values.sorted { $0.id < $1.id }.map(Ledger.Entry.init(reversing:))
    }
}
