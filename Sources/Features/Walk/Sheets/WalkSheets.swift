import HealthCore
import Presentation

/// Asks for the daily goal, in metres, before history is paid.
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

    package init(_ awards: [Ledger.Entry], balance: Int) {
        let groups = Dictionary(grouping: awards, by: \.achievement)
        lines = Achievement.all.compactMap { achievement in
            guard let group = groups[achievement] else { return nil }
            return Line(
                achievement: achievement, times: group.count, coins: group.map(\.coins).reduce(0, +)
            )
        }
        self.balance = balance
    }

    package var coins: Int { lines.map(\.coins).reduce(0, +) }
}

/// As a sheet, the menu's answer is whether the exercises were done.
extension StrengthMenu: Sheet {
    package var defaultAnswer: Bool { false }
}
