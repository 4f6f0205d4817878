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
    package var outlook: Outlook { Outlook(record, history) }
    package var menuState: WalkRecord.MenuState { record.menuState(in: history) }

    /// The cheapest reward that the coins do not yet buy.
    package var nextReward: RewardProgress? { rewards.rows.first { !$0.isAffordable } }

    /// The dearest reward that the coins buy.
    package var readyReward: Reward? { record.rewards.last { $0.coins <= coins } }

    /// Walking and running, where each has routes.
    package var speeds: [SpeedHistory] {
        [history.walking, history.running].filter { $0.latest != nil }
    }

    /// The seven days up to the report's, or up to the last with data where those have none.
    package var recentWeek: [WalkDay] {
        history.dayToShow(for: day.day).pastWeek.map { history[$0] }
    }

    // These lists have days and no moments, so any calendar serves.

    package var achievements: Listing<AchievementCount> {
        let outlook = outlook
        let counts = Achievement.all.map {
            AchievementCount(achievement: $0, times: outlook.timesEarned($0))
        }
        return Listing(counts, calendar: .utc)
    }

    package var rewards: Listing<RewardProgress> {
        let balance = coins
        let outlook = outlook
        let progress = record.rewards.map {
            RewardProgress(reward: $0, balance: balance, expectedDay: outlook.day(ofReaching: $0))
        }
        return Listing(progress, calendar: .utc)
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

    /// With what only the person may see.
    package var jsonWithOutlook: JSON {
        json.appending([
            "typedDistance": day.typedDistance,
            "restDay": record.settings.allowsRestDay,
            "nextBadges": outlook.nextBadges,
            "nextReward": nextReward?.json(in: .utc),
        ])
    }

    package var speedJSON: JSON { ["walking": history.walking, "running": history.running] }

    package var menuJSON: JSON {
        let menu = record.todaysMenu
        var json: JSON = ["state": menuState.rawValue]
        for exercise in Exercise.standard {
            json[exercise.key] = menu[exercise].json
        }
        let exercises = menu.activeEntries.map { entry -> JSON in
            ["name": entry.exercise.title, "count": entry.count, "sets": entry.sets]
        }
        let percent = record.settings.menuProgress.percent(on: record.today)
        return json.appending(["percent": percent, "exercises": exercises])
    }
}

extension NextBadge: JSONRepresentable {
    package var json: JSON {
        let badge: JSON = [
            "name": achievement.name, "title": achievement.title, "progress": progress,
        ]
        switch way {
        case .goalDays(let days): return badge.appending(["goalDaysToGo": days])
        case .meters(let meters): return badge.appending(["distanceToGo": meters])
        }
    }
}

extension SpeedHistory: JSONRepresentable {
    package var json: JSON {
        var bests: JSON = [:]
        for distance in EffortDistance.allCases {
            bests[distance.rawValue] = best(over: distance)?.json ?? .null
        }
        let months = months.map { ["from": $0.firstDay, "speed": $0.speed] as JSON }
        return [
            "latest": latest, "fastest": fastest, "tenKilometers": tens, "bestEfforts": bests,
            "months": months,
        ]
    }
}

extension Effort: JSONRepresentable {
    package var json: JSON {
        [
            "workout": workout.text, "date": day, "distance": meters, "movingTime": seconds,
            "speed": speed,
        ]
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
    package static let keys = ["name", "coins", "progress", "expected"]

    package let reward: Reward
    let balance: Int
    /// When the coins will buy it, at the present rate.
    package let expectedDay: Day?

    package var missingCoins: Int { reward.coins - balance }
    /// From 0 to 1.
    package var fraction: Double { reward.progress(with: balance) }
    package var isAffordable: Bool { balance >= reward.coins }

    package func json(in calendar: HealthCalendar) -> JSON {
        ["name": reward.name, "coins": reward.coins, "progress": fraction, "expected": expectedDay]
    }
}

extension Ledger.Entry: ListedRow {
    package static let keys = ["id", "date", "kind", "name", "coins"]

    package func json(in calendar: HealthCalendar) -> JSON {
        ["id": id, "date": day, "kind": kind.rawValue, "name": name, "coins": coins]
    }
}
