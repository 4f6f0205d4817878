import Caffeine
import Reports
import Wording

/// The level and today's cups.
struct CaffeineCard<Model: CaffeineGauge>: View {
    enum Place {
        case today, ownPage
    }

    let model: Model
    let place: Place

    var body: Markup {
        let report = model.report
        switch place {
        case .today:
            Card(say("Caffeine"), "third caffeine", more: "/caffeine") { figures(of: report) }
        case .ownPage:
            Card(say("Now"), "third caffeine") {
                figures(of: report)
                if let latest = report.latestSmallCoffee {
                    Note(say("A small coffee fits until \(Localized.clock(latest))."))
                } else {
                    Note(say("Another small coffee would pass your target."))
                }
            }
        }
    }

    @HTML private func figures(of report: CaffeineReport) -> Markup {
        let left = report.bedtime.milligrams.fixed()
        Tag.div.figures(["id": "level"]) {
            banded(Figure("\(report.milligrams.fixed()) mg", say("in your body")), report.band)
            banded(Figure(report.cupsToday.fixed(1), say("cups today")), report.cupsBand)
        }
        Note(say("\(left) mg left at bedtime, \(Localized.clock(report.bedtime.date))."))
    }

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
