import HealthCore
import Insights
import Reports

/// The last week's training beside that of the four weeks before it.
struct LoadPage: View {
    let report: LoadReport

    private let minutes = DailyMeasure.workoutMinutes

    var body: Markup {
        Layout(title: say("Training load"), section: .health) {
            Heading(say("Training load"), back: MenuSection.health.back)
            Tag.section(["class": "card wide tall walk"]) {
                Tag.div.controls {
                    Tag.div.pager {
                        arrow("‹", label: say("Earlier"), weeks: -1)
                        Tag.b(Localized.span(report.day.pastWeek))
                        arrow("›", label: say("Later"), weeks: 1)
                    }
                    DatePicker(page: "/load", day: report.day)
                }
                Tag.div.figures {
                    Figure(minutes.text(report.load.lastWeek), say("in the last week"))
                    Figure(minutes.text(report.load.usualWeek), say("a week, in the four before"))
                }
                Tag.p(report.load.text)
                if !report.parts.isEmpty { chart }
                Note(say("Load is the time in workouts. It does not know how hard they were."))
            }
            if !report.parts.isEmpty {
                Card(say("By activity"), "wide walk", more: "/workouts") { activities }
            }
        }
    }

    private func arrow(_ symbol: String, label: String, weeks: Int) -> Markup {
        Tag.a.link(to: "/load?on=\(report.day + weeks * Day.perWeek)")(["aria-label": label]) {
            symbol
        }
    }

    private var chart: Chart {
        let days = TrainingLoad.days(endingOn: report.day)
        func series(_ name: String, tint: String, isLastWeek: Bool) -> Chart.Series {
            let values = days.map {
                report.day.pastWeek.contains($0) == isLastWeek ? report.minutes[$0] : nil
            }
            return Chart.Series(name: name, tint: tint, values: values)
        }
        return Chart(
            kind: .bars, title: minutes.localTitle,
            series: [
                series(say("The four weeks before"), tint: "faint", isLastWeek: false),
                series(say("The last week"), tint: "walk", isLastWeek: true),
            ],
            labels: days.map(Localized.dayAndMonth), unit: minutes.axisUnit, links: days.map(\.link)
        )
    }

    private var activities: some View {
        DataTable(
            titles: [say("Activity"), say("The last week"), say("Average of the four before")],
            rows: report.parts.map {
                [
                    $0.activity.localTitle, minutes.text($0.load.lastWeek),
                    minutes.text($0.load.usualWeek),
                ]
            })
    }
}

extension Page {
    static var load: Page {
        Page(
            routes: [
                .report("/load") { call, snapshot in
                    LoadPage(
                        report: try LoadReport(endingOn: call.request.given("on"), from: snapshot))
                }
            ],
            specimens: [
                Specimen("load") {
                    LoadPage(report: try LoadReport(endingOn: nil, from: FakeMeasures()))
                },
                Specimen("load-empty") {
                    LoadPage(report: try LoadReport(endingOn: nil, from: FakeMeasures.empty))
                },
            ])
    }
}
