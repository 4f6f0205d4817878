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

    /// The days that have distance or steps, in order.
    package static func all(kilometers: [Day: Tally], steps: [Day: Tally]) -> [CountedDay] {
        let toMeters = HealthUnit("km").conversion(to: "m") ?? .identity
        let days = Set(kilometers.keys).union(steps.keys).sorted()
        return days.map { day in
            var counted = CountedDay(day)
            if let tally = kilometers[day] {
                let figure = Figure(tally.sum, measured: tally.measuredSum)
                counted.distance = figure.map(toMeters.applyAndRound)
                counted.activeTime = tally.coveredTime
            }
            if let tally = steps[day] {
                counted.steps = Figure(tally.sum, measured: tally.measuredSum)
                counted.activeTime = max(counted.activeTime, tally.coveredTime)
            }
            return counted
        }
    }
}
