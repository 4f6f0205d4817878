import HealthCore
import Walk
import Wording

struct WalkPage<Model: WalkProgress>: View {
    let model: Model
    /// The latest workouts on foot.
    let walks: [Sample]
    /// The heat map's year; nil for the year up to the latest data.
    var year: Int?

    private var history: WalkHistory { model.history }
    private var record: WalkRecord { model.record }

    var body: Markup {
        Layout(title: say("Walk"), section: .walk) {
            Parts.heading(say("Walk"))
            if history.days.isEmpty {
                ImportCard(isFirst: true)
            } else {
                GoalCard(model: model)
                Parts.card(say("Totals and records"), "half walk") { totals }
                Parts.card(say("Every day"), "wide walk") { HeatMap(history: history, year: year) }
                Parts.card(say("All routes"), "most walk") {
                    if walks.isEmpty {
                        Parts.note(
                            say(
                                "Routes come from workouts on a Watch, or from GPX, TCX and FIT files."
                            ))
                    } else {
                        Parts.map("/walk/routes")
                    }
                }
                Parts.card(say("Latest walks"), "third walk", more: "/workouts") {
                    if walks.isEmpty {
                        Parts.note(say("No workouts yet."))
                    } else {
                        Parts.workouts(walks)
                    }
                }
                Parts.card(say("Rewards"), "half coins") { rewards }
                Parts.card(say("Strength menu"), "half steps") { menu }
                Parts.card(say("Achievements"), "wide coins") { achievements }
            }
        }
    }

    @HTML private var totals: Markup {
        let today = history.today
        Parts.figures([
            (Words.distance(history.week(of: today).distance), say("this week")),
            (Words.distance(history.month(of: today).distance), say("this month")),
            (Words.distance(history.year(of: today).distance), say("this year")),
        ])
        Tag.ul.rows {
            Parts.row(say("Lifetime distance")) {
                Tag.b(
                    (history.lifetime.isEstimated ? "≈" : "")
                        + Words.distance(history.lifetime.distance))
            }
            Parts.row(
                say("Longest streak"), history.longestStreak.map { Words.date($0.upperBound) }
            ) {
                Tag.b(Words.days(history.longestStreak?.count ?? 0))
            }
            if let best = history.longestDay {
                Parts.row(say("Longest day"), Words.date(best.day)) {
                    Tag.b(Words.distance(best.total.distance))
                }
            }
            if let stride = history.stride {
                let basis =
                    stride.basis == .measured
                    ? say("as your phone measured it")
                    : stride.basis == .height
                        ? say("estimated from your height") : say("from distance over steps")
                Parts.row(say("Stride"), basis) { Tag.b("\((stride.meters * 100).fixed()) cm") }
            }
        }
    }

    @HTML private var rewards: Markup {
        let balance = record.ledger.balance
        Tag.div.set("id", "rewards")() { Parts.figure(balance.grouped, say("coins")) }
        Tag.ul.rows {
            for reward in record.rewards {
                Parts.row(reward.name, say("\(reward.coins.grouped) coins")) {
                    if balance >= reward.coins {
                        Parts.action(say("Redeem"), "/walk/redeem", ["name": reward.name])
                    } else {
                        Parts.meter(reward.progress(with: balance), label: reward.name)
                    }
                    Parts.action(
                        "✕", "/walk/rewards/remove", ["name": reward.name],
                        label: say("Remove \(reward.name)"),
                        classes: "icon")
                }
            }
        }
        Parts.form("/walk/rewards", submit: say("Add")) {
            Parts.field(say("A reward"), "name")
            Parts.field(say("Coins"), "coins", type: "number")
        }
        Parts.disclosure(say("History")) {
            let entries = record.ledger.entries.suffix(30).reversed()
            Parts.table(
                [say("For"), say("Day"), say("Coins")],
                entries.map {
                    [$0.achievement?.localTitle ?? $0.name, Words.date($0.day), $0.coins.grouped]
                })
        }
    }

    @HTML private var menu: Markup {
        let state = record.menuState(in: history)
        Parts.figures(
            StrengthMenu.Exercise.allCases.map {
                (String(record.settings.menu[$0]), say(name: $0.title))
            })
        if state == .unlocked {
            Parts.action(say("I did it"), "/walk/menu/done", classes: "")
        } else {
            Parts.note(
                state == .locked
                    ? say("Walking today's goal unlocks it.") : say("Finished for today."))
        }
        Parts.disclosure(say("Change the counts")) {
            Parts.form("/walk/menu", submit: say("Save")) {
                for exercise in StrengthMenu.Exercise.allCases {
                    Parts.field(
                        say(name: exercise.title), exercise.rawValue, type: "number",
                        value: String(record.settings.menu[exercise]))
                }
            }
        }
    }

    @HTML private var achievements: Markup {
        Tag.ul.badges {
            for achievement in Achievement.all {
                let times = record.ledger.timesEarned(achievement)
                Tag.li.class(times > 0 ? "earned" : "")() {
                    Tag.span.medal(times == 0 ? "" : achievement.isPaidOnce ? "✓" : times.grouped)
                    Tag.span(achievement.localTitle)
                    Tag.small("+\(achievement.coins.grouped)")
                }
            }
        }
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

/// A year of days, in halves that sit side by side or one above the other.
private struct HeatMap: View {
    let history: WalkHistory
    let year: Int?

    var body: Markup {
        let latest = history.days.last?.day ?? history.today
        let last = year.map { Day(year: $0, month: 12, day: 31) } ?? latest
        let first = year.map { Day(year: $0, month: 1, day: 1) } ?? last.monday - 53 * 7
        Tag.div.heat {
            for half in 0..<2 { weeks(from: first.monday + half * 27 * 7, within: first...last) }
        }
        Tag.nav.tabs.set("aria-label", say("Year"))() {
            for each in Set(history.days.map(\.day.components.year)).sorted().suffix(15) {
                Tag.a.link(to: "/walk?year=\(each)").set(
                    "aria-current", each == year ? "true" : nil)(String(each))
            }
        }
        Parts.note(
            say("The brightest days reached the goal: \(history.goalDayCount.grouped) so far."))
    }

    @HTML private func weeks(from monday: Day, within span: ClosedRange<Day>) -> Markup {
        Tag.svg.set("viewBox", "0 0 324 98").set("role", "img").set(
            "aria-label", say("Distance by day from \(Words.date(monday))"))() {
                for offset in 0..<27 * 7 where span.contains(monday + offset) {
                    let day = history[monday + offset]
                    let shade =
                        day.reachedGoal
                        ? 4 : day.total.distance.map { Int($0 / day.goal * 3) + 1 } ?? 0
                    Tag.rect.class("shade\(shade)").set("x", offset / 7 * 12).set(
                        "y", 14 + offset % 7 * 12
                    ).set(
                        "width", 10
                    ).set("height", 10).set("rx", 2.5)() {
                        Tag("title")(
                            "\(Words.date(day.day)): \(Words.distance(day.total.distance))")
                    }
                    if day.day.components.day == 1 {
                        Tag("text").set("x", min(304, offset / 7 * 12)).set("y", 8)(
                            Words.month(day.day))
                    }
                }
            }
    }
}
