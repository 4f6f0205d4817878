import HealthCore
import Insights
import Reports
import Walk
import Wording

struct DayPage: View {
    let report: DayReport

    var body: Markup {
        let title = Localized.fullDate(report.day)
        Layout(title: title, section: .health) {
            Heading(title, back: MenuSection.health.back)
            Tag.section(["class": "card wide health"]) {
                controls
                if !report.figures.isEmpty {
                    TimelineView(timeline: report.timeline, workouts: report.workouts)
                } else if report.records.isEmpty {
                    Note(say("Nothing was recorded on this day."))
                }
            }
            if !report.unusual.isEmpty {
                Card(say("Unusual for you"), "wide steps") {
                    rows(report.unusual)
                    Note(UsualRange.explanation)
                }
            }
            events
            for subject in Subject.allCases {
                let figures = report.figures.filter { $0.measure.subject == subject }
                if let first = figures.first {
                    Card(subject.localTitle, "half \(first.measure.type.tint)") { rows(figures) }
                }
            }
        }
    }

    private var controls: Markup {
        Tag.div.controls {
            Tag.div.pager {
                Tag.a.link(to: (report.day - 1).link)(["aria-label": say("Earlier")]) { "‹" }
                Tag.a.link(to: (report.day + 1).link)(["aria-label": say("Later")]) { "›" }
            }
            DatePicker(page: "/day", day: report.day)
        }
    }

    private func rows(_ figures: [DayFigure]) -> Markup {
        Tag.ul.rows {
            for figure in figures { FigureRow(figure: figure) }
        }
    }

    @HTML private var events: Markup {
        if !report.workouts.isEmpty {
            Card(say("Workouts"), "half walk") {
                WorkoutList(workouts: report.workouts.map { WorkoutEntry($0) })
            }
        }
        if !report.records.isEmpty {
            Card(say("Health records"), "half health") {
                FoldedRows(report.records) { RecordRow(sample: $0) }
            }
        }
        if !report.timeline.drinks.isEmpty {
            Card(say("Caffeine"), "half caffeine") {
                Tag.ul.rows {
                    for dose in report.timeline.drinks {
                        ListRow(dose.localTitle, Localized.clock(dose.date)) {
                            Tag.b(dose.drink.amountText)
                        }
                    }
                }
            }
        }
    }
}
