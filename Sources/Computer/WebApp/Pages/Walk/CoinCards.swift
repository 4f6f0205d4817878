import Reports
import Walk
import Wording

struct RewardsCard: View {
    private static let entriesShown = 30

    let report: WalkReport

    var body: Markup {
        Card(say("Rewards"), "half coins") {
            Tag.div(["id": "rewards"]) { Balance(coins: report.coins) }
            Tag.ul.rows {
                for progress in report.rewards.rows {
                    row(for: progress)
                }
            }
            PostForm("/walk/rewards", submit: say("Add")) {
                InputField(title: say("A reward"), name: "name")
                InputField(title: say("Coins"), name: "coins", kind: .number)
            }
            Disclosure(say("History")) { history }
        }
    }

    private func row(for progress: RewardProgress) -> some View {
        let name = progress.reward.name
        let facts = [Localized.coins(progress.reward.coins), progress.localExpectation]
        return ListRow(name, facts.compactMap(\.self).joined(separator: " · ")) {
            if progress.isAffordable {
                ActionButton(title: say("Redeem"), action: "/walk/redeem", values: ["name": name])
            } else {
                Meter(progress: progress.fraction, label: name)
            }
            ActionButton.remove(name, action: "/walk/rewards/remove", values: ["name": name])
        }
    }

    private var history: some View {
        let latest = report.ledger.rows.suffix(Self.entriesShown).reversed()
        let rows = latest.map { entry in
            [
                entry.achievement?.localTitle ?? entry.name, Localized.date(entry.day),
                entry.coins.grouped,
            ]
        }
        return DataTable(titles: [say("For"), say("Day"), say("Coins")], rows: rows)
    }
}

/// The badges that are nearest, and the rule that keeps a streak.
struct NextBadgesCard: View {
    let report: WalkReport

    var body: Markup {
        let allowsRestDay = report.record.settings.allowsRestDay
        Card(say("Next badges"), "half coins") {
            for badge in report.outlook.nextBadges {
                NextBadgeView(badge: badge)
            }
            if allowsRestDay {
                Note(say("One missed day from Monday to Sunday keeps your streak."))
            } else {
                Note(say("A missed day ends your streak."))
            }
            ActionButton(
                title: allowsRestDay
                    ? say("Turn rest days off") : say("Allow a rest day each week"),
                action: "/walk/rest", values: ["allowed": allowsRestDay ? "no" : "yes"])
        }
    }
}

struct NextBadgeView: View {
    let badge: NextBadge

    var body: Markup {
        let title = badge.achievement.localTitle
        Tag.div.next {
            Tag.span(title)
            Meter(progress: badge.progress, label: title)
            Tag.small("\(badge.localWay) · +\(Localized.coins(badge.achievement.coins))")
        }
    }
}

/// The person's coins.
struct Balance: View {
    let coins: Int

    var body: Markup { Figure(coins.grouped, say(coins, one: "coin", many: "coins")) }
}

struct AchievementsCard: View {
    let report: WalkReport

    var body: Markup {
        Card(say("Achievements"), "wide coins") {
            Tag.ul.badges {
                for count in report.achievements.rows where count.achievement != .welcome {
                    Tag.li(["class": count.times > 0 ? "earned" : nil]) {
                        Tag.span.medal(medal(for: count))
                        Tag.span(count.achievement.localTitle)
                        Tag.small("+\(count.achievement.coins.grouped)")
                    }
                }
            }
        }
    }

    private func medal(for count: AchievementCount) -> String {
        guard count.times > 0 else { return "" }
        return count.achievement.isPaidOnce ? "✓" : count.times.grouped
    }
}
