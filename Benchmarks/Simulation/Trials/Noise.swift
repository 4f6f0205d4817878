import DemoData
import Foundation
import HealthCore
import Insights

/// Makes up daily measures whose truth is known.
package struct Noise {
    static let firstDay = Day(year: 2024, month: 1, day: 1)
    private static let weeklyRhythm = [0.0, -0.2, -0.3, -0.1, 0.3, 1, 0.7]

    private static let rareAbove = 1.6

    package var days = 365
    /// From one day to the next.
    package var autocorrelation = 0.5
    /// The height of a yearly wave. As everything here, it is in standard deviations of the noise.
    package var season = 0.0
    /// The height of the weekly rhythm.
    package var week = 1.0
    package var shareMissing = 0.1
    /// Makes the values log-normal, as steps or minutes of exercise are.
    package var isSkewed = false
    /// Makes the values 1 on about a tenth of the days and 0 on the others, as a symptom's are.
    package var isRare = false
    private var generator: SeededGenerator

    init(seed: Int) { generator = SeededGenerator(seed: seed) }

    /// An AR(1) process with a standard deviation of 1.
    mutating func wandering() -> [Double] {
        let freshShare = (1 - autocorrelation * autocorrelation).squareRoot()
        var value = normal()
        return (0..<days).map { _ in
            value = autocorrelation * value + freshShare * normal()
            return value
        }
    }

    /// Another such process, which has a correlation with the first.
    mutating func wandering(with other: [Double], correlation: Double) -> [Double] {
        let ownShare = (1 - correlation * correlation).squareRoot()
        return zip(other, wandering()).map { correlation * $0 + ownShare * $1 }
    }

    /// Adds the week and the season, and loses some days.
    mutating func series(of values: [Double]? = nil) -> DailySeries {
        var points: [DailySeries.Point] = []
        for (number, noise) in (values ?? wandering()).enumerated() {
            guard Double.random(in: 0..<1, using: &generator) >= shareMissing else { continue }
            let day = Self.firstDay + number
            let wave = season * sin(2 * .pi * Double(number) / 365.25 + 1)
            let value = noise + week * Self.weeklyRhythm[day.daysSinceMonday] + wave
            points.append(DailySeries.Point(day, shaped(value)))
        }
        return DailySeries(points)
    }

    private func shaped(_ value: Double) -> Double {
        if isRare { return value > Self.rareAbove ? 1 : 0 }
        return isSkewed ? exp(value / 2) : value
    }

    mutating func dayInMiddleHalf() -> Int {
        .random(in: days / 4...days * 3 / 4, using: &generator)
    }

    /// By the transform of Box and Muller.
    private mutating func normal() -> Double {
        let radius = (-2 * log(1 - Double.random(in: 0..<1, using: &generator))).squareRoot()
        return radius * cos(2 * .pi * Double.random(in: 0..<1, using: &generator))
    }
}
