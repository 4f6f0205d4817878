import HealthCore
import Reports
import Walk
import Wording

struct WalkPage<Model: WalkProgress>: View {
    let model: Model
    /// The latest workouts on foot.
    let walks: [Sample]
    /// The heat map's year; nil for the year up to the latest data.
    var year: Int?

    var body: Markup {
        let report = model.report
        Layout(title: say("Walk"), section: .walk) {
            Heading(say("Walk"))
            if report.history.days.isEmpty {
                ImportCard(isFirst: true)
            } else {
                GoalCard(model: model)
                TotalsCard(report: report)
                Card(say("Every day"), "wide walk") { HeatMap(history: report.history, year: year) }
                routeCards
                RewardsCard(report: report)
                MenuCard(report: report)
                AchievementsCard(report: report)
            }
        }
    }

    @HTML private var routeCards: Markup {
        Card(say("All routes"), "most walk") {
            if walks.isEmpty {
                Note(say("Routes come from workouts on a Watch, or from GPX, TCX and FIT files."))
            } else {
                RouteMap(lines: "/walk/routes")
            }
        }
        Card(say("Latest walks"), "third walk", more: "/workouts") {
            if walks.isEmpty {
                Note(say("No workouts yet."))
            } else {
                WorkoutList(workouts: walks)
            }
        }
    }
}

/// Today's distance against the goal.
struct GoalCard<Model: WalkProgress>: View {
    let model: Model

    var body: Markup {
        let report = model.report
        let day = report.day
        let goal = Localized.distance(day.goal)
        Card(say("Daily goal"), "half walk goal", more: "/walk") {
            Tag.div.split {
                Tag.div.dial {
                    Rings(
                        rings: [Rings.Ring(progress: day.progress, tint: "walk")],
                        label: say("\(Localized.distance(day.distance)) of \(goal)"))
                    Tag.b(day.progress.percentText)
                }
                Tag.div {
                    Figure(day.total.distanceText, say("of \(goal)"))
                    Figure(day.total.steps?.fixed() ?? noValue, say("steps"))
                    Figure(Localized.days(report.streak), say("streak"))
                }
            }
            if day.total.distance == nil {
                Note(
                    say("Nothing for today yet. Pair your phone to keep Genki current."),
                    link: "/phone")
            } else if day.reachedGoal {
                Note(say("You reached your goal."))
            } else {
                Note(say("\(Localized.distance(day.goal - day.distance)) to go."))
            }
        }
    }
}

private struct TotalsCard: View {
    let report: WalkReport

    var body: Markup {
        let history = report.history
        Card(say("Totals and records"), "half walk") {
            Tag.div.figures {
                Figure(
                    Localized.distance(history.week(of: history.today).distance), say("this week"))
                Figure(
                    Localized.distance(history.month(of: history.today).distance), say("this month")
                )
                Figure(
                    Localized.distance(history.year(of: history.today).distance), say("this year"))
            }
            Tag.ul.rows { records }
        }
    }

    @HTML private var records: Markup {
        let history = report.history
        let endOfStreak = history.longestStreak.map { Localized.date($0.upperBound) }
        ListRow(say("Lifetime distance")) { Tag.b(history.lifetime.distanceText) }
        ListRow(say("Longest streak"), endOfStreak) { Tag.b(Localized.days(report.longestStreak)) }
        if let best = history.longestDay {
            ListRow(say("Longest day"), Localized.date(best.day)) {
                Tag.b(Localized.distance(best.distance))
            }
        }
        if let stride = history.stride {
            ListRow(say("Stride"), text(of: stride.basis)) {
                Tag.b("\(stride.centimeters.fixed()) cm")
            }
        }
    }

    private func text(of basis: Stride.Basis) -> String {
        switch basis {
        case .measured: say("as your phone measured it")
        case .distanceOverSteps: say("from distance over steps")
        case .height: say("estimated from your height")
        }
    }
}

extension WalkTotal {
    fileprivate var distanceText: String {
        (isEstimated ? "≈" : "") + Localized.distance(distance)
    }
}
