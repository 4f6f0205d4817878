import Foundation
import HealthCore
import Presentation
import Wording

/// The day's exercises. As a sheet, its answer is whether they were done.
package struct StrengthMenu: Equatable, TextSheet {
    package enum Exercise: String, CaseIterable, Sendable {
        case pushUps, sitUps, backExtensions, squats

        package var title: String {
            switch self {
            case .pushUps: "Push-ups"
            case .sitUps: "Sit-ups"
            case .backExtensions: "Back extensions"
            case .squats: "Squats"
            }
        }
    }

    package static let standard = StrengthMenu(counts: [
        .pushUps: 20, .sitUps: 20, .backExtensions: 20, .squats: 20,
    ])

    private var counts: [Exercise: Int]

    package subscript(exercise: Exercise) -> Int { counts[exercise] ?? 0 }

    package mutating func set(_ exercise: Exercise, to count: Int) throws {
        guard (0...1000).contains(count) else {
            throw HealthError(.invalid, "A count must be from 0 to 1,000.")
        }
        counts[exercise] = count
    }

    /// A fair guess at how long it takes, at three seconds each.
    package var duration: TimeInterval { Double(max(20, counts.values.reduce(0, +)) * 3) }

    package var list: String {
        Exercise.allCases.filter { self[$0] > 0 }.map { "\(self[$0]) \($0.title.lowercased())" }
            .joined(separator: ", ")
    }

    package var defaultAnswer: Bool { false }
    package var text: String {
        "💪 Today's strength menu is unlocked:\n   \(list).\n   `genki walk menu done` finishes it at any time today."
    }
    package var question: String? { "   Done already? [y/N] " }
    package func answer(to line: String) -> Bool? { line.lowercased().hasPrefix("y") }
}

/// Asks for the daily goal, in metres, before history is paid.
package struct GoalChoice: TextSheet {
    package let unit: HealthUnit
    /// The person's median day, where they have any.
    package let usualDistance: Double?

    package init(unit: HealthUnit, usualDistance: Double?) {
        (self.unit, self.usualDistance) = (unit, usualDistance)
    }

    package var defaultAnswer: Double { Goals.standard }
    package var text: String {
        "Welcome to Walk. Every day that reaches your goal earns coins, past days too."
            + (usualDistance.map { "\nYour usual day is \(unit.distanceText($0))." } ?? "")
    }
    package var question: String? {
        "Daily goal in \(unit.symbol), such as 8 or 7.5 [\(unit.length(Goals.standard).brief)]: "
    }

    package func answer(to line: String) -> Double? {
        line.isEmpty
            ? Goals.standard
            : (try? Goals.meters(from: line, in: unit)).flatMap {
                Goals.allowed.contains($0) ? $0 : nil
            }
    }
}

extension Goals {
    /// Reads "8", "8 km" or "5mi".
    package static func meters(from text: String, in unit: HealthUnit) throws -> Double {
        let number = text.prefix { $0.isNumber || $0 == "." }
        let symbol = text.dropFirst(number.count).trimmingCharacters(in: .whitespaces)
        guard let value = Double(number), symbol.allSatisfy(\.isLetter) else {
            throw HealthError(.invalid, "Write the goal like 8 or 7.5km, not “\(text)”.")
        }
        return try (symbol.isEmpty ? unit : HealthUnit(symbol)).convert(value, to: "m")
    }
}

package struct GoalReached: TextSheet {
    package let day: WalkDay
    package let streak: Int
    package let unit: HealthUnit

    package init(_ day: WalkDay, streak: Int, unit: HealthUnit) {
        (self.day, self.streak, self.unit) = (day, streak, unit)
    }

    package var text: String {
        "🎉 Goal reached: \(unit.distanceText(day.total.distance ?? 0)) today."
            + (streak > 1 ? " That is \(streak) days in a row." : "")
    }
}

/// One summary of any number of awards.
package struct CoinsEarned: TextSheet {
    package let lines: [(achievement: Achievement, times: Int, coins: Int)]
    package let balance: Int

    package init(_ awards: [Ledger.Entry], balance: Int) {
        let groups = Dictionary(grouping: awards, by: \.achievement)
        lines = Achievement.all.compactMap { achievement in
            groups[achievement].map { (achievement, $0.count, $0.reduce(0) { $0 + $1.coins }) }
        }
        self.balance = balance
    }

    package var coins: Int { lines.reduce(0) { $0 + $1.coins } }

    package var text: String {
        let details = lines.map {
            "\n   +\($0.coins.grouped)  \($0.achievement.title)\($0.times > 1 ? " × \($0.times.grouped)" : "")"
        }
        return "🪙 You earned \(coins.counted("coin")), and have \(balance.grouped)."
            + details.joined()
    }
}
