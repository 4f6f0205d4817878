import HealthCore
import Insights
import Reports
import Wording

/// Each pinned measure, over the range that is usual for it.
struct PinnedCards: View {
    let pinned: [MeasureOverview]

    var body: Markup {
        for overview in pinned {
            let measure = overview.measure
            Card(measure.localTitle, "third pinned \(measure.type.tint)", more: measure.link) {
                if let latest = overview.latest {
                    let days = latest.day - UsualRange.daysBefore...latest.day
                    Tag.a.link(to: latest.day.link)() {
                        Figure(measure.text(latest.value), caption(of: latest))
                    }
                    Sparkline(lines: [overview.history.all], days: days, band: latest.usual?.bounds)
                    Note(latest.usualText)
                } else {
                    Figure(noValue, say("There is no data in this range."))
                }
            }
        }
    }

    private func caption(of figure: DayFigure) -> String {
        let isToday = figure.day == environment.today
        let date = isToday ? say("today") : Localized.date(figure.day)
        return [date, figure.remark].compactMap(\.self).joined(separator: " · ")
    }
}

/// What stood out in the latest week.
struct WeekCards: View {
    let report: TodayReport

    var body: Markup {
        let isCurrent = report.story == nil
        Card(
            isCurrent ? say("Unusual this week") : say("Unusual in your last week"), "half steps",
            more: report.day.link
        ) {
            if report.unusual.isEmpty {
                Tag.p(
                    report.knowsUsual
                        ? say("None of your main measures was outside its usual range.")
                        : say("Too early to say: that takes two weeks of data."))
            }
            Tag.ul.rows {
                for figure in report.unusual { FigureRow(figure: figure, leadsToDay: true) }
            }
            Note(UsualRange.explanation)
        }
        if !report.highlights.isEmpty {
            Card(say("The week's highlights"), "half settings") {
                Tag.ul.rows {
                    for highlight in report.highlights {
                        let measure = highlight.measure
                        ListRow(measure.localTitle, highlight.text, link: measure.link) {
                            Tag.b(measure.text(highlight.week.mean))
                            Tag.small(measure.averageCaption)
                        }
                    }
                }
            }
        }
    }
}

/// For a store whose data ended some time ago.
struct StoryCard: View {
    let story: Story

    var body: Markup {
        Card(say("Your story so far"), "wide steps", more: "/year") {
            if let span = story.span { Tag.p(Localized.span(span)) }
            StoryView(story: story)
            Note(
                say("Bring in a newer export, or pair your phone to keep Genki current."),
                link: "/phone")
        }
    }
}
