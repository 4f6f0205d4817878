import Foundation
import HealthCore

/// What one device tells another of Walk.
package struct SharedWalk: Codable, Equatable, Sendable {
    fileprivate let ledger: [StoredEntry]
    fileprivate let choices: Choices
    /// Nil before the person has begun, and where all history is paid.
    fileprivate let firstDay: String?
    fileprivate let paysAllHistory: Bool
}

extension WalkRecord {
    private enum Name {
        static let goals = "goals"
        static let restDay = "restDay"
        static let menu = "menu"
        static let rewardPrefix = "reward "
    }

    /// How one of two devices stood before they met.
    private struct Start {
        let firstDay: Day?
        let goals: Goals
    }

    /// It names this device and dates its settings, so the record must be stored afterwards.
    package mutating func share(at now: Date) throws -> SharedWalk {
        try noteChoices(at: now)
        let device = deviceName()
        return SharedWalk(
            ledger: ledger.entries.map { StoredEntry($0, sentBy: device) },
            choices: settings.choices,
            firstDay: settings.firstDay?.description, paysAllHistory: paysAllHistory)
    }

    package mutating func merge(_ other: SharedWalk, at now: Date) throws {
        try noteChoices(at: now)
        let starts = [
            Start(firstDay: settings.firstDay, goals: settings.goals),
            Start(
                firstDay: other.firstDay.flatMap { Day($0) },
                goals: try (other.choices.decoded(Name.goals) as StoredGoals?)?.goals ?? Goals()),
        ]
        mergeFirstDay(of: other)
        try ledger.merge(other.ledger.map { try $0.entry() }, on: deviceName())
        try settings.choices.merge(other.choices)
        try adoptChoices()
        try keepEarlierGoals(among: starts)
        try noteChoices(at: now)
    }

    /// A new device asks for a goal for all time, before it knows of the others. That goal holds
    /// only from its own first day, or it would judge years anew and pay for them.
    private mutating func keepEarlierGoals(among starts: [Start]) throws {
        let begun = starts.filter(\.goals.isChosen)
        guard let day = begun.compactMap(\.firstDay).max(),
            let elder = begun.first(where: { $0.firstDay != day }), elder.goals != settings.goals
        else { return }
        try elder.goals.validate()
        settings.goals = elder.goals.continued(by: settings.goals, from: day)
    }

    mutating func noteChoices(at now: Date) throws {
        var values: [String: String] = [:]
        if settings.goals.isChosen {
            values[Name.goals] = try Choices.text(of: StoredGoals(settings.goals))
        }
        if settings.allowsRestDay {
            values[Name.restDay] = try Choices.text(of: true)
        }
        if settings.menu != .standard || settings.menuProgress != MenuProgress() {
            var menuAlone = WalkSettings()
            menuAlone.menu = settings.menu
            menuAlone.menuProgress = settings.menuProgress
            values[Name.menu] = try Choices.text(of: StoredWalkSettings(menuAlone))
        }
        for reward in rewards {
            values[Name.rewardPrefix + reward.name] = String(reward.coins)
        }
        settings.choices.note(values, at: now)
    }

    private var paysAllHistory: Bool { settings.goals.isChosen && settings.firstDay == nil }

    private mutating func deviceName() -> String {
        let name = settings.device ?? String(UUID().text.prefix { $0 != "-" })
        settings.device = name
        return name
    }

    /// The earlier start wins. The gift then stands for fewer days, so it is worked out again.
    private mutating func mergeFirstDay(of other: SharedWalk) {
        let days = [settings.firstDay, other.firstDay.flatMap { Day($0) }].compactMap(\.self)
        let firstDay = paysAllHistory || other.paysAllHistory ? nil : days.min()
        if settings.firstDay != nil, settings.firstDay != firstDay {
            settings.recountsWhenPaid = recounts - 1
        }
        settings.firstDay = firstDay
    }

    private mutating func adoptChoices() throws {
        let choices = settings.choices
        if let goals = try (choices.decoded(Name.goals) as StoredGoals?)?.goals,
            goals != settings.goals
        {
            try goals.validate()
            if settings.goals.isChosen, !settings.formerGoals.contains(settings.goals) {
                settings.formerGoals.append(settings.goals)
            }
            settings.goals = goals
        }
        settings.allowRestDay(try choices.decoded(Name.restDay) ?? false)
        let menuAlone =
            try (choices.decoded(Name.menu) as StoredWalkSettings?)?.settings() ?? WalkSettings()
        settings.menu = menuAlone.menu
        settings.menuProgress = menuAlone.menuProgress
        rewards = choices.values(under: Name.rewardPrefix).map {
            Reward($0.name, coins: Int($0.value) ?? 0)
        }
        rewards.sort { $0.coins < $1.coins }
        for reward in rewards { try reward.validate() }
    }
}
