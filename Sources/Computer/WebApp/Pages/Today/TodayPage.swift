import Credentials
import HealthCore
import Reports
import Walk
import Wording

/// Its Walk and Caffeine cards take their models from the environment, so the page need not be
/// generic over them.
struct TodayPage: View {
    let hasData: Bool
    var lastNight: Night?
    var stoppedPhones: [Token] = []

    var body: Markup {
        let today = environment.today
        Layout(title: say("Today"), section: .today) {
            Heading(say("Today"), above: Localized.fullDate(today))
            for phone in stoppedPhones {
                Tag.a.warning.link(to: "/phone")(warning(about: phone))
            }
            if hasData {
                cards
            }
            ImportCard(isFirst: !hasData)
        }
    }

    private func warning(about phone: Token) -> String {
        guard phone.lastError == nil, let moment = phone.lastContact else {
            return say("The last sync from \(phone.name) failed.")
        }
        return say("\(phone.name) has not synced since \(Localized.moment(moment)).")
    }

    @HTML private var cards: Markup {
        if let walk = environment.walk {
            GoalCard(model: walk)
        }
        if let caffeine = environment.caffeine {
            CaffeineCard(model: caffeine, place: .today)
        }
        if let walk = environment.walk {
            StepsCard(report: walk.report)
        }
        Card(say("Last night"), "third sleep", more: "/sleep") { sleep }
        if let walk = environment.walk {
            CoinsCard(report: walk.report)
        }
    }

    @HTML private var sleep: Markup {
        if let lastNight {
            // An iPhone alone knows only the time in bed.
            if lastNight.asleep > 0 {
                Figure(Localized.duration(lastNight.asleep), say("asleep"))
            } else {
                Figure(Localized.duration(lastNight.inBed), say("in bed"))
            }
            StageBar(night: lastNight)
        } else {
            Figure(noValue, say("No sleep was recorded."))
        }
    }
}

private struct StepsCard: View {
    let report: WalkReport

    var body: Markup {
        let week = report.recentWeek
        let average = week.compactMap(\.total.steps).mean
        let steps = Chart.Series(
            name: say("Steps"), tint: "steps", values: week.map { $0.total.steps?.rounded() })
        Card(say("Steps"), "third steps", more: "/health/stepCount") {
            Figure(average?.fixed() ?? noValue, caption)
            Chart(
                kind: .bars, title: say("Steps"), series: [steps],
                labels: week.map { Localized.weekday($0.day) },
                links: week.map { "/health/stepCount?range=day&on=\($0.day)" })
        }
    }

    private var caption: String {
        let today = report.history.today
        let lastDay = report.history.dayToShow(for: today)
        guard lastDay != today else { return say("a day, over the past week") }
        return say("a day, in the week to \(Localized.date(lastDay))")
    }
}

private struct CoinsCard: View {
    let report: WalkReport

    var body: Markup {
        Card(say("Coins"), "third coins", more: "/walk#rewards") {
            Balance(coins: report.coins)
            for badge in report.outlook.nextBadges {
                NextBadgeView(badge: badge)
            }
        }
    }
}
