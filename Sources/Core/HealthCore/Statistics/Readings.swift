import Foundation

/// A sample reduced to what statistics need. Times are seconds since 2001.
package struct Reading: Sendable {
    package var start: Double
    package var end: Double
    package var value: Double
    /// The source's place in the ranking; lower is better.
    package var source: Int32
    package var wasUserEntered: Bool

    @inlinable
    package init(
        start: Double, end: Double, value: Double, source: Int32, wasUserEntered: Bool = false
    ) {
        self.start = start
        self.end = end
        self.value = value
        self.source = source
        self.wasUserEntered = wasUserEntered
    }
}

/// A phone's or an app's own figure for a period.
package struct Summary: Sendable {
    package var reading: Reading
    /// When the figure was made, where the payload says.
    package var made: Double?
    package var figures: [String: Double]

    package init(_ reading: Reading, made: Double? = nil, figures: [String: Double] = [:]) {
        self.reading = reading
        self.made = made
        self.figures = figures
    }

    var start: Double { reading.start }
    var end: Double { reading.end }
}

/// The data of one type over a stretch of time.
package struct Readings: Sendable {
    /// In order of start.
    package var samples: [Reading] = []
    package var summaries: [Summary] = []

    package init() {}

    /// Turns apps' samples of no length into each app's summary of the day.
    package mutating func gatherDailyAppTotals(in calendar: HealthCalendar, isApp: (Int32) -> Bool)
    {
        struct Key: Hashable {
            let day: Day
            let source: Int32
        }
        var totals: [Key: Double] = [:]
        samples.removeAll { sample in
            guard sample.start == sample.end, !sample.wasUserEntered, isApp(sample.source) else {
                return false
            }
            totals[
                Key(day: calendar.day(of: Date(seconds: sample.start)), source: sample.source),
                default: 0] +=
                sample.value
            return true
        }
        for (key, total) in totals {
            let span = calendar.span(of: key.day)
            summaries.append(
                Summary(
                    Reading(
                        start: span.lowerBound.seconds, end: span.upperBound.seconds, value: total,
                        source: key.source))
            )
        }
    }

    package func bySource() -> [Int32: Readings] {
        var groups: [Int32: Readings] = [:]
        for sample in samples { groups[sample.source, default: Readings()].samples.append(sample) }
        for summary in summaries {
            groups[summary.reading.source, default: Readings()].summaries.append(summary)
        }
        return groups
    }

    /// The samples of each source, best first, each in order of start. What the person typed in outranks every source.
    var byRank: [[Reading]] {
        let places = Int(samples.reduce(0) { max($0, $1.source) }) + 1
        var groups = [[Reading]](repeating: [], count: 2 * places)
        for sample in samples {
            groups[Int(sample.source) + (sample.wasUserEntered ? 0 : places)].append(sample)
        }
        return groups.filter { !$0.isEmpty }
    }
}

extension RandomAccessCollection where Index == Int {
    /// The index of the first element that passes a test which all later ones pass too.
    @inlinable
    package func partitioningIndex(where test: (Element) -> Bool) -> Int {
        var (low, high) = (startIndex, endIndex)
        while low < high {
            let middle = (low + high) / 2
            if test(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
