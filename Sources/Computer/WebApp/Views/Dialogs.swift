import Foundation
import GenkiStore
import Presentation
import Walk
import Wording

/// A sheet that a browser shows as a `<dialog>`.
protocol DialogSheet: Sheet {
    @MainActor var dialog: Dialog { get }
    /// What the dialog's form means. `choice` is the button that was pressed.
    func answer(from form: Form) -> Answer?
}

extension DialogSheet where Answer == Void {
    func answer(from form: Form) -> Void? { () }
}

extension DialogSheet where Answer == Bool {
    func answer(from form: Form) -> Bool? { form["choice"] == "yes" }
}

struct Dialog: View {
    let kind: String
    let symbol: String
    let title: String
    /// The first button's choice is "yes" and the second's "no".
    let buttons: [String]
    let content: Markup

    init(
        kind: String, symbol: String, title: String, buttons: [String] = [say("OK")],
        @HTML content: () -> Markup
    ) {
        (self.kind, self.symbol, self.title, self.buttons, self.content) = (
            kind, symbol, title, buttons, content()
        )
    }

    var body: Markup {
        Tag("dialog").set("data-sheet", kind).set("aria-label", title)() {
            Tag.form.set("method", "dialog")() {
                Tag.p.symbol.set("aria-hidden", "true")(symbol)
                Tag.h2(title)
                content
                Tag.div.buttons {
                    for (index, button) in buttons.enumerated() {
                        Tag.button.class(index == 0 ? "" : "quiet").set("name", "choice").set(
                            "value", index == 0 ? "yes" : "no")(button)
                    }
                }
            }
        }
    }
}

struct Welcome: DialogSheet {
    var dialog: Dialog {
        Dialog(
            kind: "welcome", symbol: "👋", title: say("Welcome to Genki"),
            buttons: [say("Get started")]
        ) {
            Tag.p(
                say(
                    "Your years of health data, on your own computer, with every step counted once."
                ))
            Parts.note(say("Genki informs; it does not diagnose."))
        }
    }
}

struct ErrorNotice: DialogSheet {
    let message: String

    var dialog: Dialog {
        Dialog(kind: "error", symbol: "⚠️", title: say("That did not work")) { Tag.p(message) }
    }
}

struct Confirmation: DialogSheet {
    let question: String
    let detail: String
    let verb: String
    let defaultAnswer = false

    var dialog: Dialog {
        Dialog(kind: "confirm", symbol: "🤔", title: question, buttons: [verb, say("Cancel")]) {
            Tag.p(detail)
        }
    }
}

struct ImportSummary: DialogSheet {
    let report: ImportReport

    var dialog: Dialog {
        Dialog(kind: "import", symbol: "📥", title: say("Imported")) {
            Parts.figures([
                (report.added.grouped, say("new samples")),
                (report.workouts.grouped, say("new workouts")),
                (report.existing.grouped, say("already here")),
            ])
            Parts.note(say("Days are counted in \(report.timeZone.name)."))
            if report.skipped > 0 {
                Parts.note(say("\(report.skipped.grouped) bad records were skipped."))
            }
            if !report.notImported.isEmpty {
                Parts.note(
                    say(
                        "Not imported: \(report.notImported.sorted { $0.key < $1.key }.map { "\(say(name: $0.key)) (\($0.value.grouped))" }.joined(separator: ", "))"
                    ))
            }
            for warning in report.warnings.prefix(3) { Tag.p.warning(warning) }
        }
    }
}

struct PermissionSheet: DialogSheet {
    let request: AuthorizationRequest
    let defaultAnswer: Set<Permission> = []

    var dialog: Dialog {
        Dialog(
            kind: "permission", symbol: "🔑", title: say("\(request.client) asks for access"),
            buttons: [say("Allow"), say("Don't allow")]
        ) {
            Tag.p(request.purpose)
            Tag.div.fields {
                PermissionList(all: request.permissions, checked: request.permissions)
            }
        }
    }

    func answer(from form: Form) -> Set<Permission>? {
        form["choice"] == "yes" ? form.permissions.intersection(request.permissions) : []
    }
}

extension GoalChoice: DialogSheet {
    var dialog: Dialog {
        Dialog(
            kind: "choose-goal", symbol: "🎯", title: say("Choose your daily goal"),
            buttons: [say("Start walking")]
        ) {
            Tag.p(say("Every day that reaches it earns coins, past days too."))
            if let usualDistance {
                Parts.note(say("Your usual day is \(Words.distance(usualDistance))."))
            }
            Tag.label {
                unit.symbol
                Tag.input.set("name", "goal").set("type", "number").set("step", "any").set(
                    "min", 0.1
                ).set("max", 120)
                    .flag("required").set("value", unit.length(defaultAnswer).brief)
            }
        }
    }

    func answer(from form: Form) -> Double? { answer(to: form["goal"] ?? "") }
}

extension GoalReached: DialogSheet {
    var dialog: Dialog {
        Dialog(kind: "goal", symbol: "🎉", title: say("Goal reached")) {
            Parts.figures([
                (Words.distance(day.total.distance), say("Today")),
                (Words.days(streak), say("streak")),
            ])
        }
    }
}

extension CoinsEarned: DialogSheet {
    var dialog: Dialog {
        Dialog(kind: "coins", symbol: "🪙", title: say("You earned \(coins.grouped) coins")) {
            Tag.ul.rows {
                for line in lines {
                    Parts.row(
                        line.achievement.localTitle
                            + (line.times > 1 ? " × \(line.times.grouped)" : "")
                    ) {
                        Tag.b("+\(line.coins.grouped)")
                    }
                }
            }
            Parts.note(say("You now have \(balance.grouped)."))
        }
    }
}

extension StrengthMenu: DialogSheet {
    var dialog: Dialog {
        Dialog(
            kind: "menu", symbol: "💪", title: say("Today's strength menu"),
            buttons: [say("I did it"), say("Not now")]
        ) {
            Tag.ul.rows {
                for exercise in Exercise.allCases where self[exercise] > 0 {
                    Parts.row(say(name: exercise.title)) { Tag.b(String(self[exercise])) }
                }
            }
        }
    }
}
