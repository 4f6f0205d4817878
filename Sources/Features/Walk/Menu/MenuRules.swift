import HealthCore

/// What the menu is today, and when it may be done.
extension WalkRecord {
    package enum MenuState: String, Sendable {
        case locked, unlocked, finished
    }

    package var todaysMenu: StrengthMenu {
        settings.menu.scaled(toPercent: settings.menuProgress.percent(on: today))
    }

    package func menuState(in history: WalkHistory) -> MenuState {
        if ledger.hasPaid(Award(.strengthMenu, on: today)) { return .finished }
        return history[today].earnedGoal ? .unlocked : .locked
    }

    /// The person edits the counts that they see, and the menu grows from those.
    mutating func editMenu(_ edit: (inout StrengthMenu) throws -> Void) throws {
        var menu = todaysMenu
        try edit(&menu)
        guard menu != todaysMenu else { return }
        settings.menu = menu
        settings.menuProgress.restart(on: today)
    }

    package mutating func finishMenu() throws {
        try requireUnlockedMenu(in: WalkHistory(self))
        ledger.append([Ledger.Entry(paying: Award(.strengthMenu, on: today))])
        settings.menuProgress.finish(on: today)
    }

    func requireUnlockedMenu(in history: WalkHistory) throws {
        switch menuState(in: history) {
        case .locked where history[today].reachedGoal:
            throw HealthError(
                .invalid,
                "Typed distance does not unlock the strength menu, since no device measured it.")
        case .locked:
            throw HealthError(.invalid, "Walking today's goal unlocks the strength menu.")
        case .finished:
            throw HealthError(.invalid, "Today's strength menu is already finished.")
        case .unlocked:
            break
        }
    }
}
