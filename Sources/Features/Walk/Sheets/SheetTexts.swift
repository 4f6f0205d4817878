import HealthCore
import Presentation
import Wording

extension GoalChoice: TextSheet {
    package var text: String {
        let welcome = """
            Welcome to Walk. From today, every day that reaches your goal earns coins.
            Past days count for badges and records, and bring a welcome gift.
            """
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
        if let startingBadges {
            text += "\n   You start with \(startingBadges.counted("badge"))."
        }
        return text
    }
}

extension MenuOffer: TextSheet {
    package var text: String { "💪 Today's strength menu is unlocked:\n   \(menu.list)." }
    package var question: String? { "   Done already? Or s to start it, set by set. [y/s/N] " }

    package func answer(to line: String) -> Answer? {
        switch line.lowercased().first {
        case "y": .done
        case "s": .guideMe
        default: .notNow
        }
    }
}

extension MenuStep: TextSheet {
    package var text: String {
        "💪 Set \(number) of \(total): \(set.repetitions) \(set.exercise.title.lowercasingFirst)"
    }

    package var question: String? { "   Enter when it is done, or q to stop: " }
    package func answer(to line: String) -> Bool? { !line.lowercased().hasPrefix("q") }
}
