import Reports
import Walk
import Wording

struct MenuCard: View {
    let report: WalkReport

    var body: Markup {
        let menu = report.record.todaysMenu
        Card(say("Strength menu"), "half steps") {
            Tag.ul.rows(["id": "menu"]) {
                for entry in menu.entries where entry.count > 0 || entry.exercise.isOwn {
                    row(for: entry)
                }
            }
            state
            Note(report.record.localMenuTrend)
            Disclosure(say("Change the counts")) {
                PostForm("/walk/menu", submit: say("Save")) {
                    for entry in menu.entries {
                        InputField(
                            title: entry.exercise.localTitle, name: entry.exercise.key,
                            kind: .number,
                            value: String(entry.count))
                    }
                }
            }
            Disclosure(say("Add your own exercise")) {
                PostForm("/walk/menu/add", submit: say("Add the exercise")) {
                    InputField(title: say("Name of the exercise"), name: "name")
                    InputField(title: say("How many"), name: "count", kind: .number)
                }
            }
        }
    }

    private func row(for entry: StrengthMenu.Entry) -> some View {
        let title = entry.exercise.localTitle
        let sets = entry.sets.map(String.init).joined(separator: " + ")
        return ListRow(title, entry.sets.count > 1 ? sets : nil) {
            if entry.exercise.isOwn {
                ActionButton.remove(title, action: "/walk/menu/remove", values: ["name": title])
            }
            Tag.b(entry.count.grouped)
        }
    }

    @HTML private var state: Markup {
        switch report.menuState {
        case .locked where report.day.reachedGoal:
            Tag.p(say("Typed distance does not unlock it, since no device measured it."))
        case .locked:
            Tag.p(say("Walking today's goal unlocks it."))
        case .unlocked:
            Tag.div.buttons {
                ActionButton(title: say("Set by set"), action: "/walk/menu/start", look: .prominent)
                ActionButton(title: say("I did it"), action: "/walk/menu/done")
            }
        case .finished:
            Tag.p(say("Finished for today."))
        }
    }
}
