import Foundation
import HealthCore

/// The person's sleep on nights after more and after less bedtime caffeine than their target.
///
/// It shows what went together, not what caused what.
package struct SleepComparison: Equatable, Sendable {
    package struct Group: Equatable, Sendable {
        package let nights: Int
        /// Seconds asleep.
        package let mean: Double
        fileprivate let varianceOfMean: Double

        package init(_ sleeps: [Double]) {
            let count = Double(sleeps.count)
            let mean = sleeps.mean ?? 0
            let squares = sleeps.map { ($0 - mean) * ($0 - mean) }.sum
            nights = sleeps.count
            self.mean = mean
            varianceOfMean = count > 1 ? squares / (count - 1) / count : 0
        }
    }

    package struct Difference: Equatable, Sendable {
        /// Sleep after high caffeine, less sleep after low.
        package let seconds: Double
        /// Half the width of the 95% interval.
        package let margin: Double

        package var couldBeChance: Bool { abs(seconds) <= margin }
    }

    /// With fewer nights in either group, no difference is given.
    package static let fewestNights = 10
    /// With no drink logged in this time before a night, "no caffeine" may just be "not logging".
    static let loggingWindow = 7 * Seconds.perDay
    /// A total with no time, this long before bedtime, leaves the level at bedtime unknown.
    private static let untimedWindow = 36 * Seconds.perHour

    package let threshold: Double
    package let low: Group
    package let high: Group

    package init(threshold: Double, low: Group, high: Group) {
        self.threshold = threshold
        self.low = low
        self.high = high
    }

    package init(nights: [Night], curve: CaffeineCurve) {
        let threshold = curve.settings.bedtimeTarget
        var low: [Double] = []
        var high: [Double] = []
        for night in nights where night.asleep > 0 {
            let bedtime = curve.bedtime(after: Night.start(of: night.day, in: curve.calendar))
            guard Self.isLevelKnown(at: bedtime, on: curve) else { continue }
            if curve.milligrams(at: bedtime) > threshold {
                high.append(night.asleep)
            } else {
                low.append(night.asleep)
            }
        }
        self.init(threshold: threshold, low: Group(low), high: Group(high))
    }

    /// By Welch's method. Nil for too few nights.
    package var difference: Difference? {
        guard min(low.nights, high.nights) >= Self.fewestNights else { return nil }
        let seconds = high.mean - low.mean
        let variance = low.varianceOfMean + high.varianceOfMean
        guard variance > 0 else { return Difference(seconds: seconds, margin: 0) }

        // The Welch–Satterthwaite equation.
        let spread = [low, high].map {
            $0.varianceOfMean * $0.varianceOfMean / Double($0.nights - 1)
        }
        let degreesOfFreedom = variance * variance / spread.sum
        let margin = Self.studentT(degreesOfFreedom: degreesOfFreedom) * variance.squareRoot()
        return Difference(seconds: seconds, margin: margin)
    }

    private static func isLevelKnown(at bedtime: Date, on curve: CaffeineCurve) -> Bool {
        let isLogging = !curve.doses(from: bedtime - loggingWindow, through: bedtime).isEmpty
        let recent = curve.doses(from: bedtime - untimedWindow, through: bedtime)
        return isLogging && recent.allSatisfy(\.hasTime)
    }

    /// The 97.5th percentile of Student's t, by the first terms of its series around the normal
    /// distribution's. It is within 0.2% from 9 degrees of freedom on.
    private static func studentT(degreesOfFreedom freedom: Double) -> Double {
        let z = 1.959964
        let firstTerm = (pow(z, 3) + z) / (4 * freedom)
        let secondTerm = (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96 * freedom * freedom)
        return z + firstTerm + secondTerm
    }
}
