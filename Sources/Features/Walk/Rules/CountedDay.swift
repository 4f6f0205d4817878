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

        func map(_ transform: (Double) -> Double) -> Figure {
            Figure(transform(all), measured: transform(measured))
        }
    }

    package let day: Day
    /// Metres.
    package var distance: Figure?
    package var steps: Figure?
    /// The seconds in which steps or distance were being counted.
    package var activeTime = 0.0

    package init(_ day: Day, distance: Figure? = nil, steps: Figure? = nil) {
        self.day = day
        self.distance = distance
        self.steps = steps
    }

    /// The days that have distance or steps, from two lists that are in order of day.
    package static func all(kilometers: [DailyTally], steps: [DailyTally]) -> [CountedDay] {
        let toMeters = HealthUnit("km").conversion(to: "m") ?? .identity
        var distancesLeft = kilometers[...]
        var stepsLeft = steps[...]
        var days: [CountedDay] = []
        while let day = earlier(distancesLeft.first?.day, stepsLeft.first?.day) {
            var counted = CountedDay(day)
            if distancesLeft.first?.day == day {
                let tally = distancesLeft.removeFirst().tally
                let figure = Figure(tally.sum, measured: tally.measuredSum)
                counted.distance = figure.map(toMeters.applyAndRound)
                counted.activeTime = tally.coveredTime
            }
            if stepsLeft.first?.day == day {
                let tally = stepsLeft.removeFirst().tally
                counted.steps = Figure(tally.sum, measured: tally.measuredSum)
                counted.activeTime = max(counted.activeTime, tally.coveredTime)
            }
            days.append(counted)
        }
        return days
    }

    private static func earlier(_ first: Day?, _ second: Day?) -> Day? {
        guard let first, let second else { return first ?? second }
        return min(first, second)
    }
}
