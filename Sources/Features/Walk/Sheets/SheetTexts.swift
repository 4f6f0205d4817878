import HealthCore
import Presentation
import Wording

extension GoalChoice: TextSheet {
    package var text: String {
        let welcome =
            "Welcome to Walk. Every day that reaches your goal earns coins, past days too."
        guard let usualDistance else { return welcome }
        return "\(welcome)\nYour usual day is \(unit.distanceText(usualDistance))."
    }

    package var question: String? {
        "Daily goal in \(unit.symbol), such as 8 or 7.5 [\(unit.length(defaultAnswer).brief)]: "
    }

    package func answer(to line: String) -> Double? {
        line.isEmpty ? defaultAnswer : try? Goals.meters(from: line, in: unit)
    }
}

extension GoalReached: TextSheet {
    package var text: String {
        let news = "🎉 Goal reached: \(unit.distanceText(day.distance)) today."
        return streak > 1 ? "\(news) That is \(streak) days in a row." : news
    }
}

extension CoinsEarned: TextSheet {
    package var text: String {
        var text = "🪙 You earned \(coins.counted("coin")), and have \(balance.grouped)."
        for line in lines {
            text += "\n   +\(line.coins.grouped)  \(line.achievement.title)"
            if line.times > 1 {
                text += " × \(line.times.grouped)"
            }
        }
        return text
    }
}

extension StrengthMenu: TextSheet {
    package var text: String { "💪 Today's strength menu is unlocked:\n   \(list)." }
    package var question: String? { "   Done already? [y/N] " }
    package func answer(to line: String) -> Bool? { line.lowercased().hasPrefix("y") }
}
