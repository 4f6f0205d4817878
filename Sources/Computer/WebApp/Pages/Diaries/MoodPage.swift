import HealthCore
import Insights
import Reports
import Wording

struct MoodPage: View {
    let diary: Diary<MoodEntry>

    var body: Markup {
        let advice = say("States of mind come from Genki's phone app, or from Health Auto Export.")
        DiaryLayout(
            say("Mood"), at: "/mood", on: diary.days,
            adviceIfEmpty: diary.entries.isEmpty ? advice : nil
        ) {
            Tag.section(["class": "card wide sleep"]) {
                Tag.div.exhibit { plot }
                Tag.div.buttons {
                    LinkButton(title: say("Has it changed?"), link: DailyMeasure.mood.link)
                    LinkButton(
                        title: say("What goes with it?"), link: DailyMeasure.mood.relatedLink)
                }
            }
            themes(say("Feelings"), among: \.labels)
            themes(say("What they were about"), among: \.associations)
            Card(say("Entries"), "wide sleep") {
                FoldedRows(diary.entries.reversed()) { RecordRow(sample: $0.sample) }
            }
        }
    }

    private var plot: Markup {
        Tag.div.plot {
            Tag.div.scale {
                Tag.small(say("Pleasant"))
                Tag.small(say("Unpleasant"))
            }
            Sparkline(
                lines: [diary.series], days: diary.days, band: StateOfMind.valences,
                marksEachDay: true, label: say("Mood"))
            DayAxis(days: diary.days)
        }
    }

    @HTML private func themes(_ title: String, among words: KeyPath<StateOfMind, [String]>)
        -> Markup
    {
        let themes = diary.themes(among: words)
        if !themes.isEmpty {
            Card(title, "half sleep") {
                FoldedRows(themes) { theme in
                    let mean = say("mood \(theme.valence.fixed(2)) on average")
                    return ListRow(say(name: theme.word.spelledOut), mean) {
                        Tag.b(theme.count.grouped)
                    }
                }
            }
        }
    }
}
