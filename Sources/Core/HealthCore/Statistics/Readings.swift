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

    var duration: Double { end - start }
}

/// A phone's or an app's own figure for a period.
package struct Summary: Sendable {
    package var reading: Reading
    /// When the figure was made, where the payload says.
    package var made: Double?
    /// As ``SampleDetail/figures``.
    package var figures: [String: Double]

    package init(_ reading: Reading, made: Double? = nil, figures: [String: Double] = [:]) {
        self.reading = reading
        self.made = made
        self.figures = figures
    }

    var start: Double { reading.start }
    var end: Double { reading.end }
    var duration: Double { reading.duration }

    func overlaps(_ other: Summary) -> Bool {
        start < other.end && other.start < end
    }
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
        struct AppDay: Hashable {
            let day: Day
            let source: Int32
        }
        var totals: [AppDay: Double] = [:]
        samples.removeAll { sample in
            guard sample.start == sample.end, !sample.wasUserEntered, isApp(sample.source) else {
                return false
            }
            let day = calendar.day(of: Date(seconds: sample.start))
            totals[AppDay(day: day, source: sample.source), default: 0] += sample.value
            return true
        }
        for (appDay, total) in totals {
            let span = calendar.span(of: appDay.day)
            let reading = Reading(
                start: span.lowerBound.seconds, end: span.upperBound.seconds, value: total,
                source: appDay.source)
            summaries.append(Summary(reading))
        }
    }

    package func bySource() -> [Int32: Readings] {
        var groups: [Int32: Readings] = [:]
        for sample in samples {
            groups[sample.source, default: Readings()].samples.append(sample)
        }
        for summary in summaries {
            groups[summary.reading.source, default: Readings()].summaries.append(summary)
        }
        return groups
    }

    /// The samples of each source, best first, each in order of start. What the person typed in
    /// outranks every source.
    var byRank: [[Reading]] {
        let sourceCount = Int(samples.lazy.map(\.source).max() ?? 0) + 1
        var typedIn = [[Reading]](repeating: [], count: sourceCount)
        var measured = typedIn
        for sample in samples {
            if sample.wasUserEntered {
                typedIn[Int(sample.source)].append(sample)
            } else {
                measured[Int(sample.source)].append(sample)
            }
        }
        return (typedIn + measured).filter { !$0.isEmpty }
    }
}
