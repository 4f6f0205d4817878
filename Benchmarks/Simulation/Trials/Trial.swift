import HealthCore
import Insights

/// A question, asked of made-up data.
package enum Trial: String, CaseIterable {
    case trendOfNoise = "`trend` reports a change in pure noise"
    case compareUnrelated = "`compare` finds a tie between unrelated measures"
    case scanUnrelated = "A scan of 20 unrelated measures finds any"
    case beforeAndAfterOfNoise = "Before and after a date differ in pure noise"
    case yearsOfNoise = "Two years of pure noise differ"
    case unusualDay = "An ordinary day is called unusual"
    case trendOfStep = "`trend` finds a step of one standard deviation"
    case dayOfStep = "It finds it within a month of its day"
    case compareRelated = "`compare` finds a correlation of 0.35"
    case scanRelated = "A scan finds that one among 20"

    private static let trueCorrelation = 0.35
    private static let measuresInScan = 20
    private static let daysInMonth = 30
    private static let daysInYear = 365

    /// In how many runs of a hundred it happens.
    /// - Parameter adjust: Makes the noise other than the standard.
    package func rate(inRuns runs: Int, adjust: (inout Noise) -> Void = { _ in }) -> Double {
        let hits = (0..<runs).count { seed in
            var noise = Noise(seed: seed)
            adjust(&noise)
            return happens(in: &noise)
        }
        return 100 * Double(hits) / Double(runs)
    }

    private func happens(in noise: inout Noise) -> Bool {
        let middle = Noise.firstDay + noise.days / 2
        switch self {
        case .trendOfNoise:
            return !Trend(of: noise.series()).changes.isEmpty
        case .beforeAndAfterOfNoise:
            return BeforeAndAfter(middle, in: noise.series()).estimate?.couldBeChance == false
        case .yearsOfNoise:
            let secondYear = Noise.firstDay.adding(years: 1)
            let days = secondYear...secondYear + (min(noise.days, Self.daysInYear) - 1)
            noise.days = Noise.firstDay.distance(to: days.upperBound) + 1
            return YearOnYear(days, in: noise.series()).estimate?.couldBeChance == false
        case .unusualDay:
            let series = noise.series()
            let day = Noise.firstDay + noise.dayInMiddleHalf()
            guard let point = series.points.first(where: { $0.day >= day }) else { return false }
            return UsualRange(before: point.day, in: series)?.side(of: point.value) != nil
        case .trendOfStep:
            return Self.findsStep(within: noise.days, in: &noise)
        case .dayOfStep:
            return Self.findsStep(within: Self.daysInMonth, in: &noise)
        case .compareUnrelated:
            return Self.associations(1, correlation: 0, in: &noise)[0].isFinding
        case .compareRelated:
            return Self.associations(1, correlation: Self.trueCorrelation, in: &noise)[0].isFinding
        case .scanUnrelated:
            let all = Self.associations(Self.measuresInScan, correlation: 0, in: &noise)
            return !Scan.findings(among: all).isEmpty
        case .scanRelated:
            let all = Self.associations(
                Self.measuresInScan, correlation: Self.trueCorrelation, in: &noise)
            return Scan.findings(among: all).contains(0)
        }
    }

    private static func findsStep(within days: Int, in noise: inout Noise) -> Bool {
        let start = noise.dayInMiddleHalf()
        let values = noise.wandering().enumerated().map { $0 >= start ? $1 + 1 : $1 }
        return Trend(of: noise.series(of: values)).changes.contains {
            $0.after > $0.before && abs($0.day.distance(to: Noise.firstDay + start)) <= days
        }
    }

    /// Of one measure with others, which share its week and a season. Only the first of them has
    /// the correlation.
    private static func associations(_ count: Int, correlation: Double, in noise: inout Noise)
        -> [Association]
    {
        noise.season = max(noise.season, 1)
        let values = noise.wandering()
        let target = noise.series(of: values)
        return (0..<count).map { place in
            let other = noise.wandering(with: values, correlation: place == 0 ? correlation : 0)
            return Association(noise.series(of: other), target)
        }
    }
}
