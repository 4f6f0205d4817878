import GenkiStore

public final class HKStatisticsQuery: HKQuery, @unchecked Sendable {
    private let storeQuery: StatisticsStoreQuery
    private let completionHandler:
        @Sendable (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void

    @preconcurrency public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?,
        options: HKStatisticsOptions = [],
        completionHandler:
            @escaping @Sendable (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void
    ) {
        storeQuery = StatisticsStoreQuery(
            calculator: StatisticsCalculator(quantityType, quantitySamplePredicate, options))
        self.completionHandler = completionHandler
        super.init(objectType: quantityType, predicate: quantitySamplePredicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(storeQuery, in: app) { statistics, error in
            self.completionHandler(self, statistics, error)
        }
    }
}

struct StatisticsStoreQuery: StoreQuery {
    let calculator: StatisticsCalculator

    var types: [HKObjectType] { [calculator.type] }

    func answer(in snapshot: Snapshot) throws -> HKStatistics {
        let noData = HKError(.errorNoData, "No data matches the predicate.")
        let filter = try calculator.filter(in: snapshot)
        guard let extent = try calculator.extent(of: filter, in: snapshot) else { throw noData }
        let window = TimeWindow(calculator.condition)

        let counted = try calculator.countedSpan(of: extent, in: snapshot)
        var firstEdge = counted.lowerBound
        var lastEdge = counted.upperBound
        // A sample that only overlaps the window counts for its share, so that neighbouring
        // windows add up.
        if calculator.type.aggregationStyle == .cumulative, !window.isStrict {
            if let start = window.start, extent.lowerBound < start { firstEdge = start }
            if let end = window.end, extent.upperBound > end { lastEdge = end }
        }
        guard firstEdge < lastEdge else { throw noData }

        let shownStart = window.start ?? extent.lowerBound
        let shownEnd = max(shownStart, window.end ?? extent.upperBound)
        let intervals = try calculator.statistics(
            between: [firstEdge, lastEdge], matching: filter, in: snapshot,
            shownSpan: shownStart...shownEnd)
        guard let statistics = intervals.first else { throw noData }
        return statistics
    }
}

/// The stretch of time that a condition names.
private struct TimeWindow {
    private(set) var start: Date?
    private(set) var end: Date?
    /// Whether samples must start or end inside it, and do not merely overlap it.
    private(set) var isStrict = false

    init(_ condition: PredicateCondition) {
        for node in condition.storedTerms {
            switch node {
            case .start(.greater, let date), .start(.greaterOrEqual, let date):
                narrow(from: date)
                isStrict = true
            case .end(.less, let date), .end(.lessOrEqual, let date):
                narrow(to: date)
                isStrict = true
            case .end(.greater, let date), .end(.greaterOrEqual, let date):
                narrow(from: date)
            case .start(.less, let date), .start(.lessOrEqual, let date):
                narrow(to: date)
            default:
                break
            }
        }
    }

    private mutating func narrow(from date: Date) { start = max(start ?? date, date) }

    private mutating func narrow(to date: Date) { end = min(end ?? date, date) }
}
