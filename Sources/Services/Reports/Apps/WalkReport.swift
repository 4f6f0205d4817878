import HealthCore
import HealthJSON
import JSONText
import Walk

/// A day's walking against the goal, with totals, streaks and coins.
package struct WalkReport: Sendable {
    package let record: WalkRecord
    package let history: WalkHistory
    package let day: WalkDay

    /// - Parameter day: Nil for today.
    package init(record: WalkRecord, history: WalkHistory, on day: Day? = nil) {
        self.record = record
        self.history = history
        self.day = history[day ?? history.today]
    }

    @MainActor package init(_ model: WalkModel, on day: Day? = nil) {
        self.init(record: model.record, history: model.history, on: day)
    }

    package var streak: Int { history.streak(on: day.day) }
    package var longestStreak: Int { history.longestStreak?.count ?? 0 }
    package var coins: Int { record.ledger.balance }

    /// The seven days up to the report's, or up to the last with data where those have none.
    package var recentWeek: [WalkDay] {
        history.dayToShow(for: day.day).pastWeek.map { history[$0] }
    }

    // These lists have days and no moments, so any calendar serves.

    package var achievements: Listing<AchievementCount> {
        let counts = Achievement.all.map {
            AchievementCount(achievement: $0, times: record.ledger.timesEarned($0))
        }
        return Listing(counts, calendar: .utc)
    }

    package var rewards: Listing<RewardProgress> {
        let balance = coins
        return Listing(
            record.rewards.map { RewardProgress(reward: $0, balance: balance) }, calendar: .utc)
    }

    package var ledger: Listing<Ledger.Entry> { Listing(record.ledger.entries, calendar: .utc) }
}

extension WalkReport: JSONRepresentable {
    package var json: JSON {
        [
            "date": day.day,
            "distance": day.total.distance,
            "steps": day.total.steps,
            "goal": day.goal,
            "lifetimeDistance": history.lifetime.distance ?? 0,
            "strideLength": history.stride?.meters,
            "coins": coins,
            "time": day.total.time,
            "estimated": day.total.isEstimated,
            "strideBasis": history.stride?.basis.rawValue,
            "streak": streak,
            "longestStreak": longestStreak,
            "week": history.week(of: day.day),
            "month": history.month(of: day.day),
            "year": history.year(of: day.day),
        ]
    }

    package var goalJSON: JSON {
        let changes = record.settings.goals.changes.map {
            ["from": $0.day, "goal": $0.meters] as JSON
        }
        return ["goal": day.goal, "changes": changes]
    }

    package var menuJSON: JSON {
        var json: JSON = ["state": record.menuState(in: history).rawValue]
        for exercise in StrengthMenu.Exercise.allCases {
            json[exercise.rawValue] = record.settings.menu[exercise].json
        }
        return json
    }
}

extension WalkTotal: JSONRepresentable {
    package var json: JSON { ["distance": distance, "steps": steps, "time": time] }
}

package struct AchievementCount: ListedRow {
    package static let keys = ["name", "title", "coins", "times"]

    package let achievement: Achievement
    package let times: Int

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "name": achievement.name, "title": achievement.title, "coins": achievement.coins,
            "times": times,
        ]
    }
}

package struct RewardProgress: ListedRow {
    package static let keys = ["name", "coins", "progress"]

    package let reward: Reward
    let balance: Int

    /// From 0 to 1.
    package var fraction: Double { reward.progress(with: balance) }
    package var isAffordable: Bool { balance >= reward.coins }

    package func json(in calendar: HealthCalendar) -> JSON {
        ["name": reward.name, "coins": reward.coins, "progress": fraction]
    }
}

extension Ledger.Entry: ListedRow {
    package static let keys = ["id", "date", "kind", "name", "coins"]

    package func json(in calendar: HealthCalendar) -> JSON {
        ["id": id, "date": day, "kind": kind.rawValue, "name": name, "coins": coins]
    }
}
