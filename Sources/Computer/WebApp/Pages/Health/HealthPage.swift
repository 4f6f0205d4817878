import GenkiStore
import Insights
import Reports
import Wording

/// The questions that Genki answers, and every measure by its subject.
struct HealthPage: View {
    private static let ownPages: [DailyMeasure: Link] = [
        .sleep: "/sleep", .mood: "/mood", .dosesTaken: "/doses",
    ]
    let overviews: [MeasureOverview]
    var hasRecords = false

    var body: Markup {
        Layout(title: say("Health"), section: .health) {
            Heading(say("Health"))
            if overviews.isEmpty, !hasRecords {
                ImportCard(isFirst: true)
            } else {
                shortcuts
                search
                Card(say("Questions"), "wide health unsearched") { questions }
                subjects
            }
            Card(say("Add a sample"), "wide health") { typePicker }
        }
    }

    private var shortcuts: Markup {
        Tag.nav(["class": "wide shortcuts", "aria-label": say("Health")]) {
            Tag.a.sleep.link(to: "/sleep")(say("Sleep"))
            Tag.a.health.link(to: "/rings")(say("Rings"))
            Tag.a.walk.link(to: "/workouts")(say("Workouts"))
            Tag.a.settings.link(to: "/records")(say("Records"))
        }
    }

    /// `page.js` hides the rows that do not match.
    private var search: Markup {
        Tag.section(["class": "card wide health"]) {
            Tag.input([
                "type": "search", "id": "search", "placeholder": say("Search"),
                "aria-label": say("Search"),
            ])
            Tag.p.note(["id": "no-match", "hidden": true]) {
                say("Nothing in the store matches that.")
            }
        }
    }

    private var questions: Markup {
        Tag.div.buttons {
            LinkButton(title: say("What happened that day?"), link: "/day")
            if let sleep = [DailyMeasure.sleep, .timeInBed].first(where: {
                overview(of: $0)?.latest != nil
            }) {
                LinkButton(title: say("What goes with my sleep?"), link: sleep.relatedLink)
            }
            LinkButton(title: say("Do two measures go together?"), link: "/compare")
            LinkButton(title: say("Am I training more than usual?"), link: "/load")
            LinkButton(title: say("How was this year against last?"), link: "/year")
            LinkButton(title: say("A report for the doctor"), link: "/report")
        }
    }

    @HTML private var subjects: Markup {
        let bySubject = Dictionary(grouping: overviews, by: \.measure.subject)
        for subject in Subject.allCases {
            if let overviews = bySubject[subject] {
                Card(subject.localTitle, "half \(overviews[0].measure.type.tint)") {
                    Tag.ul(["class": "rows searched"]) {
                        for overview in overviews { row(for: overview) }
                    }
                    if subject == .symptoms {
                        Note(say("All symptoms, day by day"), link: "/symptoms")
                    } else if subject == .cycle {
                        Note(say("Your cycles"), link: "/cycle")
                    }
                }
            }
        }
    }

    private func overview(of measure: DailyMeasure) -> MeasureOverview? {
        overviews.first { $0.measure == measure }
    }

    /// The halves of blood pressure share a row.
    @HTML private func row(for overview: MeasureOverview) -> Markup {
        let measure = overview.measure
        let halves = DailyMeasure.bloodPressure.compactMap(self.overview)
        if halves.count < 2 || !DailyMeasure.bloodPressure.contains(measure) {
            row(
                measure.localTitle, figure: measure.text(overview.latest?.value), of: [overview],
                link: Self.ownPages[measure] ?? measure.link)
        } else if measure == halves[0].measure {
            let pair = halves.map { $0.latest?.value.fixed() ?? noValue }.joined(separator: "/")
            row(
                measure.localTitleOfPair, figure: "\(pair) \(measure.unit.label)", of: halves,
                link: "/health/bloodPressure")
        }
    }

    private func row(_ title: String, figure: String, of parts: [MeasureOverview], link: Link)
        -> some View
    {
        let words = parts.flatMap(\.measure.searchWords).joined(separator: " ")
        return ListRow(title, parts[0].latest.map { Localized.date($0.day) }, link: link) {
            if let last = parts[0].latest?.day {
                Sparkline(lines: parts.map(\.history.all), days: last.adding(months: -1)...last)
            }
            Tag.b(["data-words": words]) { figure }
        }
    }

    private var typePicker: some View {
        let halves = DailyMeasure.bloodPressure.map(\.type)
        let types =
            SampleType.all.filter { $0.isQuantityOrCategory && !halves.contains($0) } + [
                .bloodPressure
            ]
        let options = types.map { Picker.Option(value: $0.name, title: say(name: $0.title)) }
        return QueryForm("/health/open", submit: say("Open")) {
            Picker(
                title: say("Type"), name: "type", options: options.sorted { $0.title < $1.title },
                selected: SampleType.bodyMass.name)
        }
    }
}
