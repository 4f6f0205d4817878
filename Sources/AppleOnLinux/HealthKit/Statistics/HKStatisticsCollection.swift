public final class HKStatisticsCollection: NSObject, @unchecked Sendable {
    private let type: HKQuantityType
    private let intervals: StatisticsIntervals
    /// The intervals that have data, by their start.
    private let populated: [Date: HKStatistics]

    init(_ type: HKQuantityType, intervals: StatisticsIntervals, populated: [HKStatistics]) {
        self.type = type
        self.intervals = intervals
        self.populated = Dictionary(uniqueKeysWithValues: populated.map { ($0.startDate, $0) })
    }

    /// The intervals that have data, oldest first.
    public func statistics() -> [HKStatistics] {
        populated.values.sorted { $0.startDate < $1.startDate }
    }

    public func statistics(for date: Date) -> HKStatistics? {
        guard let interval = intervals.interval(holding: date) else { return nil }
        return populated[interval.lowerBound]
            ?? HKStatistics(type, from: interval.lowerBound, to: interval.upperBound)
    }

    public func sources() -> Set<HKSource> { Set(populated.values.flatMap { $0.sources ?? [] }) }

    /// Visits every interval from the one that holds the start to the one that holds the end, with
    /// or without data.
    public func enumerateStatistics(
        from startDate: Date, to endDate: Date,
        with block: @escaping (HKStatistics, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {
        var moment = startDate
        var stop = ObjCBool(false)
        while moment <= endDate, !stop.boolValue, let interval = statistics(for: moment) {
            block(interval, &stop)
            moment = interval.endDate
        }
    }

    /// The intervals whose figures differ from those in an earlier collection, also those that are
    /// now empty.
    func changes(since earlier: HKStatisticsCollection) -> [HKStatistics] {
        let starts = Set(populated.keys).union(earlier.populated.keys)
        let changed = starts.filter { populated[$0] != earlier.populated[$0] }
        return changed.sorted().compactMap(statistics(for:))
    }
}
