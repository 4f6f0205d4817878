import Foundation

/// The running figures of one interval. Tallies of neighbouring intervals combine into the tally of
/// both.
package struct Tally: Sendable, Equatable {
    /// The total of a cumulative type; for a discrete one, the weighted sum behind the average.
    package var sum = 0.0

    // Of a cumulative type:

    /// The total without what was typed in.
    package var measuredSum = 0.0
    /// What summaries added to the samples.
    package var summarizedSum = 0.0
    /// Where a day's total added to the finer data: up to when it counted, or zero if it does not
    /// say when it was made.
    package var dayTotalMade: Double?
    /// Whether a summary added steps that came without a distance.
    package var hasStepsAlone = false
    /// For steps and distance on foot, the seconds spent walking.
    package var walkingTime = 0.0

    // Of a discrete type:

    /// The sum of the readings' weights.
    package var weight = 0.0
    package var minimum = Double.infinity
    package var maximum = -Double.infinity
    /// The reading that started last, and when.
    package var latest = 0.0
    package var latestStart = -Double.infinity

    package init() {}

    /// The tally of a cumulative type.
    package init(total: Double, measured: Double) {
        sum = total
        measuredSum = measured
    }

    /// The tally of each interval between ascending edges; nil where it has no data.
    /// - Parameter slowestWalk: For ``walkingTime``, in the readings' unit per second.
    package static func all(
        of readings: Readings, style: SampleType.Aggregation, between edges: [Double],
        slowestWalk: Double? = nil
    ) -> [Tally?] {
        if style == .cumulative {
            return cumulative(readings, between: edges, slowestWalk: slowestWalk)
        }
        return discrete(readings, style: style, between: edges)
    }

    package mutating func merge(_ other: Tally) {
        sum += other.sum
        measuredSum += other.measuredSum
        summarizedSum += other.summarizedSum
        dayTotalMade = other.dayTotalMade ?? dayTotalMade
        hasStepsAlone = hasStepsAlone || other.hasStepsAlone
        walkingTime += other.walkingTime
        weight += other.weight
        minimum = min(minimum, other.minimum)
        maximum = max(maximum, other.maximum)
        if (other.latestStart, other.latest) > (latestStart, latest) {
            latestStart = other.latestStart
            latest = other.latest
        }
    }

    package func average(_ style: SampleType.Aggregation) -> Double {
        var mean = sum / weight
        if style == .discreteEquivalentContinuousLevel {
            mean = Decibels.level(ofEnergy: mean)
        }
        // Rounding must not carry the mean of equal readings past them.
        return max(minimum, min(maximum, mean))
    }
}

// MARK: - Cumulative types

extension Tally {
    private static func cumulative(
        _ readings: Readings, between edges: [Double], slowestWalk: Double?
    ) -> [Tally?] {
        let sums = DeduplicatedSums(of: readings, between: edges)
        var measuredTotals = sums.totals
        if readings.samples.contains(where: \.isUnmeasured) {
            measuredTotals = DeduplicatedSums(of: readings.measured, between: edges).totals
        }
        var sampledTotals = sums.totals
        if !readings.summaries.isEmpty {
            var sampled = readings
            sampled.summaries = []
            sampledTotals = DeduplicatedSums(of: sampled, between: edges).totals
        }
        let walkingTimes = slowestWalk.map { pace in
            DeduplicatedSums(of: readings.walkingTimes(slowestPace: pace), between: edges).totals
        }
        let raisesByInterval = Dictionary(grouping: sums.raises) { raise in
            edges.partitioningIndex(where: { $0 > raise.start }) - 1
        }
        return sums.totals.indices.map { index in
            guard let total = sums.totals[index] else { return nil }
            var tally = Tally(total: total, measured: measuredTotals[index] ?? 0)
            tally.summarizedSum = max(0, total - (sampledTotals[index] ?? 0))
            tally.walkingTime = walkingTimes?[index] ?? 0
            for raise in raisesByInterval[index] ?? [] {
                if raise.isStepsAlone { tally.hasStepsAlone = true }
                if let made = raise.dayTotalMade { tally.dayTotalMade = made }
            }
            return tally
        }
    }
}

// MARK: - Discrete types

extension Tally {
    private init(_ reading: Reading, style: SampleType.Aggregation) {
        let isSoundLevel = style == .discreteEquivalentContinuousLevel
        weight = style == .discreteArithmetic ? 1 : max(1, reading.duration)
        sum = weight * (isSoundLevel ? Decibels.energy(ofLevel: reading.value) : reading.value)
        minimum = reading.value
        maximum = reading.value
        latest = reading.value
        latestStart = reading.start
    }

    /// A reading belongs to the interval that it starts in.
    private static func discrete(
        _ readings: Readings, style: SampleType.Aggregation, between edges: [Double]
    ) -> [Tally?] {
        var tallies = [Tally?](repeating: nil, count: max(0, edges.count - 1))
        func add(_ tally: Tally, at start: Double) {
            let index = edges.partitioningIndex(where: { $0 > start }) - 1
            guard tallies.indices.contains(index) else { return }
            tallies[index].merge(tally)
        }
        for sample in readings.samples {
            add(Tally(sample, style: style), at: sample.start)
        }
        for summary in summariesWithoutFinerData(in: readings) {
            var tally = Tally(summary.reading, style: style)
            tally.minimum = min(tally.minimum, summary.figures["min"] ?? .infinity)
            tally.maximum = max(tally.maximum, summary.figures["max"] ?? -.infinity)
            add(tally, at: summary.timeCounted.lowerBound)
        }
        return tallies
    }

    /// Where a period has samples or shorter summaries, those give the average and the extremes.
    private static func summariesWithoutFinerData(in readings: Readings) -> [Summary] {
        let samples = readings.samples
        // Of two that start together the longer is first, so each is followed by those inside it.
        let summaries = Summary.winningAverages(among: readings.summaries).inOrder {
            ($0.start, -$0.end) < ($1.start, -$1.end)
        }
        let kept = summaries.indices.filter { index in
            let summary = summaries[index]
            let first = samples.partitioningIndex(where: { $0.start >= summary.start })
            let holdsSample = first < samples.count && samples[first].start < summary.end
            let next = index + 1
            // Days from different zones overlap, and neither is finer than the other.
            let holdsSummary = summaries[next...].prefix { $0.start < summary.end }.contains {
                $0.date == nil
            }
            return !holdsSample && !holdsSummary
        }
        return kept.count == summaries.count ? summaries : kept.map { summaries[$0] }
    }
}

/// Sound levels are averaged as energy, since decibels are a logarithm.
private enum Decibels {
    /// Far above any sound. It keeps a faulty reading from making the sum infinite.
    private static let loudest = 1000.0

    static func energy(ofLevel level: Double) -> Double { pow(10, min(level, loudest) / 10) }
    static func level(ofEnergy energy: Double) -> Double { 10 * log10(energy) }
}

extension Tally? {
    /// Nil is no data, so it changes nothing.
    package mutating func merge(_ other: Tally?) {
        guard let other else { return }
        if self == nil {
            self = other
        } else {
            self?.merge(other)
        }
    }
}

/// One day's tally of a quantity type.
package struct DailyTally: Sendable {
    package let day: Day
    package let tally: Tally

    package init(day: Day, tally: Tally) {
        self.day = day
        self.tally = tally
    }
}
