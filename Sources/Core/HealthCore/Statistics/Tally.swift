import Foundation

/// The running figures of one interval. Tallies of neighbouring intervals combine into the tally of both.
package struct Tally: Sendable, Equatable {
    /// The total of a cumulative type; for a discrete one, the weighted sum behind the average.
    package var sum = 0.0
    /// A cumulative type's total without what was typed in.
    package var measuredSum = 0.0
    /// The sum of a discrete type's weights.
    package var weight = 0.0
    package var minimum = Double.infinity
    package var maximum = -Double.infinity
    package var latest = 0.0
    package var latestStart = -Double.infinity
    /// For a cumulative type, the seconds in which some source was counting. Samples of an hour or more are left out,
    /// since they do not say when.
    package var coveredTime = 0.0

    package init() {}

    package mutating func merge(_ other: Tally) {
        sum += other.sum
        measuredSum += other.measuredSum
        weight += other.weight
        coveredTime += other.coveredTime
        minimum = min(minimum, other.minimum)
        maximum = max(maximum, other.maximum)
        if (other.latestStart, other.latest) > (latestStart, latest) {
            (latestStart, latest) = (other.latestStart, other.latest)
        }
    }

    package func average(_ style: SampleType.Aggregation) -> Double {
        let mean =
            style == .discreteEquivalentContinuousLevel ? 10 * log10(sum / weight) : sum / weight
        // Rounding must not carry the mean of equal readings past them.
        return max(minimum, min(maximum, mean))
    }

    /// The tally of each interval between ascending edges; nil where it has no data.
    package static func all(
        of readings: Readings, style: SampleType.Aggregation, between edges: [Double]
    ) -> [Tally?] {
        style == .cumulative ? cumulative(readings, edges) : discrete(readings, style, edges)
    }

    package init(total: Double, measured: Double) {
        sum = total
        measuredSum = measured
    }

    private static func cumulative(_ readings: Readings, _ edges: [Double]) -> [Tally?] {
        let totals = DeduplicatedSums(of: readings, between: edges).totals
        var measured = totals
        if readings.samples.contains(where: \.wasUserEntered) {
            var rest = readings
            rest.samples.removeAll(where: \.wasUserEntered)
            measured = DeduplicatedSums(of: rest, between: edges).totals
        }
        var counting = Coverage()
        for sample in readings.samples where sample.end - sample.start < 3600 {
            counting.append(sample.start..<sample.end)
        }
        return totals.indices.map { index in
            var tally = totals[index].map { Tally(total: $0, measured: measured[index] ?? 0) }
            tally?.coveredTime = counting.length(from: edges[index], to: edges[index + 1])
            return tally
        }
    }

    private init(_ reading: Reading, style: SampleType.Aggregation) {
        weight = style == .discreteArithmetic ? 1 : max(1, reading.end - reading.start)
        sum =
            weight
            * (style == .discreteEquivalentContinuousLevel
                ? pow(10, min(reading.value, 1000) / 10) : reading.value)
        (minimum, maximum, latest, latestStart) = (
            reading.value, reading.value, reading.value, reading.start
        )
    }

    private static func discrete(
        _ readings: Readings, _ style: SampleType.Aggregation, _ edges: [Double]
    ) -> [Tally?] {
        var tallies = [Tally?](repeating: nil, count: max(0, edges.count - 1))
        func add(_ tally: Tally, at start: Double) {
            let index = edges.partitioningIndex(where: { $0 > start }) - 1
            guard tallies.indices.contains(index) else { return }
            tallies[index].merge(tally)
        }
        for sample in readings.samples { add(Tally(sample, style: style), at: sample.start) }
        let summaries = Summary.winners(among: readings.summaries)
        let byStart = summaries.sorted { ($0.start, $1.end) < ($1.start, $0.end) }
        for (index, summary) in byStart.enumerated() {
            // Finer data in the period gives the average and the extremes, and the summary steps back.
            let firstSample = readings.samples.partitioningIndex(where: {
                $0.start >= summary.start
            })
            if firstSample < readings.samples.count,
                readings.samples[firstSample].start < summary.end
            {
                continue
            }
            if index + 1 < byStart.count, byStart[index + 1].start < summary.end { continue }
            var tally = Tally(summary.reading, style: style)
            tally.minimum = min(tally.minimum, summary.figures["min"] ?? .infinity)
            tally.maximum = max(tally.maximum, summary.figures["max"] ?? -.infinity)
            add(tally, at: summary.start)
        }
        return tallies
    }
}

extension Tally? {
    /// Nil is no data, so it changes nothing.
    package mutating func merge(_ other: Tally?) {
        guard let other else { return }
        if self == nil { self = other } else { self?.merge(other) }
    }
}
