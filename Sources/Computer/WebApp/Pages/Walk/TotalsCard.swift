import HealthCore
import Reports
import Walk
import Wording

struct TotalsCard: View {
    let report: WalkReport

    var body: Markup {
        let history = report.history
        Card(say("Totals and records"), "half walk") {
            Tag.div.figures {
                Figure(history.week(of: history.today).distanceText, say("this week"))
                Figure(history.month(of: history.today).distanceText, say("this month"))
                Figure(history.year(of: history.today).distanceText, say("this year"))
            }
            Tag.ul.rows { records }
        }
    }

    @HTML private var records: Markup {
        let history = report.history
        let endOfStreak = history.longestStreak?.lastDay
        ListRow(say("Lifetime distance")) { Tag.b(history.lifetime.distanceText) }
        ListRow(say("Longest streak"), endOfStreak.map(Localized.date), link: endOfStreak?.link) {
            Tag.b(Localized.days(report.longestStreak))
        }
        if let best = history.longestDay {
            ListRow(say("Longest day"), Localized.date(best.day), link: best.day.link) {
                Tag.b(best.total.distanceText)
            }
        }
        if let stride = history.stride {
            ListRow(say("Stride"), stride.localBasis) {
                Tag.b(environment.unit.strideText(stride.meters))
            }
        }
    }
}
