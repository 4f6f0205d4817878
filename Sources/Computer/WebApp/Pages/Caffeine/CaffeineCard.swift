import Caffeine
import Foundation
import Reports
import Wording

/// The level, today's cups, and what can still be drunk.
struct CaffeineCard<Model: CaffeineGauge>: View {
    enum Place {
        case today, ownPage
    }

    private static var usualDrinksShown: Int { 3 }

    let model: Model
    let place: Place

    var body: Markup {
        let report = model.report
        switch place {
        case .today:
            Card(say("Caffeine"), "half caffeine", more: "/caffeine") {
                Tag.form.link("action", to: "/caffeine/add")(["method": "post", "class": "usual"]) {
                    DrinkButtons(choices: Array(report.drinksByHabit.prefix(Self.usualDrinksShown)))
                }
                figures(of: report)
            }
        case .ownPage:
            Card(say("Level"), "third caffeine") { figures(of: report) }
        }
    }

    @HTML private func figures(of report: CaffeineReport) -> Markup {
        let left = report.bedtime.milligrams.fixed()
        Tag.div.figures(["id": "level"]) {
            banded(Figure("\(report.milligrams.fixed()) mg", say("in your body")), report.band)
            banded(Figure(report.cupsToday.fixed(1), say("cups today")), report.cupsBand)
        }
        Tag.p(["id": "advice"]) { text(of: report.advice) }
        Note(say("\(left) mg left at bedtime, \(clock(report.bedtime.date))."))
    }

    private func text(of advice: CaffeineAdvice) -> String {
        switch advice {
        case .overTarget(let until):
            say("You are already over your target for tonight, until \(clock(until)).")
        case .pastBedtime:
            say("It is past your bedtime, so a drink now counts against tonight.")
        case .smallCoffeeFits(let until):
            say("A small coffee fits until \(clock(until)).")
        case .onlyWeakerFits(let drink, let until):
            say(
                """
                A small coffee would pass your target. \
                \(drink.localName) fits until \(clock(until)).
                """
            )
        case .nothingFits:
            say("Any further drink would pass your target.")
        }
    }

    private func clock(_ date: Date) -> String { Localized.clock(date, seenFrom: model.now) }

    private func banded(_ figure: Figure, _ band: Band) -> Markup {
        Tag.div {
            figure
            Tag.span(["class": "band \(band.rawValue)"]) {
                switch band {
                case .low: say("Low")
                case .medium: say("Medium")
                case .high: say("High")
                }
            }
        }
    }
}
