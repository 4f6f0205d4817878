import HealthCore
import Walk
import Wording

extension GoalChoice: DialogSheet {
    /// Within the allowed goals, whether it is read as kilometres or as miles.
    private static let offeredGoals = 0.1...120

    var dialog: Dialog {
        Dialog(
            kind: "choose-goal", symbol: "🎯", title: say("Choose your daily goal"),
            accept: say("Start walking")
        ) {
            Tag.p(say("Every day that reaches it earns coins, past days too."))
            if let usualDistance {
                Note(say("Your usual day is \(Localized.distance(usualDistance))."))
            }
            Tag.label {
                unit.symbol
                Tag.input([
                    "name": "goal", "type": "number", "step": "any", "required": true,
                    "min": Self.offeredGoals.lowerBound.brief,
                    "max": Self.offeredGoals.upperBound.brief,
                    "value": unit.length(defaultAnswer).brief,
                ])
            }
        }
    }

    func answer(from form: Form) -> Double? { answer(to: form.text("goal")) }
}

extension GoalReached: DialogSheet {
    var dialog: Dialog {
        Dialog(kind: "goal", symbol: "🎉", title: say("Goal reached")) {
            Tag.div.figures {
                Figure(Localized.distance(day.distance), say("Today"))
                Figure(Localized.days(streak), say("streak"))
            }
        }
    }
}

extension CoinsEarned: DialogSheet {
    var dialog: Dialog {
        Dialog(kind: "coins", symbol: "🪙", title: say("You earned \(coins.grouped) coins")) {
            Tag.ul.rows {
                for line in lines {
                    let times = line.times > 1 ? " × \(line.times.grouped)" : ""
                    ListRow(line.achievement.localTitle + times) { Tag.b("+\(line.coins.grouped)") }
                }
            }
            Note(say("You now have \(balance.grouped)."))
        }
    }
}

extension StrengthMenu: DialogSheet {
    var dialog: Dialog {
        Dialog(
            kind: "menu", symbol: "💪", title: say("Today's strength menu"), accept: say("I did it"),
            decline: say("Not now")
        ) {
            Tag.ul.rows {
                for exercise in exercises {
                    ListRow(say(name: exercise.title)) { Tag.b(String(self[exercise])) }
                }
            }
        }
    }
}
