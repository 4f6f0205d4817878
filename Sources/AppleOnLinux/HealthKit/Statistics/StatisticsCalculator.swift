import GenkiStore

/// Works out what both statistics queries ask: the store's de-duplicated figures, cut down to the
/// options.
struct StatisticsCalculator: Sendable {
    let type: HKQuantityType
    let condition: PredicateCondition
    private let options: HKStatisticsOptions

    init(_ type: HKQuantityType, _ predicate: NSPredicate?, _ options: HKStatisticsOptions) {
        let discreteOptions: HKStatisticsOptions = [.discreteAverage, .discreteMin, .discreteMax]
        let unsuited = type.aggregationStyle == .cumulative ? discreteOptions : .cumulativeSum
        precondition(
            options.isDisjoint(with: unsuited),
            "These statistics options do not suit \(type), which is \(type.aggregationStyle).")
        self.type = type
        self.options = options
        condition = PredicateCondition(predicate)
    }

    func filter(in snapshot: Snapshot) throws -> SampleFilter {
        try condition.filter(for: type.stored, in: snapshot)
    }

    /// From the first start to the last end of the samples that pass a filter.
    func extent(of filter: SampleFilter, in snapshot: Snapshot) throws -> ClosedRange<Date>? {
        if condition.terms.isEmpty {
            return try snapshot.extent(of: type.stored).map { $0.firstStart...$0.lastEnd }
        }
        guard let first = try firstSample(matching: filter, order: .oldestFirst, in: snapshot),
            let newest = try firstSample(matching: filter, order: .newestFirst, in: snapshot)
        else { return nil }
        // Only these few need sorting by their ends.
        let endingLater = filter && .end(.greater, newest.end)
        let last = try firstSample(matching: endingLater, order: .latestEndFirst, in: snapshot)
        return first.start...(last ?? newest).end
    }

    /// A span that holds all that the samples count for. An app's instants count for their whole
    /// day.
    func countedSpan(of extent: ClosedRange<Date>, in snapshot: Snapshot) throws -> Range<Date> {
        guard type.stored.hasDailyAppTotals else { return Range(holding: extent) }
        let calendar = try snapshot.calendar()
        let days = calendar.day(of: extent.lowerBound)...calendar.day(of: extent.upperBound)
        return calendar.span(of: days)
    }

    /// The intervals between the edges that have data.
    /// - Parameter shownSpan: The dates to give the statistics, where those are not the interval's.
    func statistics(
        between edges: [Date], matching filter: SampleFilter, in snapshot: Snapshot,
        shownSpan: ClosedRange<Date>? = nil
    ) throws -> [HKStatistics] {
        let request = StatisticsOptions(
            filter: filter, separatesSources: options.contains(.separateBySource))
        let intervals = try snapshot.statistics(of: type.stored, between: edges, options: request)
        var statistics: [HKStatistics] = []
        for interval in intervals where interval.value != nil {
            var bySource: [String: StatisticsFigures] = [:]
            for (name, share) in interval.sources {
                bySource[name] = try figures(
                    of: share, matching: filter && .source(name), in: snapshot)
            }
            let span = shownSpan ?? interval.span.lowerBound...interval.span.upperBound
            let overall = try figures(of: interval, matching: filter, in: snapshot)
            statistics.append(
                HKStatistics(
                    type, from: span.lowerBound, to: span.upperBound, overall: overall,
                    bySource: bySource))
        }
        return statistics
    }

    private func figures(
        of interval: Statistics, matching filter: SampleFilter, in snapshot: Snapshot
    ) throws -> StatisticsFigures {
        func quantity(_ value: Double?, for option: HKStatisticsOptions) -> Quantity? {
            guard let value, options.contains(option) else { return nil }
            return Quantity(value, interval.unit)
        }
        var figures = StatisticsFigures(
            sum: quantity(interval.sum, for: .cumulativeSum),
            average: quantity(interval.average, for: .discreteAverage),
            minimum: quantity(interval.minimum, for: .discreteMin),
            maximum: quantity(interval.maximum, for: .discreteMax))
        let filter = filter && .overlapping(interval.span)
        if options.contains(.mostRecent) {
            figures.setMostRecent(
                try firstSample(matching: filter, order: .newestFirst, in: snapshot))
        }
        if options.contains(.duration) {
            let seconds = try coveredTime(of: interval.span, matching: filter, in: snapshot)
            figures.duration = Quantity(seconds, "s")
        }
        return figures
    }

    /// How much of a span lies under at least one sample.
    private func coveredTime(
        of span: Range<Date>, matching filter: SampleFilter, in snapshot: Snapshot
    ) throws -> TimeInterval {
        var total = 0.0
        var coveredUntil = span.lowerBound
        try snapshot.forEachSample(of: type.stored, matching: filter) { sample in
            let start = max(sample.start, coveredUntil)
            let end = min(sample.end, span.upperBound)
            total += max(0, end.timeIntervalSince(start))
            coveredUntil = max(coveredUntil, end)
            return true
        }
        return total
    }

    private func firstSample(
        matching filter: SampleFilter, order: SampleOrder, in snapshot: Snapshot
    ) throws -> Sample? {
        try snapshot.samples(of: type.stored, matching: filter, order: order, limit: 1).first
    }
}

extension Range<Date> {
    /// A span that ends just after the closed one, and so holds an instant at its end too.
    init(holding span: ClosedRange<Date>) {
        let millisecond = 0.001
        self = span.lowerBound..<span.upperBound + millisecond
    }
}
