import Foundation
import GenkiStore
import Wording

/// Totals or averages of a type, by interval.
package struct StatisticsQuestion: Sendable {
    package enum Interval: String, CaseIterable, Sendable {
        case hour, day, week, month, year, all

        package static let names = allCases.map(\.rawValue)

        /// - Parameter name: Nil for the default, which is a day.
        package init(named name: String?) throws {
            guard let interval = name.map(Interval.init) ?? .day else {
                let choices = Self.names.joined(separator: ", ")
                throw HealthError(.invalid, "Intervals are \(choices), not “\(name ?? "")”.")
            }
            self = interval
        }

        /// Nil for one interval over everything.
        var period: Period? {
            switch self {
            case .hour: .hour
            case .day: .day
            case .week: .week
            case .month: .month
            case .year: .year
            case .all: nil
            }
        }
    }

    /// The type and the anchor are as the person wrote them.
    package let type: String
    package let range: TypedRange
    package let interval: Interval
    package var anchor: String?
    package var options = StatisticsOptions()
    /// With an open range, only so many intervals, up to the end of the data.
    package var latestCount: Int?

    package init(type: String, range: TypedRange, by interval: Interval) {
        self.type = type
        self.range = range
        self.interval = interval
    }

    @Sendable package func answer(from snapshot: Snapshot) throws -> StatisticsReport {
        let type = try snapshot.type(named: type)
        let calendar = try snapshot.calendar()
        var period = interval.period
        if let anchor {
            period = period?.anchored(at: try calendar.moment(anchor, now: snapshot.now))
        }
        let bounds = try range.bounds(in: snapshot)
        var intervals = try snapshot.statistics(
            of: type, by: period, from: bounds.start, to: bounds.end, options: options)
        if let latestCount, range.isOpen {
            intervals = Self.latest(latestCount, of: intervals, now: snapshot.now)
        }
        let unit = try options.unit ?? snapshot.preferredUnit(for: type) ?? "count"
        let unitsLeftOut = try snapshot.foreignUnits(of: type).filter { HealthUnit($0) != unit }
        return StatisticsReport(
            type: type, unit: unit, interval: interval, intervals: intervals, calendar: calendar,
            separatesSources: options.separatesSources, unitsLeftOut: unitsLeftOut,
            leavesOutFarOffDates: try range.isOpen && hasFarOffDates(type, in: snapshot))
    }

    private func hasFarOffDates(_ type: SampleType, in snapshot: Snapshot) throws -> Bool {
        try snapshot.extent(of: type)?.hasFarOffDates == true
            && snapshot.plausibleExtent(of: type)?.hasFarOffDates == false
    }

    private static func latest(_ count: Int, of intervals: [Statistics], now: Date) -> [Statistics]
    {
        let begun = intervals.prefix { $0.span.lowerBound <= now }
        guard let lastWithData = begun.lastIndex(where: { $0.value != nil }) else { return [] }
        return Array(begun[...lastWithData].suffix(count))
    }
}
