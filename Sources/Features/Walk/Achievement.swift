import HealthCore
import Wording

/// Something that earns coins.
package enum Achievement: Hashable, Sendable {
    case goal
    /// The goal on all seven days from Monday to Sunday.
    case perfectWeek
    case streak(days: Int)
    case milestone(kilometers: Int)
    /// A day longer than every one before it.
    case record
    case strengthMenu

    private static let streakCoins: KeyValuePairs = [
        3: 15, 7: 50, 14: 100, 30: 300, 100: 1000, 365: 5000,
    ]
    private static let milestoneCoins: KeyValuePairs = [
        50: 50, 100: 100, 250: 150, 500: 200, 1000: 300, 2500: 500, 5000: 750, 10_000: 1000,
        20_000: 2000, 40_075: 5000,
    ]
    /// A record needs this many earlier days to beat.
    private static let daysBeforeRecords = 14

    package static let all: [Achievement] =
        [.goal, .perfectWeek, .record, .strengthMenu] + streakCoins.map { .streak(days: $0.key) }
        + milestoneCoins.map { .milestone(kilometers: $0.key) }

    private static let byName = Dictionary(uniqueKeysWithValues: all.map { ($0.name, $0) })

    package init?(name: String) {
        guard let known = Self.byName[name] else { return nil }
        self = known
    }

    /// What the ledger calls it.
    package var name: String {
        switch self {
        case .goal: "goal"
        case .perfectWeek: "perfectWeek"
        case .streak(let days): "streak\(days)"
        case .milestone(let kilometers): "lifetime\(kilometers)"
        case .record: "record"
        case .strengthMenu: "strengthMenu"
        }
    }

    package var title: String {
        switch self {
        case .goal: "Daily goal"
        case .perfectWeek: "Perfect week"
        case .streak(let days): "\(days)-day streak"
        case .milestone(let kilometers): "\(kilometers.grouped) km in all"
        case .record: "Longest day yet"
        case .strengthMenu: "Strength menu"
        }
    }

    package var coins: Int {
        switch self {
        case .goal: 10
        case .perfectWeek: 30
        case .streak(let days): Self.streakCoins.first { $0.key == days }?.value ?? 0
        case .milestone(let kilometers):
            Self.milestoneCoins.first { $0.key == kilometers }?.value ?? 0
        case .record: 25
        case .strengthMenu: 5
        }
    }

    /// Older data can move the day on which a streak or a milestone was reached, so these are paid once, whatever the day.
    package var isPaidOnce: Bool {
        switch self {
        case .streak, .milestone: true
        default: false
        }
    }

    /// All that a history has earned, by day. Distance that was typed in earns nothing.
    static func earned(in history: WalkHistory) -> [Award] {
        var awards: [Award] = []
        var (lifetime, longest, milestones) = (0.0, 0.0, ArraySlice(milestoneCoins.map(\.key)))
        for (index, day) in history.days.lazy.filter({ $0.earning > 0 }).enumerated() {
            if day.earnedGoal { awards.append(Award(.goal, on: day.day)) }
            if day.earning > longest, index >= daysBeforeRecords {
                awards.append(Award(.record, on: day.day))
            }
            (lifetime, longest) = (lifetime + day.earning, max(longest, day.earning))
            while let next = milestones.first, lifetime + 1e-6 >= Double(next) * 1000 {
                awards.append(Award(.milestone(kilometers: milestones.removeFirst()), on: day.day))
            }
        }
        let runs = history.runs(where: \.earnedGoal)
        for (days, _) in streakCoins {
            if let run = runs.first(where: { $0.count >= days }) {
                awards.append(Award(.streak(days: days), on: run.lowerBound + (days - 1)))
            }
        }
        for run in runs {
            awards += stride(from: (run.lowerBound + 6).monday + 6, through: run.upperBound, by: 7)
                .map {
                    Award(.perfectWeek, on: $0)
                }
        }
        return awards.sorted { $0.day < $1.day }
    }
}

package struct Award: Hashable, Sendable {
    package let achievement: Achievement
    package let day: Day

    package init(_ achievement: Achievement, on day: Day) {
        (self.achievement, self.day) = (achievement, day)
    }

    /// Awards with the same key are paid once between them.
    var key: Award { achievement.isPaidOnce ? Award(achievement, on: Day(number: 0)) : self }
}
