import Foundation
import HealthCore

extension [Double] {
    /// By linear interpolation: Hyndman and Fan's (1996) type 7. The values must be in order.
    func sortedQuantile(_ share: Double) -> Double {
        let position = share * Double(count - 1)
        let lower = Int(position)
        let upper = Swift.min(lower + 1, count - 1)
        return self[lower] + (self[upper] - self[lower]) * (position - Double(lower))
    }

    package var median: Double? { isEmpty ? nil : sorted().sortedQuantile(0.5) }

    /// From 1 up. Equal values share the mean of their ranks.
    var ranks: [Double] {
        let order = indices.sorted { self[$0] < self[$1] }
        var ranks = self
        var first = 0
        while first < count {
            var end = first + 1
            while end < count, self[order[end]] == self[order[first]] { end += 1 }
            for place in first..<end { ranks[order[place]] = Double(first + 1 + end) / 2 }
            first = end
        }
        return ranks
    }

    var sumOfSquares: Double { product(with: self) }

    /// The values less their mean.
    var centered: [Double] {
        let mean = mean ?? 0
        return map { $0 - mean }
    }

    /// The sum of each value times the other's, so many places later.
    func product(with other: [Double], lag: Int = 0) -> Double {
        var sum = 0.0
        var index = lag
        while index < count {
            sum += self[index - lag] * other[index]
            index += 1
        }
        return sum
    }

    /// Of centered values, for the lags from 1 on.
    func autocorrelations(upTo longestLag: Int) -> [Double] {
        let squares = sumOfSquares
        return (1...longestLag).map { squares > 0 ? product(with: self, lag: $0) / squares : 0 }
    }
}

/// How sure every interval is. At 95%, a person who asks twenty questions would be fooled once.
package enum Confidence {
    package static let percent = 98
    /// The share of the time that chance alone passes.
    package static let falseAlarms = 0.02
    /// Half an interval's width in standard errors: the normal distribution's 99th percentile.
    static let standardErrors = 2.326_347_874

    /// The chance of being further than so many standard errors from zero, on either side.
    static func chance(ofScore score: Double) -> Double { erfc(abs(score) / 2.0.squareRoot()) }
}

/// A difference, and how far chance alone could have moved it.
package struct Estimate: Equatable, Sendable {
    package let size: Double
    /// Half the width of the interval.
    package let margin: Double

    package init(size: Double, standardError: Double) {
        self.size = size
        margin = Confidence.standardErrors * standardError
    }

    package var couldBeChance: Bool { abs(size) <= margin }
}
