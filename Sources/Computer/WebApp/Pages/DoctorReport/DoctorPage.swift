import HealthCore
import Insights
import Reports
import Wording

/// A report that is made to be printed.
struct DoctorPage: View {
    /// With more days, their dots would run together.
    private static let mostDots = 125

    let report: DoctorReport
    /// What the person may choose from.
    let measures: [DailyMeasure]

    var body: Markup {
        Layout(title: say("Health report"), section: .health) {
            Heading(
                say("Health report"), above: Localized.span(report.days),
                back: MenuSection.health.back)
            Tag.section(["class": "card wide health unprinted"]) {
                Disclosure(say("Choose measures and dates"), isOpen: report.sections.isEmpty) {
                    form
                }
                Tag.div { Tag.button(["type": "button", "id": "print"]) { say("Print") } }
            }
            for section in report.sections {
                Card(section.title, "wide printed \(section.parts[0].measure.type.tint)") {
                    content(of: section)
                }
            }
            for part in report.records?.parts ?? [] {
                Card(part.title, "wide printed health") {
                    Tag.ul.lines {
                        for line in part.lines { Tag.li(line) }
                    }
                }
            }
            Card(say("Method"), "wide printed settings") {
                Note(DoctorReport.method)
                Note(say("Made with Genki on \(Localized.date(report.madeOn))."))
            }
        }
    }

    private var form: some View {
        let chosen = report.sections.map { $0.parts[0].measure }
        return QueryForm("/report", submit: say("Show")) {
            Tag.div.chips(["role": "group", "aria-label": say("Measures")]) {
                for measure in measures where measure != DailyMeasure.bloodPressure[1] {
                    chip(measure.localTitleOfPair, measure.name, isOn: chosen.contains(measure))
                }
                chip(say("Health records"), RecordsForDoctor.name, isOn: report.records != nil)
            }
            RangeFields(days: report.days)
        }
    }

    private func chip(_ title: String, _ name: String, isOn: Bool) -> Markup {
        Tag.label.chip {
            Tag.input(["type": "checkbox", "name": "measures", "value": name, "checked": isOn])
            title
        }
    }

    @HTML private func content(of section: DoctorReport.Section) -> Markup {
        if section.parts.allSatisfy(\.series.isEmpty) {
            Note(say("There is no data in this range."))
        } else {
            Tag.div.exhibit {
                chart(of: section)
                table(of: section)
            }
            Tag.p.note((section.findings + section.sourcesText).asParagraph)
        }
    }

    private func chart(of section: DoctorReport.Section) -> Markup {
        let measure = section.parts[0].measure
        let line = Sparkline(
            lines: section.parts.map(\.series), days: report.days,
            marksEachDay: section.parts[0].series.count <= Self.mostDots, label: section.title)
        return Tag.div.plot {
            Tag.div.scale {
                Tag.small(measure.text(line.scale.upperBound))
                if line.scale.lowerBound < line.scale.upperBound {
                    Tag.small(measure.text(line.scale.lowerBound))
                }
            }
            line
            DayAxis(days: report.days)
        }
    }

    private func table(of section: DoctorReport.Section) -> Markup {
        Tag.table {
            row(say("Average"), section.average)
            row(say("Highest day"), section.highestDay)
            row(say("Lowest day"), section.lowestDay)
            row(say("Days with data"), section.parts[0].series.count.grouped)
        }
    }

    private func row(_ title: String, _ text: String) -> Markup {
        Tag.tr {
            Tag.th(["scope": "row"]) { title }
            Tag.td(text)
        }
    }
}

extension Page {
    static var doctorReport: Page {
        Page(
            routes: [
                .report("/report") { call, snapshot in
                    let request = call.request
                    return DoctorPage(
                        report: try DoctorReport(
                            ofMeasuresNamed: request.list("measures"), in: request.range,
                            from: snapshot, readingRecordsWith: call.site.records.value),
                        measures: try StoredMeasures(snapshot).measures().inReadingOrder)
                }
            ],
            specimens: [
                Specimen("report") {
                    let source = FakeMeasures()
                    var report = try DoctorReport(
                        of: nil, on: Fakes.today - 200...Fakes.today, from: source)
                    report.records = RecordsForDoctor(
                        RecordOverview(try Fakes.records()), on: nil, doses: [], calendar: .utc)
                    return DoctorPage(report: report, measures: source.measures())
                }
            ])
    }
}
