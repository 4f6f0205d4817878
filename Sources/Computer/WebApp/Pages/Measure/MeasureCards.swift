import HealthCore
import Insights
import Reports

/// What a measure's whole history says, under the chart of its page.
struct MeasureCards: View {
    let report: MeasureReport
    let frame: Timeframe
    let isPinned: Bool

    private var measure: DailyMeasure { report.measure }
    private var tint: String { measure.type.tint }

    var body: Markup {
        if !report.history.all.isEmpty {
            Tag.div(["class": "wide buttons"]) { buttons }
            Card(say("Has it changed?"), "most \(tint)") {
                Tag.div.stack(["id": "changes"]) {
                    for sentence in report.trend.sentences { Tag.p(sentence) }
                }
                levels
            }
            Card(say("Before and after"), "third \(tint)") { beforeAndAfter }
            extremes
        }
    }

    @HTML private var buttons: Markup {
        ActionButton(
            title: isPinned ? say("Unpin") : say("Pin to Today"), action: "/pins",
            values: ["measure": measure.name, "pinned": isPinned ? "no" : "yes"])
        LinkButton(title: say("What goes with it?"), link: measure.relatedLink)
        LinkButton(title: say("Compare"), link: "/compare?first=\(measure.name)")
    }

    /// Each week's mean, with the level that the test found.
    @HTML private var levels: Markup {
        // A week that has just begun would stick out.
        let lastMonday = environment.today - Day.perWeek
        let means = DailySeries(
            report.trend.series.means(by: \.monday).points.filter { $0.day <= lastMonday })
        if !report.trend.trend.isTooEarly, let span = means.span {
            let mondays = Array(
                stride(from: span.lowerBound, through: span.upperBound, by: Day.perWeek))
            let weekly = Chart.Series(
                name: say("Weekly average"), tint: tint,
                values: mondays.map { measure.plotted(means[$0]) })
            Chart(
                kind: .line, title: weekly.name, series: [weekly],
                labels: mondays.map(Localized.date), unit: measure.axisUnit,
                links: mondays.map { measure.link.showing(.week, around: $0) }, spansGaps: true,
                behind: level(on: mondays), valuesAreClock: measure.kind == .timeOfDay)
        }
    }

    private func level(on days: [Day]) -> Chart.Series {
        let changes = report.trend.trend.changes
        let first = changes.first?.before ?? report.trend.series.mean
        let values = days.map { day in changes.last { $0.day <= day }?.after ?? first }
        return Chart.Series(
            name: say("Lasting level"), tint: "text", values: values.map(measure.plotted))
    }

    @HTML private var beforeAndAfter: Markup {
        if let turn = report.beforeAndAfter {
            Tag.div.figures {
                Figure(measure.text(turn.before.mean), say("before"))
                Figure(measure.text(turn.after.mean), say("after"))
            }
            Answer(turn.sentences(of: measure))
        } else {
            Note(
                say(
                    "Pick the day of a new habit or job, to compare the 90 days on each side."
                ))
        }
        Tag.div(["id": "turn"]) {
            QueryForm(measure.link.at("turn"), submit: say("Compare")) {
                HiddenField(name: "range", value: frame.length.rawValue)
                HiddenField(name: "on", value: frame.day.description)
                InputField(
                    title: say("Day"), name: "since", kind: .date,
                    value: report.beforeAndAfter?.day.description)
            }
        }
    }

    /// More is not better for every measure, so neither end is called the best.
    @HTML private var extremes: Markup {
        let extremes = report.extremes
        let isClock = measure.kind == .timeOfDay
        if !extremes.highestDays.isEmpty {
            card(
                isClock ? say("Latest days and months") : say("Highest days and months"),
                days: extremes.highestDays, months: extremes.highestMonths)
            card(
                isClock ? say("Earliest days and months") : say("Lowest days and months"),
                days: extremes.lowestDays, months: extremes.lowestMonths)
        }
    }

    private func card(_ title: String, days: [DailySeries.Point], months: [DailySeries.Point])
        -> some View
    {
        Card(title, "half \(tint)") {
            Tag.ul.rows {
                for point in days {
                    ListRow(Localized.fullDate(point.day), link: point.day.link) {
                        Tag.b(measure.text(point.value))
                    }
                }
                for point in months {
                    ListRow(
                        Localized.monthAndYear(point.day),
                        link: measure.link.showing(.month, around: point.day)
                    ) {
                        Tag.b(measure.text(point.value))
                        Tag.small(measure.averageCaption)
                    }
                }
            }
        }
    }
}
