import GenkiStore

/// What both statistics queries work out: the store's de-duplicated figures, cut down to the options.
struct Calculation: Sendable {
    let type: HKQuantityType
    let condition: Condition
    private let options: HKStatisticsOptions

    init(_ type: HKQuantityType, _ predicate: NSPredicate?, _ options: HKStatisticsOptions) {
        let unsuited: HKStatisticsOptions =
            type.aggregationStyle == .cumulative
            ? [.discreteAverage, .discreteMin, .discreteMax] : .cumulativeSum
        precondition(
            options.isDisjoint(with: unsuited),
            "These statistics options do not suit \(type), which is \(type.aggregationStyle).")
        (self.type, condition, self.options) = (type, Condition(predicate), options)
    }

    /// From the first start to the last end of the samples that pass a filter.
    func extent(of filter: SampleFilter, in snapshot: Snapshot) throws -> ClosedRange<Date>? {
        guard !condition.terms.isEmpty else {
            return try snapshot.extent(of: type.stored).map { $0.firstStart...$0.lastEnd }
        }
        guard let first = try snapshot.samples(of: type.stored, matching: filter, limit: 1).first,
            let last = try snapshot.samples(
                of: type.stored, matching: filter, order: .latestEndFirst, limit: 1
            ).first
        else { return nil }
        return first.start...last.end
    }

    /// A span that holds all that the samples count for. An app's instants count for their whole day.
    func reach(of extent: ClosedRange<Date>, in snapshot: Snapshot) throws -> Range<Date> {
        guard type.stored.hasDailyAppTotals else {
            return extent.lowerBound..<extent.upperBound + 0.001
        }
        let calendar = try snapshot.calendar()
        return calendar.span(
            of: calendar.day(of: extent.lowerBound)...calendar.day(of: extent.upperBound))
    }

    /// The intervals between the edges that have data.
    func statistics(
        between edges: [Date], matching filter: SampleFilter, in snapshot: Snapshot,
        labelled label: ClosedRange<Date>? = nil
    ) throws -> [HKStatistics] {
        let request = StatisticsOptions(
            filter: filter, separatesSources: options.contains(.separateBySource))
        return try snapshot.statistics(of: type.stored, between: edges, options: request).filter {
            $0.value != nil
        }.map { interval in
            let sources = try interval.sources.map {
                ($0.key, try figures(of: $0.value, filter && .source($0.key), snapshot))
            }
            return HKStatistics(
                type, from: label?.lowerBound ?? interval.span.lowerBound,
                to: label?.upperBound ?? interval.span.upperBound,
                overall: try figures(of: interval, filter, snapshot),
                bySource: Dictionary(uniqueKeysWithValues: sources))
        }
    }

    private func figures(of interval: Statistics, _ filter: SampleFilter, _ snapshot: Snapshot)
        throws -> Figures
    {
        func figure(_ option: HKStatisticsOptions, _ value: Double?) -> Quantity? {
            options.contains(option) ? value.map { Quantity($0, interval.unit) } : nil
        }
        var figures = Figures(
            sum: figure(.cumulativeSum, interval.sum),
            average: figure(.discreteAverage, interval.average),
            minimum: figure(.discreteMin, interval.minimum),
            maximum: figure(.discreteMax, interval.maximum))
        let filter = filter && .overlapping(interval.span)
        if options.contains(.mostRecent),
            let last = try snapshot.samples(
                of: type.stored, matching: filter, order: .newestFirst, limit: 1
            ).first
        {
            (figures.mostRecent, figures.mostRecentInterval) = (
                last.quantity, DateInterval(start: last.start, end: last.end)
            )
        }
        if options.contains(.duration) {
            figures.duration = Quantity(try coveredTime(of: interval.span, filter, snapshot), "s")
        }
        return figures
    }

    private func coveredTime(of span: Range<Date>, _ filter: SampleFilter, _ snapshot: Snapshot)
        throws -> TimeInterval
    {
        var (total, reached) = (0.0, span.lowerBound)
        try snapshot.forEachSample(of: type.stored, matching: filter) { sample in
            let end = min(sample.end, span.upperBound)
            total += max(0, end.timeIntervalSince(max(sample.start, reached)))
            reached = max(reached, end)
            return true
        }
        return total
    }
}
