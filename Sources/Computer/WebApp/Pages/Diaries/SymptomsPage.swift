import HealthCore
import Insights
import Reports
import Wording

struct SymptomsPage: View {
    let report: SymptomsReport

    var body: Markup {
        let advice = say("Symptoms come with the Health app's export, or you can add them here.")
        DiaryLayout(
            say("Symptoms"), at: "/symptoms", on: report.days,
            adviceIfEmpty: report.symptoms.isEmpty ? advice : nil
        ) {
            Tag.section(["class": "card wide printed health"]) {
                for symptom in report.symptoms {
                    Tag.p {
                        let measure = DailyMeasure(symptom.type)
                        Tag.b { Tag.a.link(to: measure.link)(measure.localTitle) }
                        " · " + text(of: symptom)
                    }
                    DayStrip(days: report.days, marks: marks(of: symptom), label: text(of: symptom))
                }
                DayAxis(days: report.days)
                Note(say("The taller a bar, the worse the day. A pale one has no severity."))
            }
        }
    }

    private func text(of symptom: SymptomsReport.Symptom) -> String {
        let days = Localized.days(symptom.severities.count)
        let severe = symptom.days(with: .severe)
        return severe > 0 ? say("\(days), \(severe.grouped) severe") : days
    }

    private func marks(of symptom: SymptomsReport.Symptom) -> [DayStrip.Mark] {
        symptom.severities.map { day, severity in
            let height =
                switch severity {
                case .mild: DayStrip.fullHeight / 4
                case .present, .moderate: DayStrip.fullHeight / 2
                case .severe: DayStrip.fullHeight
                }
            return DayStrip.Mark(day: day, height: height, isPale: severity == .present)
        }
    }
}
