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
        Tag.p(["id": "advice"]) { report.advice.localText(at: model.now) }
        Note(say("\(left) mg left at bedtime, \(clock(report.bedtime.date))."))
    }

    private func clock(_ date: Date) -> String { Localized.clock(date, seenFrom: model.now) }

    private func banded(_ figure: Figure, _ band: Band) -> Markup {
        Tag.div {
            figure
            Tag.span(["class": "band \(band.rawValue)"]) {
                band.localTitle
            }
        }
    }
}
