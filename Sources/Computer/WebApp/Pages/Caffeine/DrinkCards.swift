import Caffeine
import Foundation
import Reports
import Wording

/// Buttons that each send their form with one drink.
struct DrinkButtons: View {
    let choices: [DrinkChoice]
    /// With it, each says until when it fits.
    var now: Date?

    var body: Markup {
        Tag.div.drinks {
            for choice in choices {
                Tag.button(["name": "drink", "value": choice.drink.name]) {
                    Tag.b(choice.drink.localName)
                    Tag.small("+" + choice.drink.amountText)
                    if let now {
                        Tag.small(
                            choice.latest.map { say("until \(Localized.clock($0, seenFrom: now))") }
                                ?? say("too late today"))
                    }
                }
            }
        }
    }
}

struct AddDrinkCard: View {
    let report: CaffeineReport

    var body: Markup {
        Card(say("Add a drink"), "wide caffeine") {
            Tag.form.stack.link("action", to: "/caffeine/add")(["method": "post"]) {
                Chips(title: say("When"), name: "at", options: times)
                DrinkButtons(choices: report.drinksByHabit, now: report.moment)
            }
            Disclosure(say("Another amount or time")) {
                PostForm("/caffeine/add", submit: say("Add")) {
                    Picker(title: say("Drink"), name: "kind", options: report.drinkOptions)
                    InputField(
                        title: say("Or milligrams"), name: "drink", kind: .number, isRequired: false
                    )
                    InputField(title: say("When"), name: "at", kind: .moment, isRequired: false)
                }
            }
            Disclosure(say("Your own drinks")) { ownDrinks }
        }
    }

    private var times: [Picker.Option] {
        [
            Picker.Option(value: "", title: say("Now")),
            Picker.Option(value: "30m", title: say("30 min ago")),
            Picker.Option(value: "1h", title: say("1 h ago")),
            Picker.Option(value: "2h", title: say("2 h ago")),
        ]
    }

    @HTML private var ownDrinks: Markup {
        Tag.ul.rows {
            for drink in report.curve.settings.ownDrinks {
                ListRow(drink.name) {
                    Tag.b(drink.amountText)
                    ActionButton.remove(
                        drink.name, action: "/caffeine/drinks/remove", values: ["name": drink.name])
                }
            }
        }
        PostForm("/caffeine/drinks", submit: say("Keep the drink")) {
            InputField(title: say("Name"), name: "name")
            InputField(title: say("Milligrams"), name: "milligrams", kind: .number)
        }
    }
}

/// The month's drinks, newest first.
struct DrinkLogCard: View {
    private static let dosesInView = 8

    let report: CaffeineReport

    var body: Markup {
        let doses = report.doses.rows.reversed()
        Card(say("History"), "half caffeine") {
            if doses.isEmpty {
                Note(say("No drinks this month. Tap one above when you have it."))
            }
            Tag.ul.rows(["id": "doses"]) { rows(for: doses.prefix(Self.dosesInView)) }
            if doses.count > Self.dosesInView {
                Disclosure(say("The rest of the month")) {
                    Tag.ul.rows { rows(for: doses.dropFirst(Self.dosesInView)) }
                }
            }
            Disclosure(say("Look at another time")) {
                QueryForm("/caffeine", submit: say("Open")) {
                    InputField(title: say("When"), name: "at", kind: .moment)
                }
            }
            ActionButton(title: say("Take back the last change"), action: "/caffeine/undo")
            Note(say("All caffeine data"), link: "/health/dietaryCaffeine")
        }
    }

    @HTML private func rows(for doses: some Sequence<Dose>) -> Markup {
        for dose in doses {
            let name = dose.localTitle
            let when = dose.hasTime ? Localized.moment(dose.date) : Localized.date(of: dose.date)
            ListRow(name, when, link: environment.calendar.day(of: dose.date).link) {
                Tag.b(dose.drink.amountText)
                if dose.hasTime {
                    ActionButton(
                        title: "✎", action: "/caffeine/edit", values: ["id": dose.id.text],
                        look: .icon,
                        label: say("Edit \(name)"))
                }
                ActionButton.remove(name, action: "/caffeine/remove", values: ["id": dose.id.text])
            }
        }
    }
}

/// Asks what a drink really was, and when. The answer is its form, where that was accepted.
struct DoseEditor: DialogSheet {
    let dose: Dose
    let report: CaffeineReport
    let defaultAnswer: Form? = nil

    var dialog: Dialog {
        let same = Picker.Option(
            value: "", title: "\(dose.drink.localName) \(dose.drink.amountText)")
        return Dialog(
            kind: "edit", symbol: "☕", title: say("Edit the drink"), accept: say("Save"),
            decline: say("Cancel")
        ) {
            Picker(title: say("Drink"), name: "kind", options: [same] + report.drinkOptions)
            InputField(title: say("Or milligrams"), name: "drink", kind: .number, isRequired: false)
            InputField(
                title: say("When"), name: "at", kind: .moment,
                value: InputField.value(of: dose.date))
        }
    }

    func answer(from form: Form) -> Form?? { form.isAccepted ? form : nil }
}

extension Dose {
    var localTitle: String { drink.name.isEmpty ? source : drink.localName }
}

extension CaffeineReport {
    @MainActor fileprivate var drinkOptions: [Picker.Option] {
        curve.drinksByHabit.map { Picker.Option(value: $0.name, title: $0.localName) }
    }
}
