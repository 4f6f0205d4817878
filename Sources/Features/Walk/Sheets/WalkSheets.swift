import HealthCore
import Presentation

/// Asks for the daily goal, in metres, before any coin is paid.
package struct GoalChoice: Sheet {
    package let unit: HealthUnit
    /// The person's median day, where they have any.
    package let usualDistance: Double?
    package let defaultAnswer = Goals.standard

    package init(unit: HealthUnit, usualDistance: Double?) {
        self.unit = unit
        self.usualDistance = usualDistance
    }
}

package struct GoalReached: Sheet {
    package let day: WalkDay
    package let streak: Int
    package let unit: HealthUnit

    package init(_ day: WalkDay, streak: Int, unit: HealthUnit) {
        self.day = day
        self.streak = streak
        self.unit = unit
    }
}

/// One summary of any number of awards.
package struct CoinsEarned: Sheet {
    package struct Line: Sendable {
        package let achievement: Achievement
        package let times: Int
        package let coins: Int
    }

    package let lines: [Line]
    package let balance: Int
    /// With the welcome gift: how many kinds of badge the person starts with.
    package let startingBadges: Int?

    package init(_ awards: [Ledger.Entry], balance: Int, badges: Int) {
        let groups = Dictionary(grouping: awards, by: \.achievement)
        lines = Achievement.all.compactMap { achievement in
            guard let group = groups[achievement] else { return nil }
            return Line(
                achievement: achievement, times: group.count, coins: group.map(\.coins).reduce(0, +)
            )
        }
        self.balance = balance
        startingBadges = groups[.welcome] == nil ? nil : badges
    }

    package var coins: Int { lines.map(\.coins).reduce(0, +) }
}

/// Today's menu, when it has just been unlocked.
package struct MenuOffer: Sheet {
    package enum Answer: Sendable {
        case done, guideMe, notNow
    }

    package let menu: StrengthMenu
    package let defaultAnswer = Answer.notNow

    package init(_ menu: StrengthMenu) { self.menu = menu }
}

/// One set of the menu. The answer is whether it was done.
package struct MenuStep: Sheet {
    package let set: ExerciseSet
    /// From 1.
    package let number: Int
    package let total: Int
    package let next: ExerciseSet?
    package let defaultAnswer = false

    package static func all(of menu: StrengthMenu) -> [MenuStep] {
        let sets = menu.circuit
        return zip(1..., sets).map { number, set in
            MenuStep(
                set: set, number: number, total: sets.count, next: sets.dropFirst(number).first)
        }
    }
}
