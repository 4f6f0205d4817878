import HealthCore

public struct HKStatisticsOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let separateBySource = HKStatisticsOptions(rawValue: 1 << 0)
    public static let discreteAverage = HKStatisticsOptions(rawValue: 1 << 1)
    public static let discreteMin = HKStatisticsOptions(rawValue: 1 << 2)
    public static let discreteMax = HKStatisticsOptions(rawValue: 1 << 3)
    public static let cumulativeSum = HKStatisticsOptions(rawValue: 1 << 4)
    public static let mostRecent = HKStatisticsOptions(rawValue: 1 << 5)
    public static let discreteMostRecent = mostRecent
    public static let duration = HKStatisticsOptions(rawValue: 1 << 6)
}

/// Those figures of an interval that a query asked for.
struct StatisticsFigures: Equatable, Sendable {
    var sum: Quantity?
    var average: Quantity?
    var minimum: Quantity?
    var maximum: Quantity?
    var mostRecent: Quantity?
    var mostRecentInterval: DateInterval?
    var duration: Quantity?

    mutating func setMostRecent(_ sample: Sample?) {
        mostRecent = sample?.quantity
        mostRecentInterval = sample.map { DateInterval(start: $0.start, end: $0.end) }
    }
}

public final class HKStatistics: NSObject, @unchecked Sendable {
    public let quantityType: HKQuantityType
    public let startDate: Date
    public let endDate: Date
    private let overall: StatisticsFigures
    private let bySource: [String: StatisticsFigures]

    init(
        _ type: HKQuantityType, from start: Date, to end: Date,
        overall: StatisticsFigures = StatisticsFigures(),
        bySource: [String: StatisticsFigures] = [:]
    ) {
        quantityType = type
        startDate = start
        endDate = end
        self.overall = overall
        self.bySource = bySource
    }

    public var sources: [HKSource]? {
        bySource.isEmpty ? nil : bySource.keys.sorted().map(HKSource.init)
    }

    public func sumQuantity() -> HKQuantity? { overall.sum.map(HKQuantity.init) }
    public func averageQuantity() -> HKQuantity? { overall.average.map(HKQuantity.init) }
    public func minimumQuantity() -> HKQuantity? { overall.minimum.map(HKQuantity.init) }
    public func maximumQuantity() -> HKQuantity? { overall.maximum.map(HKQuantity.init) }
    public func mostRecentQuantity() -> HKQuantity? { overall.mostRecent.map(HKQuantity.init) }
    public func mostRecentQuantityDateInterval() -> DateInterval? { overall.mostRecentInterval }
    public func duration() -> HKQuantity? { overall.duration.map(HKQuantity.init) }

    public func sumQuantity(for source: HKSource) -> HKQuantity? {
        bySource[source.name]?.sum.map(HKQuantity.init)
    }
    public func averageQuantity(for source: HKSource) -> HKQuantity? {
        bySource[source.name]?.average.map(HKQuantity.init)
    }
    public func minimumQuantity(for source: HKSource) -> HKQuantity? {
        bySource[source.name]?.minimum.map(HKQuantity.init)
    }
    public func maximumQuantity(for source: HKSource) -> HKQuantity? {
        bySource[source.name]?.maximum.map(HKQuantity.init)
    }
    public func mostRecentQuantity(for source: HKSource) -> HKQuantity? {
        bySource[source.name]?.mostRecent.map(HKQuantity.init)
    }
    public func mostRecentQuantityDateInterval(for source: HKSource) -> DateInterval? {
        bySource[source.name]?.mostRecentInterval
    }
    public func duration(for source: HKSource) -> HKQuantity? {
        bySource[source.name]?.duration.map(HKQuantity.init)
    }

    public override var hash: Int { startDate.hashValue }

    public override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? HKStatistics else { return false }
        return quantityType == other.quantityType
            && startDate == other.startDate
            && endDate == other.endDate
            && overall == other.overall
            && bySource == other.bySource
    }
}
