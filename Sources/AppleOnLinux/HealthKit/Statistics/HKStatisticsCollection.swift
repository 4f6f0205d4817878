import HealthCore

/// The intervals that an anchor date and date components mark out.
struct Intervals: Sendable {
    private let period: Period
    private let calendar: HealthCalendar

    init(anchor: Date, length: DateComponents) {
        func sum(_ parts: (count: Int?, size: Int)...) -> Int {
            parts.reduce(0) { $0 + ($1.count ?? 0) * $1.size }
        }
        period = Period(
            months: sum((length.year, 12), (length.quarter, 3), (length.month, 1)),
            days: sum(
                (length.weekOfYear, 7), (length.weekOfMonth, 7), (length.weekday, 1),
                (length.day, 1)),
            seconds: Double(sum((length.hour, 3600), (length.minute, 60), (length.second, 1)))
        ).anchored(at: anchor)
        calendar = HealthCalendar(
            timeZone: length.timeZone ?? length.calendar?.timeZone ?? .current)
    }

    func edges(covering span: Range<Date>) throws -> [Date] {
        try period.edges(covering: span, in: calendar)
    }

    func interval(holding date: Date) -> Range<Date>? {
        guard let edges = try? edges(covering: date..<date + 0.001), edges.count >= 2 else {
            return nil
        }
        return edges[0]..<edges[1]
    }
}

public final class HKStatisticsCollection: NSObject, @unchecked Sendable {
    private let type: HKQuantityType
    private let intervals: Intervals
    private let populated: [Date: HKStatistics]

    init(_ type: HKQuantityType, intervals: Intervals, populated: [HKStatistics]) {
        (self.type, self.intervals) = (type, intervals)
        self.populated = Dictionary(uniqueKeysWithValues: populated.map { ($0.startDate, $0) })
    }

    /// The intervals that have data, oldest first.
    public func statistics() -> [HKStatistics] {
        populated.values.sorted { $0.startDate < $1.startDate }
    }

    public func statistics(for date: Date) -> HKStatistics? {
        intervals.interval(holding: date).map {
            populated[$0.lowerBound] ?? HKStatistics(type, from: $0.lowerBound, to: $0.upperBound)
        }
    }

    public func sources() -> Set<HKSource> { Set(populated.values.flatMap { $0.sources ?? [] }) }

    /// Visits every interval from the one that holds the start to the one that holds the end, with or without data.
    public func enumerateStatistics(
        from startDate: Date, to endDate: Date,
        with block: @escaping (HKStatistics, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {
        var (moment, stop) = (startDate, ObjCBool(false))
        while moment <= endDate, !stop.boolValue, let interval = statistics(for: moment) {
            block(interval, &stop)
            moment = interval.endDate
        }
    }

    /// The intervals whose figures differ from those in an earlier collection, also those that are now empty.
    func changes(since earlier: HKStatisticsCollection) -> [HKStatistics] {
        Set(populated.keys).union(earlier.populated.keys).filter {
            populated[$0] != earlier.populated[$0]
        }.sorted()
            .compactMap(statistics)
    }
}
