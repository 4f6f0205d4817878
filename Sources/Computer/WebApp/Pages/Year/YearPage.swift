import HealthCore
import Insights
import Reports
import Walk
import Wording

struct YearPage: View {
    private static let mostCharts = 4

    let report: YearReport

    var body: Markup {
        let title = say("\(String(report.year)) in review")
        Layout(title: title, section: .health) {
            Heading(title, back: MenuSection.health.back)
            Tag.section(["class": "card wide steps"]) {
                Tag.div.pager {
                    Tag.a.link(to: "/year?year=\(report.year - 1)")(["aria-label": say("Earlier")])
                    { "‹" }
                    Tag.b(String(report.year))
                    Tag.a.link(to: "/year?year=\(report.year + 1)")(["aria-label": say("Later")]) {
                        "›"
                    }
                }
                if report.rows.isEmpty {
                    Note(say("There is no data in this range."))
                }
                StoryView(story: report.story)
                if let workout = report.longestWorkout {
                    Tag.small(say("Longest workout"))
                    WorkoutList(workouts: [WorkoutEntry(workout)])
                }
            }
            if !report.rows.isEmpty {
                Card(say("Against the year before"), "wide health") { comparison }
                changes
                for row in report.rows.prefix(Self.mostCharts) { chart(of: row) }
            }
        }
    }

    private var frame: Timeframe {
        Timeframe(.year, around: report.days.lowerBound, extent: report.days)
    }

    private func link(to measure: DailyMeasure) -> Link {
        measure.link.showing(.year, around: frame.day)
    }

    @HTML private var comparison: Markup {
        Tag.ul.rows {
            for row in report.rows {
                let measure = row.measure
                ListRow(measure.localTitle, row.verdict, link: link(to: measure)) {
                    Tag.b(measure.text(row.years.current.mean))
                    Tag.small("\(report.year - 1): \(row.averageBefore)")
                }
            }
        }
        Note(
            say(
                "The figures are daily averages. A difference is of the weeks that both years have."
            ))
    }

    @HTML private var changes: Markup {
        if report.rows.contains(where: { !$0.changes.isEmpty }) {
            Card(say("Lasting changes"), "wide health") {
                Tag.ul.rows {
                    for row in report.rows {
                        for change in row.changes {
                            ListRow(
                                row.measure.localTitle, change.text(of: row.measure),
                                link: row.measure.link.at("changes"))
                        }
                    }
                }
                if report.mayBeSeason { Note(Trend.seasonWarning) }
            }
        }
    }

    private func chart(of row: YearReport.Row) -> some View {
        let bothYears = DailySeries(row.years.earlier.points + row.years.current.points)
        return Card(
            row.measure.localTitle, "half \(row.measure.type.tint)", more: link(to: row.measure)
        ) {
            PeriodChart(measure: row.measure, series: bothYears, frame: frame)
        }
    }
}

struct StoryView: View {
    let story: Story

    var body: Markup {
        Tag.div.figures {
            for total in story.totals { Figure(total.figure, total.caption) }
            if let best = story.bestDay {
                Tag.a.link(to: best.day.link)() {
                    Figure(
                        best.value.fixed(), say("steps on \(Localized.date(best.day)), your most"))
                }
            }
        }
    }
}

extension Page {
    static var year: Page {
        Page(
            routes: [
                .report("/year") { call, snapshot in
                    YearPage(report: try YearReport(of: call.request.given("year"), from: snapshot))
                }
            ],
            specimens: [
                Specimen("year") { YearPage(report: try YearReport(nil, from: FakeMeasures())) },
                Specimen("year-empty") {
                    YearPage(report: try YearReport(nil, from: FakeMeasures.empty))
                },
            ])
    }
}
