import Caffeine
import Foundation
import HealthCore
import JSONText

/// The caffeine in the body at a moment, and what follows from it.
package struct CaffeineReport: Sendable {
    private static let forecastHours = 24

    package let curve: CaffeineCurve
    package let moment: Date

    package init(_ curve: CaffeineCurve, at moment: Date) {
        self.curve = curve
        self.moment = moment
    }

    @MainActor package init(_ model: CaffeineModel) { self.init(model.curve, at: model.now) }

    package var milligrams: Double { curve.milligrams(at: moment) }
    package var band: Band { Band(milligrams: milligrams) }
    package var cupsToday: Double { curve.cups(at: moment) }
    package var cupsBand: Band { Band(cups: cupsToday) }
    /// The coming bedtime, with what is left by then.
    package var bedtime: CaffeineCurve.Point { curve.point(at: curve.bedtime(after: moment)) }
    package var advice: CaffeineAdvice { curve.advice(at: moment) }

    /// The level now and at each hour of the next day.
    package var forecast: [CaffeineCurve.Point] {
        (0...Self.forecastHours).map { curve.point(at: moment + Double($0) * Seconds.perHour) }
    }

    /// The drinks of the past month, oldest first.
    package var doses: Listing<Dose> {
        Listing(curve.doses.filter { $0.date <= moment }, calendar: curve.calendar)
    }

    package var drinks: Listing<DrinkChoice> {
        Listing(curve.settings.drinks.map(choice), calendar: curve.calendar)
    }

    /// The same drinks, with the person's usual ones first.
    package var drinksByHabit: [DrinkChoice] { curve.drinksByHabit.map(choice) }

    private func choice(of drink: Drink) -> DrinkChoice {
        DrinkChoice(drink: drink, latest: curve.latestTime(for: drink, now: moment))
    }
}

extension CaffeineReport: JSONRepresentable {
    package var json: JSON {
        [
            "milligrams": milligrams,
            "cupsToday": cupsToday,
            "level": band.rawValue,
            "cupsLevel": cupsBand.rawValue,
            "at": curve.calendar.isoText(moment.wholeSecond),
            "bedtime": curve.calendar.isoText(bedtime.date),
            "bedtimeMilligrams": bedtime.milligrams,
            "bedtimeTarget": curve.settings.bedtimeTarget,
            "halfLifeHours": curve.settings.halfLifeHours,
        ]
    }

    package var jsonWithForecast: JSON {
        let points = forecast.map { point -> JSON in
            ["at": curve.calendar.isoText(point.date.wholeSecond), "milligrams": point.milligrams]
        }
        return json.appending(["curve": points])
    }
}

/// A drink, with the last moment at which it still meets the bedtime target.
package struct DrinkChoice: ListedRow {
    package static let keys = ["name", "milligrams", "latest"]

    package let drink: Drink
    /// Nil where that moment is past.
    package let latest: Date?

    package func json(in calendar: HealthCalendar) -> JSON {
        let latest = latest.map { calendar.isoText($0.wholeSecond) }
        return ["name": drink.name, "milligrams": drink.milligrams, "latest": latest]
    }
}

extension Dose: ListedRow {
    package static let keys = ["uuid", "at", "name", "milligrams", "source"]

    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "uuid": id.text, "at": calendar.isoText(date), "name": drink.name,
            "milligrams": drink.milligrams, "source": source,
        ]
    }
}

extension CaffeineSettings: JSONRepresentable {
    package var json: JSON {
        ["halfLifeHours": halfLifeHours, "bedtime": bedtimeText, "bedtimeTarget": bedtimeTarget]
    }
}

extension SleepComparison: JSONRepresentable {
    package var json: JSON {
        [
            "threshold": threshold, "low": low, "high": high, "difference": difference?.size,
            "margin": difference?.margin,
        ]
    }
}

extension SleepComparison.Group: JSONRepresentable {
    package var json: JSON { ["nights": nights, "asleep": nights > 0 ? mean : nil] }
}
