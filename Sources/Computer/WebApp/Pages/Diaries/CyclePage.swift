import HealthCore
import Insights
import Reports
import Wording

struct CyclePage: View {
    /// Every cycle is drawn on a strip of so many days, so that their lengths compare.
    private static let daysInStrip = 45

    let report: CycleReport

    var body: Markup {
        let advice = say("Cycle records come with the Health app's export, or from a phone app.")
        let isEmpty = report.cycles.isEmpty && report.others.isEmpty
        DiaryLayout(
            say("Cycle"), at: "/cycle", on: report.days, adviceIfEmpty: isEmpty ? advice : nil
        ) {
            if !report.cycles.isEmpty {
                Tag.section(["class": "card wide printed health"]) { cycles }
            }
            if !report.others.isEmpty {
                Card(say("Also logged"), "wide health") {
                    FoldedRows(report.others.reversed(), row: row)
                }
            }
        }
    }

    @HTML private var cycles: Markup {
        Tag.div.figures {
            Figure(report.typicalLength?.brief ?? noValue, say("days in a typical cycle"))
            Figure(report.typicalPeriod?.brief ?? noValue, say("days in a typical period"))
        }
        for cycle in report.cycles.reversed() {
            let days = cycle.start...cycle.start + (Self.daysInStrip - 1)
            Tag.p {
                Tag.b { Tag.a.link(to: cycle.start.link)(Localized.date(cycle.start)) }
                " · " + text(of: cycle)
            }
            DayStrip(days: days, marks: marks(of: cycle, on: days), label: text(of: cycle))
        }
        Note(CycleReport.method)
    }

    private func text(of cycle: Cycle) -> String {
        let period = say("a period of \(Localized.days(cycle.periodLength))")
        return cycle.length.map { "\(Localized.days($0)) · \(period)" } ?? period
    }

    private func marks(of cycle: Cycle, on days: ClosedRange<Day>) -> [DayStrip.Mark] {
        days.prefix(cycle.length ?? cycle.periodLength).map { day in
            let isPeriod = day <= cycle.periodEnd
            return DayStrip.Mark(
                day: day, height: DayStrip.fullHeight / (isPeriod ? 1 : 2), isPale: !isPeriod)
        }
    }

    private func row(for sample: Sample) -> ListRow {
        let day = environment.calendar.day(of: sample.start)
        let hasValue = sample.category?.name != "notApplicable"
        return ListRow(say(name: sample.type.title), Localized.date(day), link: day.link) {
            Tag.b(hasValue ? Localized.value(of: sample) : "")
        }
    }
}
