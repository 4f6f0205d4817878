import HealthCore

/// What is usual for a person, by the 60 days before a day.
///
/// It reaches from the median twice as far as the 10th and the 90th percentile. So one odd day does
/// not widen it, and it is lopsided where the measure is.
package struct UsualRange: Equatable, Sendable {
    package enum Side: String, Sendable {
        case low, high
    }

    package static let daysBefore = 60
    package static let fewestDays = 14
    private static let tail = 0.1
    private static let stretch = 2.0

    package let median: Double
    package let bounds: ClosedRange<Double>

    /// Nil with too few days.
    package init?(before day: Day, in series: DailySeries) {
        let values = series[day - Self.daysBefore...day - 1].values.sorted()
        guard values.count >= Self.fewestDays, let least = values.first, let most = values.last
        else { return nil }
        median = values.sortedQuantile(0.5)
        var lower = median - Self.stretch * (median - values.sortedQuantile(Self.tail))
        var upper = median + Self.stretch * (values.sortedQuantile(1 - Self.tail) - median)
        // Most days are alike, as those without a workout. Then only a new extreme is unusual.
        if lower == median { lower = least }
        if upper == median { upper = most }
        bounds = (least >= 0 ? max(0, lower) : lower)...upper
    }

    /// Nil for a usual value.
    package func side(of value: Double) -> Side? {
        guard !bounds.contains(value) else { return nil }
        return value < median ? .low : .high
    }
}
