import GenkiStore

public final class HKStatisticsQuery: HKQuery, @unchecked Sendable {
    private let question: StatisticsQuestion
    private let completionHandler:
        @Sendable (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void

    @preconcurrency public init(
        quantityType: HKQuantityType, quantitySamplePredicate: NSPredicate?,
        options: HKStatisticsOptions = [],
        completionHandler:
            @escaping @Sendable (HKStatisticsQuery, HKStatistics?, (any Error)?) -> Void
    ) {
        question = StatisticsQuestion(
            calculation: Calculation(quantityType, quantitySamplePredicate, options))
        self.completionHandler = completionHandler
        super.init(objectType: quantityType, predicate: quantitySamplePredicate)
    }

    override func run(in app: HealthApp) async {
        await deliver(question, in: app) { self.completionHandler(self, $0, $1) }
    }
}

struct StatisticsQuestion: Question {
    let calculation: Calculation

    var types: [HKObjectType] { [calculation.type] }

    func answer(in snapshot: Snapshot) throws -> HKStatistics {
        let noData = HKError(.errorNoData, "No data matches the predicate.")
        let filter = try calculation.condition.filter(for: calculation.type.stored, in: snapshot)
        guard let extent = try calculation.extent(of: filter, in: snapshot) else { throw noData }
        let (window, reach) = (
            Window(calculation.condition), try calculation.reach(of: extent, in: snapshot)
        )
        var edges = [reach.lowerBound, reach.upperBound]
        // A sample that only overlaps the window counts for its share, so that neighbouring windows add up.
        if calculation.type.aggregationStyle == .cumulative, !window.isStrict {
            if let start = window.start, extent.lowerBound < start { edges[0] = start }
            if let end = window.end, extent.upperBound > end { edges[1] = end }
        }
        let start = window.start ?? extent.lowerBound
        guard edges[0] < edges[1],
            let statistics = try calculation.statistics(
                between: edges, matching: filter, in: snapshot,
                labelled: start...max(start, window.end ?? extent.upperBound)
            ).first
        else { throw noData }
        return statistics
    }
}

/// The stretch of time that a condition names.
private struct Window {
    var start: Date?
    var end: Date?
    /// Whether samples must start or end inside it, and do not merely overlap it.
    var isStrict = false

    init(_ condition: Condition) {
        for case .stored(let node) in condition.terms {
            switch node {
            case .start(.greater, let date), .start(.greaterOrEqual, let date):
                (start, isStrict) = (max(start ?? date, date), true)
            case .end(.less, let date), .end(.lessOrEqual, let date):
                (end, isStrict) = (min(end ?? date, date), true)
            case .end(.greater, let date), .end(.greaterOrEqual, let date):
                start = max(start ?? date, date)
            case .start(.less, let date), .start(.lessOrEqual, let date):
                end = min(end ?? date, date)
            default: break
            }
        }
    }
}
