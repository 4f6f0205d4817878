import Foundation
import HealthCore
import Insights

/// The person's sleep on nights after more and after less bedtime caffeine than their target.
///
/// It shows what went together, not what caused what.
package struct SleepComparison: Equatable, Sendable {
    package struct Group: Equatable, Sendable {
        package let nights: Int
        /// Seconds asleep.
        package let mean: Double

        fileprivate init(_ sleeps: [Double]) {
            nights = sleeps.count
            mean = sleeps.mean ?? 0
        }
    }

    package let threshold: Double
    package let low: Group
    package let high: Group
    /// Seconds of sleep after high caffeine, less those after low, with weekdays and seasons taken
    /// out. Nil for too few nights.
    package let difference: Estimate?

    /// - Parameters:
    ///   - caffeine: Milligrams at bedtime.
    ///   - sleep: Seconds.
    package init(threshold: Double, caffeine: DailySeries, sleep: DailySeries) {
        let association = Association(caffeine, sleep)
        let nights = zip(association.first.values, association.second.values)
        self.threshold = threshold
        low = Group(nights.filter { $0.0 <= threshold }.map(\.1))
        high = Group(nights.filter { $0.0 > threshold }.map(\.1))
        difference = association.effect(above: threshold)
    }

    package init(nights: [Night], curve: CaffeineCurve) {
        let slept = nights.filter { $0.asleep > 0 }
        self.init(
            threshold: curve.settings.bedtimeTarget,
            caffeine: curve.bedtimeLevels(before: slept.map(\.day)),
            sleep: DailySeries(slept.map { DailySeries.Point($0.day, $0.asleep) }))
    }
}
