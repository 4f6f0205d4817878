import Reports
import Walk
import Wording

struct RewardsCard: View {
    private static let entriesShown = 30

    let report: WalkReport

    var body: Markup {
        Card(say("Rewards"), "half coins") {
            Tag.div(["id": "rewards"]) { Figure(report.coins.grouped, say("coins")) }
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
        return ListRow(name, say("\(progress.reward.coins.grouped) coins")) {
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

struct MenuCard: View {
    let report: WalkReport

    var body: Markup {
        let menu = report.record.settings.menu
        Card(say("Strength menu"), "half steps") {
            Tag.div.figures {
                for exercise in StrengthMenu.Exercise.allCases {
                    Figure(String(menu[exercise]), say(name: exercise.title))
                }
            }
            switch report.record.menuState(in: report.history) {
            case .locked: Note(say("Walking today's goal unlocks it."))
            case .unlocked:
                ActionButton(title: say("I did it"), action: "/walk/menu/done", look: .prominent)
            case .finished: Note(say("Finished for today."))
            }
            Disclosure(say("Change the counts")) {
                PostForm("/walk/menu", submit: say("Save")) {
                    for exercise in StrengthMenu.Exercise.allCases {
                        InputField(
                            title: say(name: exercise.title), name: exercise.rawValue,
                            kind: .number,
                            value: String(menu[exercise]))
                    }
                }
            }
        }
    }
}

struct AchievementsCard: View {
    let report: WalkReport

    var body: Markup {
        Card(say("Achievements"), "wide coins") {
            Tag.ul.badges {
                for count in report.achievements.rows {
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

extension Achievement {
    var localTitle: String {
        switch self {
        case .streak(let days): say("\(String(days))-day streak")
        case .milestone(let kilometers): say("\(kilometers.grouped) km in all")
        default: say(name: title)
        }
    }
}
