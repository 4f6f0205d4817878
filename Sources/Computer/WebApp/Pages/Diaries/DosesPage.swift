import HealthCore
import Insights
import Reports

struct DosesPage: View {
    let diary: Diary<DoseEntry>

    var body: Markup {
        let advice = say("Medication doses come from Health Auto Export.")
        DiaryLayout(
            say("Doses"), at: "/doses", on: diary.days,
            adviceIfEmpty: diary.entries.isEmpty ? advice : nil
        ) {
            Tag.section(["class": "card wide settings"]) {
                for medication in DoseSummary.all(in: diary.entries, calendar: diary.calendar) {
                    Tag.p {
                        Tag.b(medication.name)
                        " · " + medication.text
                    }
                    DayStrip(days: diary.days, marks: marks(of: medication), label: medication.text)
                }
                DayAxis(days: diary.days)
                Note(say("A short, pale bar is a day with a dose that was skipped or not logged."))
                Tag.div.buttons {
                    LinkButton(
                        title: say("Compare"),
                        link: "/compare?first=\(DailyMeasure.dosesTaken.name)")
                }
            }
            Card(say("Entries"), "wide settings") {
                FoldedRows(diary.entries.reversed()) { RecordRow(sample: $0.sample) }
            }
        }
    }

    private func marks(of medication: DoseSummary) -> [DayStrip.Mark] {
        medication.statusesByDay.map { day, statuses in
            let isWhole = statuses.allSatisfy { $0 == .taken }
            return DayStrip.Mark(
                day: day, height: DayStrip.fullHeight / (isWhole ? 1 : 2), isPale: !isWhole)
        }
    }
}
