/// A sample reduced to what statistics need. Times are seconds since 2001.
package struct Reading: Sendable {
    package var start: Double
    package var end: Double
    package var value: Double
    /// The source's place in the ranking; lower is better.
    package var source: Int32
    package var wasUserEntered: Bool
    /// True also where a token sent it, and it therefore does not rank as typed in.
    package var isUnmeasured: Bool
    /// See ``Delivery/mayGrow``.
    package var mayGrow = false
    /// See ``Delivery/includesRides``.
    package var includesRides = false

    @inlinable
    package init(
        start: Double, end: Double, value: Double, source: Int32, wasUserEntered: Bool = false
    ) {
        self.start = start
        self.end = end
        self.value = value
        self.source = source
        self.wasUserEntered = wasUserEntered
        isUnmeasured = wasUserEntered
    }

    var duration: Double { end - start }
}

/// The data of one type over a stretch of time.
package struct Readings: Sendable {
    /// In order of start.
    package var samples: [Reading] = []
    package var summaries: [Summary] = []

    package init() {}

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
