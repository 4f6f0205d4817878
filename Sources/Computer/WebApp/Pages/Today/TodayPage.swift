import HealthCore
import Reports
import Walk
import Wording

/// Its Walk and Caffeine cards take their models from the environment, so the page need not be
/// generic over them.
struct TodayPage: View {
    let hasData: Bool
    var lastNight: Night?

    var body: Markup {
        let today = environment.today
        Layout(title: say("Today"), section: .today) {
            Heading(say("Today"), above: "\(Localized.weekday(today)), \(Localized.date(today))")
            if hasData {
                cards
            }
            ImportCard(isFirst: !hasData)
        }
    }

    @HTML private var cards: Markup {
        if let walk = environment.walk {
            GoalCard(model: walk)
            StepsCard(report: walk.report)
        }
        if let caffeine = environment.caffeine {
            CaffeineCard(model: caffeine, place: .today)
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
        Card(say("Steps"), "half steps", more: "/health/stepCount") {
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
        let coins = report.coins
        Card(say("Coins"), "third coins", more: "/walk#rewards") {
            Figure(coins.grouped, say("coins"))
            if let next = report.record.nextReward {
                Meter(progress: next.progress(with: coins), label: next.name)
                Note(say("\((next.coins - coins).grouped) to go for \(next.name)"))
            } else if report.record.rewards.isEmpty {
                Note(say("Promise yourself a reward to save for."))
            } else {
                Note(say("A reward is ready for you."))
            }
        }
    }
}
