import Foundation
import HealthCore

/// The person's sleep on nights after more and after less bedtime caffeine than their target.
///
/// It shows what went together, not what caused what.
package struct SleepComparison: Equatable, Sendable {
    /// With fewer nights in either group, no difference is given.
    package static let fewestNights = 10

    package struct Group: Equatable, Sendable {
        package let nights: Int
        /// Seconds asleep.
        package let mean: Double
        fileprivate let varianceOfMean: Double

        package init(_ sleeps: [Double]) {
            let (count, mean) = (
                Double(sleeps.count), sleeps.reduce(0, +) / Double(max(1, sleeps.count))
            )
            (nights, self.mean) = (sleeps.count, mean)
            varianceOfMean =
                count > 1
                ? sleeps.reduce(0) { $0 + ($1 - mean) * ($1 - mean) } / (count - 1) / count : 0
        }
    }

    package let threshold: Double
    package let low: Group
    package let high: Group

    package init(threshold: Double, low: Group, high: Group) {
        (self.threshold, self.low, self.high) = (threshold, low, high)
    }

    /// A night counts only if a drink was logged in the week before it; else "no caffeine" may just be "not logging".
    package init(nights: [Night], curve: CaffeineCurve) {
        var (low, high): ([Double], [Double]) = ([], [])
        for night in nights where night.asleep > 0 {
            let bedtime = curve.bedtime(after: Night.start(of: night.day, in: curve.calendar))
            guard !curve.doses(from: bedtime - 7 * 86400, through: bedtime).isEmpty,
                curve.doses(from: bedtime - 36 * 3600, through: bedtime).allSatisfy(\.hasTime)
            else { continue }
            if curve.milligrams(at: bedtime) > curve.settings.bedtimeTarget {
                high.append(night.asleep)
            } else {
                low.append(night.asleep)
            }
        }
        self.init(threshold: curve.settings.bedtimeTarget, low: Group(low), high: Group(high))
    }

    /// High minus low in seconds, with the half-width of its 95% interval by Welch's method. Nil for too few nights.
    package var difference: (seconds: Double, margin: Double)? {
        guard min(low.nights, high.nights) >= Self.fewestNights else { return nil }
        let variance = low.varianceOfMean + high.varianceOfMean
        guard variance > 0 else { return (high.mean - low.mean, 0) }
        let freedom =
            variance * variance
            / [low, high].reduce(0) {
                $0 + $1.varianceOfMean * $1.varianceOfMean / Double($1.nights - 1)
            }
        // The first terms of the series for Student's t in 1/freedom; within 0.2% from 9 degrees on.
        let z = 1.959964
        let t =
            z + (pow(z, 3) + z) / (4 * freedom) + (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z)
            / (96 * freedom * freedom)
        return (high.mean - low.mean, t * variance.squareRoot())
    }
}
