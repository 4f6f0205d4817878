import HealthCore
import Insights
import Reports
import Wording

/// Two measures, as a plot and a sentence.
struct ComparePage: View {
    /// Nil where the store has not two measures.
    let report: ComparisonReport?
    /// What the person may choose from.
    let measures: [DailyMeasure]

    var body: Markup {
        Layout(title: say("Two measures"), section: .health) {
            Heading(say("Two measures"), back: MenuSection.health.back)
            Tag.section(["class": "card wide tall health"]) {
                if let report {
                    form(for: report.pair)
                    Answer(report.sentences)
                    if report.association.days > 0 { plot(report) }
                    Note(
                        say("What else goes with \(report.pair.second.noun)?"),
                        link: report.pair.second.relatedLink)
                } else {
                    Note(say("There are not yet two measures to compare."))
                }
            }
        }
    }

    private func form(for pair: MeasurePair) -> some View {
        let offered = measures + [pair.first, pair.second].filter { !measures.contains($0) }
        let options = offered.map { Picker.Option(value: $0.name, title: $0.localTitle) }
        // An empty lag follows the measures that are chosen next.
        let lag = pair.lag == pair.first.lag(toNext: pair.second) ? "" : String(pair.lag)
        return QueryForm("/compare", submit: say("Compare")) {
            Picker(title: say("First"), name: "first", options: options, selected: pair.first.name)
            Picker(
                title: say("Second"), name: "second", options: options, selected: pair.second.name)
            Picker(
                title: say("Lag"), name: "lag", options: lags(with: pair.lag),
                selected: lag)
        }
    }

    private func lags(with current: Int) -> [Picker.Option] {
        let usual = [0, 1, 2, 3, Day.perWeek]
        let fixed = Set(usual + [current]).sorted().map {
            Picker.Option(
                value: String($0),
                title: $0 == 0 ? say("on the same date") : MeasurePair.text(ofLag: $0))
        }
        return [Picker.Option(value: "", title: say("the day or night that follows"))] + fixed
    }

    private func plot(_ report: ComparisonReport) -> Chart {
        let pair = report.pair
        let first = report.association.first
        func title(_ measure: DailyMeasure) -> String {
            [measure.localTitle, measure.axisUnit].filter { !$0.isEmpty }.joined(separator: ", ")
        }
        let points = Chart.Series(
            name: "\(title(pair.second)), \(pair.timing)", tint: pair.second.type.tint,
            values: report.association.second.values.map(pair.second.plotted))
        return Chart(
            kind: .points, title: report.answer, series: [points], labels: [title(pair.first)],
            positions: first.values.compactMap(pair.first.plotted),
            links: first.points.map(\.day.link),
            showsClock: pair.first.kind == .timeOfDay,
            valuesAreClock: pair.second.kind == .timeOfDay)
    }
}

/// What goes with one measure, among all.
struct RelatedPage: View {
    let report: RelatedReport

    var body: Markup {
        let measure = report.measure
        let title = say("What goes with \(measure.noun)?")
        Layout(title: title, section: .health) {
            Heading(title, back: Heading.Back(link: measure.link, title: measure.localTitle))
            Tag.section(["class": "card wide \(measure.type.tint)"]) {
                Tag.p(report.summary)
                Tag.ul.rows {
                    for tie in report.ties {
                        let finding = tie.finding

                        ListRow(finding.answer, tie.notes.asParagraph, link: finding.pair.link) {
                            "›"
                        }
                    }
                }
                Note(say("Compare any two measures"), link: "/compare?second=\(measure.name)")
            }
        }
    }
}
