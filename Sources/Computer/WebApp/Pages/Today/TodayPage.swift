import Credentials
import HealthCore
import Insights
import Reports
import Walk
import Wording

/// Its Walk and Caffeine cards take their models from the environment, so the page need not be
/// generic over them.
struct TodayPage: View {
    /// Nil for an empty store.
    let report: TodayReport?
    var stoppedPhones: [Token] = []
    /// Whether there are health records, and no daily figures.
    var hasOnlyRecords = false

    var body: Markup {
        let today = environment.today
        Layout(title: say("Today"), section: .today) {
            if let report, report.story != nil {
                Heading(
                    say("Your last weeks"),
                    above: say("Daily recording ends on \(Localized.date(report.day))"))
            } else {
                Heading(say("Today"), above: Localized.fullDate(today))
            }
            for phone in stoppedPhones {
                Tag.a.warning.link(to: "/phone")(warning(about: phone))
            }
            if let report { cards(of: report) }
            if hasOnlyRecords {
                Tag.div(["class": "wide buttons"]) {
                    LinkButton(title: say("Health records"), link: "/records")
                }
            }
            ImportCard(isFirst: report == nil)
        }
    }

    private func warning(about phone: Token) -> String {
        guard phone.lastError == nil, let moment = phone.lastContact else {
            return say("The last sync from \(phone.name) failed.")
        }
        return say("\(phone.name) has not synced since \(Localized.moment(moment)).")
    }

    /// Where the data ended long ago, today's goal would be all zeros.
    @HTML private func cards(of report: TodayReport) -> Markup {
        if let story = report.story {
            StoryCard(story: story)
        } else {
            if let walk = environment.walk { GoalCard(model: walk) }
            caffeine
        }
        PinnedCards(pinned: report.pinned)
        WeekCards(report: report)
        if let walk = environment.walk,
            walk.report.recentWeek.contains(where: { $0.total.steps != nil })
        {
            let week = report.highlights.first { $0.measure == .steps }?.week
            StepsCard(report: walk.report, meanOfWholeDays: week?.mean)
        }
        sleepCard(of: report.lastNight)
        if let walk = environment.walk {
            CoinsCard(report: walk.report)
        }
        if report.story != nil { caffeine }
    }

    @HTML private var caffeine: Markup {
        if let caffeine = environment.caffeine {
            CaffeineCard(model: caffeine, place: .today)
        }
    }

    private func sleepCard(of night: Night?) -> some View {
        let earlier = night.flatMap { $0.day == environment.today ? nil : $0.day }
        let title = earlier.map { say("The night to \(Localized.date($0))") } ?? say("Last night")
        return Card(title, "third sleep", more: "/sleep") {
            if let night {
                NightLength(night: night)
                StageBar(night: night)
            } else {
                Figure(noValue, say("No sleep was recorded."))
            }
        }
    }
}

private struct StepsCard: View {
    let report: WalkReport
    /// Nil in the person's first days.
    let meanOfWholeDays: Double?

    var body: Markup {
        let week = report.recentWeek
        let average = meanOfWholeDays ?? week.compactMap(\.total.steps).mean
        let steps = Chart.Series(
            name: say("Steps"), tint: "steps", values: week.map { $0.total.steps?.rounded() })
        Card(say("Steps"), "third steps", more: "/health/stepCount") {
            Figure(average?.fixed() ?? noValue, caption)
            Chart(
                kind: .bars, title: say("Steps"), series: [steps],
                labels: week.map { Localized.weekday($0.day) },
                links: week.map(\.day.link))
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
