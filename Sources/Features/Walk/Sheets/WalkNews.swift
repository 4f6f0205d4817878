import HealthCore
import Presentation

/// What Walk tells and asks the person of its own accord, one sheet at a time.
extension WalkModel {
    private enum News {
        case goalReached
        case coins([Ledger.Entry])
        case menuUnlocked
    }

    /// Whether `askForGoal` has anything to ask. With no data yet, a goal would mean nothing.
    package var shouldAskForGoal: Bool { needsGoal && !history.days.isEmpty }

    var goalChoice: GoalChoice {
        GoalChoice(unit: record.unit, usualDistance: history.usualDistance)
    }

    /// Whether `celebrate` has anything to show.
    package var hasNews: Bool { nextNews != nil }

    /// Asks for the goal where that has not been done. With no queue, takes the standard one.
    package func askForGoal(through sheets: SheetQueue?) async throws {
        guard shouldAskForGoal else { return }
        let choice = goalChoice
        let outcome = await sheets?.outcome(of: choice, onCancel: .dismissesIt) ?? .closed
        guard outcome.wasSeen else { return }
        try await update { record in
            // The person may have chosen elsewhere while the sheet was up.
            if !record.settings.goals.isChosen {
                let goal = outcome.answer ?? choice.defaultAnswer
                try record.settings.setGoal(goal, from: nil, today: record.today)
            }
            record.payWhatIsDue()
        }
    }

    /// Shows the goal, the coins and the menu, each until it has been seen once.
    package func celebrate(through sheets: SheetQueue) async throws {
        while let news = nextNews {
            let wasSeen =
                switch news {
                case .goalReached: try await showGoal(through: sheets)
                case .coins(let awards): try await show(awards, through: sheets)
                case .menuUnlocked: try await offerMenu(through: sheets)
                }
            guard wasSeen else { return }
        }
    }

    private var nextNews: News? {
        guard !needsGoal else { return nil }
        let today = record.today
        let settings = record.settings
        if history[today].earnedGoal, settings.celebratedDay != today {
            return .goalReached
        }
        let unannounced = record.ledger.paid.values.filter { $0.id > settings.announcedEntry }
        if !unannounced.isEmpty {
            return .coins(unannounced.sorted { $0.id < $1.id })
        }
        if record.menuState(in: history) == .unlocked, settings.offeredDay != today {
            return .menuUnlocked
        }
        return nil
    }

    // Each of these gives whether its sheet was seen.

    private func showGoal(through sheets: SheetQueue) async throws -> Bool {
        let today = record.today
        let sheet = GoalReached(
            history[today], streak: history.streak(on: today), unit: record.unit)
        guard await sheets.outcome(of: sheet, onCancel: .dismissesIt).wasSeen else { return false }
        try await update { $0.settings.celebratedDay = today }
        return true
    }

    private func show(_ awards: [Ledger.Entry], through sheets: SheetQueue) async throws -> Bool {
        let sheet = CoinsEarned(
            awards, balance: record.ledger.balance, badges: Outlook(record, history).badgeCount)
        guard await sheets.outcome(of: sheet, onCancel: .dismissesIt).wasSeen else { return false }
        try await update { record in
            record.settings.announcedEntry = max(
                record.settings.announcedEntry, awards.last?.id ?? 0)
        }
        return true
    }

    private func offerMenu(through sheets: SheetQueue) async throws -> Bool {
        let day = record.today
        let outcome = await sheets.outcome(of: MenuOffer(record.todaysMenu), onCancel: .dismissesIt)
        guard outcome.wasSeen else { return false }
        try await update { $0.settings.offeredDay = day }
        switch outcome.answer {
        case .done: try await finishMenu(of: day)
        case .guideMe: try await goThroughSets(on: sheets)
        case .notNow, nil: break
        }
        return true
    }
}
