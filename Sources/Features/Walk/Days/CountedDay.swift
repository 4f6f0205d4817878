import Foundation
import HealthCore

/// A day as a store counted it, de-duplicated.
package struct CountedDay: Equatable, Sendable {
    /// A total, and the same without what was typed in.
    package struct Figure: Equatable, Sendable {
        package let all: Double
        package let measured: Double

        package init(_ all: Double, measured: Double? = nil) {
            self.all = all
            self.measured = measured ?? all
        }

        init(_ tally: Tally) { self.init(tally.sum, measured: tally.measuredSum) }

        func map(_ transform: (Double) -> Double) -> Figure {
            Figure(transform(all), measured: transform(measured))
        }
    }

    private static let toMeters = HealthUnit("km").conversion(to: "m") ?? .identity
    /// Totals that are made within this time of each other are of the same walking.
    private static let oneSync = 10 * Seconds.perMinute
    /// In metres.
    private static let shortestStride = 0.55

    package let day: Day
    /// Metres.
    package var distance: Figure?
    package var steps: Figure?
    /// The seconds spent walking.
    package var activeTime = 0.0
    /// Whether a phone's total of steps tells of walking that the distance lacks.
    package var stepsAreAhead = false
    /// On such a day, the steps that were counted along with the distance, where that is known.
    package var stepsOfDistance: Double?

    package init(_ day: Day, distance: Figure? = nil, steps: Figure? = nil) {
        self.day = day
        self.distance = distance
        self.steps = steps
    }

    private init(_ day: Day, kilometers: Tally?, steps: Tally?) {
        self.init(
            day, distance: kilometers.map { Figure($0).map(Self.toMeters.applyAndRound) },
            steps: steps.map { Figure($0) })
        activeTime = max(kilometers?.walkingTime ?? 0, steps?.walkingTime ?? 0)

        guard let kilometers, let steps, steps.summarizedSum > 0 else { return }
        if kilometers.summarizedSum == 0 {
            stepsAreAhead = true
            stepsOfDistance = steps.measuredSum - steps.summarizedSum
        } else {
            let distanceMade = kilometers.dayTotalMade ?? -.infinity
            let areLater = steps.dayTotalMade ?? -.infinity > distanceMade + Self.oneSync
            // An app may send each metric on its own, so steps alone prove nothing by themselves.
            let areTooMany = kilometers.sum * Meters.perKilometer < steps.sum * Self.shortestStride
            stepsAreAhead = areLater || (steps.hasStepsAlone && areTooMany)
        }
    }

    /// The days that have distance or steps, from two lists that are in order of day.
    package static func all(kilometers: [DailyTally], steps: [DailyTally]) -> [CountedDay] {
        var distancesLeft = kilometers[...]
        var stepsLeft = steps[...]
        var days: [CountedDay] = []
        while let day = earlier(distancesLeft.first?.day, stepsLeft.first?.day) {
            let distance = distancesLeft.first?.day == day ? distancesLeft.removeFirst() : nil
            let count = stepsLeft.first?.day == day ? stepsLeft.removeFirst() : nil
            days.append(CountedDay(day, kilometers: distance?.tally, steps: count?.tally))
        }
        return days
    }

    private static func earlier(_ first: Day?, _ second: Day?) -> Day? {
        guard let first, let second else { return first ?? second }
        return min(first, second)
    }
}
