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
            Tag.p(
                say(
                    """
                    From today, every day that reaches it earns coins. \
                    Past days count for badges and records, and bring a welcome gift.
                    """
                ))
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
        Dialog(kind: "coins", symbol: "🪙", title: say("You earned \(Localized.coins(coins))")) {
            Tag.ul.rows {
                for line in lines {
                    let times = line.times > 1 ? " × \(line.times.grouped)" : ""
                    ListRow(line.achievement.localTitle + times) { Tag.b("+\(line.coins.grouped)") }
                }
            }
            if let startingBadges {
                Tag.p(
                    say(
                        startingBadges, one: "You start with 1 badge.",
                        many: "You start with \(startingBadges.grouped) badges."))
            }
            Note(say("You now have \(balance.grouped)."))
        }
    }
}

extension MenuOffer: DialogSheet {
    var dialog: Dialog {
        Dialog(
            kind: "menu", symbol: "💪", title: say("Today's strength menu"), accept: say("I did it"),
            alternative: say("Set by set"), decline: say("Not now")
        ) {
            Tag.ul.rows {
                for entry in menu.activeEntries {
                    ListRow(entry.exercise.localTitle) { Tag.b(entry.count.grouped) }
                }
            }
        }
    }

    func answer(from form: Form) -> Answer? {
        if form.isAlternative { return .guideMe }
        return form.isAccepted ? .done : .notNow
    }
}

extension MenuStep: DialogSheet {
    var dialog: Dialog {
        let place = say("Set \(String(number)) of \(String(total))")
        return Dialog(
            kind: "set", symbol: "💪", title: set.localText, accept: say("Done"),
            decline: say("Stop")
        ) {
            Meter(progress: Double(number - 1) / Double(total), label: place)
            Tag.p(place)
            if let next {
                Note(say("Then: \(next.localText)"))
            }
        }
    }
}
