import Foundation
import GenkiStore
import HealthJSON
import JSONText

/// A question about statistics, as the command line and the HTTP API both ask and answer it.
package struct StatisticsQuestion: Sendable {
    package static let periods: KeyValuePairs<String, Period?> = [
        "hour": .hour, "day": .day, "week": .week, "month": .month, "year": .year, "all": nil,
    ]

    package var type: String
    package var from: String?
    package var to: String?
    package var by = "day"
    package var anchor: String?
    package var options = StatisticsOptions()

    package init(type: String) { self.type = type }

    package struct Answer: Sendable {
        package let type: SampleType
        package let unit: HealthUnit
        package let intervals: [Statistics]
        package let calendar: HealthCalendar
        package let separatesSources: Bool
        /// What the reader should know about the figures.
        package let notes: [String]
    }

    /// - Parameter lastIntervals: With no range given, only so many intervals, up to the end of the data.
    package func answer(from snapshot: Snapshot, lastIntervals: Int? = nil) throws -> Answer {
        guard var (_, period) = Self.periods.first(where: { $0.key == by }) else {
            throw HealthError(
                .invalid,
                "Intervals are \(Self.periods.map(\.key).joined(separator: ", ")), not “\(by)”.")
        }
        let (type, calendar) = (try snapshot.type(named: type), try snapshot.calendar())
        if let anchor {
            period = period?.anchored(at: try calendar.moment(anchor, now: snapshot.now))
        }
        let span = try snapshot.span(from: from, to: to)
        var intervals = try snapshot.statistics(
            of: type, by: period, from: span.from, to: span.to, options: options)
        if let lastIntervals, span.from == nil, span.to == nil {
            let untilNow = intervals.prefix { $0.span.lowerBound <= snapshot.now }
            intervals = Array(
                untilNow[..<((untilNow.lastIndex { $0.value != nil } ?? -1) + 1)].suffix(
                    lastIntervals))
        }
        let unit = try options.unit ?? snapshot.preferredUnit(for: type) ?? "count"
        var notes = try snapshot.foreignUnits(of: type).filter { HealthUnit($0) != unit }.map {
            "Samples in \($0) are left out, since that does not convert to \(unit). --unit \($0) shows them."
        }
        if !type.isKnown {
            notes.append("Genki does not know whether \(type.name) adds up, so it is averaged.")
        }
        return Answer(
            type: type, unit: unit, intervals: intervals, calendar: calendar,
            separatesSources: options.separatesSources, notes: notes)
    }
}

extension StatisticsQuestion.Answer {
    package var isCumulative: Bool { type.aggregation == .cumulative }

    package var json: JSON {
        var previous = (date: Date.distantPast, text: JSON.null)
        let list = intervals.map { interval -> JSON in
            let start =
                interval.span.lowerBound == previous.date
                ? previous.text : calendar.isoText(interval.span.lowerBound).json
            previous = (interval.span.upperBound, calendar.isoText(interval.span.upperBound).json)
            var members = [JSON.Member("start", start), JSON.Member("end", previous.text)]
            members += interval.figuresJSON(isCumulative: isCumulative).members
            if separatesSources {
                members.append(
                    JSON.Member(
                        "sources",
                        interval.sources.mapValues { $0.figuresJSON(isCumulative: isCumulative) }
                            .json))
            }
            return .object(members)
        }
        return ["type": type.identifier, "unit": unit.symbol, "intervals": JSON.array(list)]
    }
}
