import Foundation
import HealthCore

/// Whether two measures go together, beyond the weeks and the seasons that they share.
///
/// Each is turned into ranks, and the correlation is that of the ranks' deviations. Neighbouring
/// days resemble each other, so it is judged by the number of independent days that they are worth
/// (Bartlett, 1935).
package struct Association: Equatable, Sendable {
    package struct Correlation: Equatable, Sendable {
        package let value: Double
        package let interval: ClosedRange<Double>
        package let effectiveDays: Double
        /// How often unrelated measures would go together as closely.
        package let chance: Double
    }

    package static let fewestDays = 30
    /// With fewer days that differ from the rest, one coincidence would make a finding.
    private static let fewestDaysThatDiffer = 8
    private static let longestLag = 10
    /// Fisher's z of a rank correlation has this variance, over three fewer than the number of
    /// pairs (Fieller, Hartley and Pearson, 1957).
    private static let varianceOfRanks = 1.06
    private static let pairsLost = 3.0
    /// Keeps Fisher's z finite.
    private static let closestCorrelation = 1 - 1e-12

    /// The two on the days that they share. Both are dated as the first is.
    package let first: DailySeries
    package let second: DailySeries
    /// Nil with too few days, or where one of them hardly varies.
    package let correlation: Correlation?

    /// - Parameter lag: How many days later the second is taken.
    package init(_ first: DailySeries, _ second: DailySeries, lag: Int = 0) {
        (self.first, self.second) = first.aligned(with: second.shifted(by: -lag))
        correlation = Self.correlation(of: self.first, and: self.second)
    }

    package var days: Int { first.count }
    package var isTooEarly: Bool { days < Self.fewestDays }
    package var isFinding: Bool { correlation.map { $0.chance < Confidence.falseAlarms } ?? false }

    private static func correlation(of first: DailySeries, and second: DailySeries) -> Correlation?
    {
        guard first.count >= fewestDays, let firstRanks = rankDeviations(of: first),
            let secondRanks = rankDeviations(of: second)
        else { return nil }
        let squares = firstRanks.sumOfSquares * secondRanks.sumOfSquares
        let value = firstRanks.product(with: secondRanks) / squares.squareRoot()

        let shared = firstRanks.autocorrelations(upTo: longestLag)
            .product(with: secondRanks.autocorrelations(upTo: longestLag))
        let effectiveDays = Double(first.count) / max(1, 1 + 2 * shared)
        let shareSpent = first.daysSpentOnWeekdays / Double(first.count)
        let freeDays = max(1, effectiveDays * (1 - shareSpent) - pairsLost)
        let variance = varianceOfRanks * unevenness(of: firstRanks, and: secondRanks)
        let error = (variance / freeDays).squareRoot()
        let z = atanh(min(max(value, -closestCorrelation), closestCorrelation))
        let margin = Confidence.standardErrors * error
        return Correlation(
            value: value, interval: min(value, tanh(z - margin))...max(value, tanh(z + margin)),
            effectiveDays: effectiveDays, chance: Confidence.chance(ofScore: z / error))
    }

    /// How much less sure a correlation is where both vary most on the same few days, as two
    /// symptoms of winter do: the ratio of White's (1980) variance to the ordinary one.
    private static func unevenness(of first: [Double], and second: [Double]) -> Double {
        let slope = first.product(with: second) / first.sumOfSquares
        let residuals = zip(first, second).map { $1 - slope * $0 }
        let ordinary = first.sumOfSquares * residuals.sumOfSquares / Double(first.count)
        return ordinary > 0 ? max(1, zip(first, residuals).map(*).sumOfSquares / ordinary) : 1
    }

    /// Nil where the measure hardly varies, or only with the day of the week.
    private static func rankDeviations(of series: DailySeries) -> [Double]? {
        let differing = series.indicesByWeekday.map { indices in
            let values = indices.map { series.points[$0].value }
            let median = values.median
            return values.count { $0 != median }
        }
        guard differing.reduce(0, +) >= fewestDaysThatDiffer else { return nil }
        let deviations = series.ranked.deviations.values.centered
        return deviations.sumOfSquares > 0 ? deviations : nil
    }
}
