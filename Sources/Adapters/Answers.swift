import Caffeine
import Foundation
import GenkiStore
import JSONText
import Walk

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
                .invalid, "Intervals are \(Self.periods.map(\.key).joined(separator: ", ")), not “\(by)”.")
        }
        let (type, calendar) = (try snapshot.type(named: type), try snapshot.calendar())
        if let anchor { period = period?.anchored(at: try calendar.moment(anchor, now: snapshot.now)) }
        let span = try snapshot.span(from: from, to: to)
        var intervals = try snapshot.statistics(of: type, by: period, from: span.from, to: span.to, options: options)
        if let lastIntervals, span.from == nil, span.to == nil {
            let untilNow = intervals.prefix { $0.span.lowerBound <= snapshot.now }
            intervals = Array(untilNow[..<((untilNow.lastIndex { $0.value != nil } ?? -1) + 1)].suffix(lastIntervals))
        }
        let unit = try options.unit ?? snapshot.preferredUnit(for: type) ?? "count"
        var notes = try snapshot.foreignUnits(of: type).filter { HealthUnit($0) != unit }.map {
            "Samples in \($0) are left out, since that does not convert to \(unit). --unit \($0) shows them."
        }
        if !type.isKnown { notes.append("Genki does not know whether \(type.name) adds up, so it is averaged.") }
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
            var members =
                [JSON.Member("start", start), JSON.Member("end", previous.text)]
                + interval.figuresJSON(isCumulative: isCumulative).members
            if separatesSources {
                members.append(
                    JSON.Member(
                        "sources", interval.sources.mapValues { $0.figuresJSON(isCumulative: isCumulative) }.json))
            }
            return .object(members)
        }
        return ["type": type.identifier, "unit": unit.symbol, "intervals": JSON.array(list)]
    }
}

extension Snapshot {
    /// Reads the two ends of a range as people write them. A bare date at the end includes that day.
    package func span(from: String?, to: String?) throws -> (from: Date?, to: Date?) {
        let calendar = try calendar()
        let (first, last) = (
            try from.map { try calendar.moment($0, now: now) },
            try to.map { try calendar.moment($0, now: now, asEnd: true) }
        )
        if let first, let last, last < first {
            throw HealthError(.invalid, "The range ends (\(to ?? "")) before it starts (\(from ?? "")).")
        }
        return (first, last)
    }

    /// The samples that start in such a range.
    package func filter(from: String?, to: String?, source: String? = nil) throws -> SampleFilter {
        let span = try span(from: from, to: to)
        return [
            span.from.map { .start(.greaterOrEqual, $0) }, span.to.map { .start(.less, $0) },
            source.map(SampleFilter.source),
        ].compactMap { $0 }.reduce(.all, &&)
    }

    /// The days that such a range touches; nil for no range.
    package func days(from: String?, to: String?) throws -> ClosedRange<Day>? {
        let (span, calendar) = (try span(from: from, to: to), try calendar())
        guard span.from != nil || span.to != nil else { return nil }
        let first = calendar.day(of: span.from ?? Date.calendarRange.lowerBound)
        return first...max(first, calendar.day(of: (span.to ?? Date.calendarRange.upperBound) - 0.001))
    }
}

extension TypeInventory {
    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "type": type.identifier, "count": count, "first": calendar.isoText(first), "last": calendar.isoText(last),
            "name": type.name,
        ]
    }
}

extension Changes {
    package func json(in calendar: HealthCalendar) throws -> JSON {
        [
            "added": try added.map { try $0.json(in: calendar) },
            "deleted": deleted.map { ["uuid": $0.id.text, "type": $0.type.identifier] as JSON },
            "anchor": anchor.description, "hasMore": hasMore,
        ]
    }
}

extension CaffeineModel {
    package var json: JSON {
        let bedtime = curve.bedtime(after: now)
        return [
            "milligrams": milligrams, "cupsToday": cupsToday, "level": Band(milligrams: milligrams).rawValue,
            "cupsLevel": Band(cups: cupsToday).rawValue,
            "at": curve.calendar.isoText(now.wholeSecond), "bedtime": curve.calendar.isoText(bedtime),
            "bedtimeMilligrams": curve.milligrams(at: bedtime),
            "bedtimeTarget": curve.settings.bedtimeTarget, "halfLifeHours": curve.settings.halfLifeHours,
        ]
    }
}

extension WalkModel {
    package func json(on date: Day) -> JSON {
        let day = history[date]
        func figures(_ total: WalkTotal) -> JSON {
            ["distance": total.distance, "steps": total.steps, "time": total.time]
        }
        return [
            "date": date, "distance": day.total.distance, "steps": day.total.steps, "goal": day.goal,
            "lifetimeDistance": history.lifetime.distance ?? 0,
            "strideLength": history.stride?.meters, "coins": record.ledger.balance, "time": day.total.time,
            "estimated": day.total.isEstimated,
            "strideBasis": history.stride?.basis.rawValue, "streak": history.streak(on: date),
            "longestStreak": history.longestStreak?.count ?? 0,
            "week": figures(history.week(of: date)), "month": figures(history.month(of: date)),
            "year": figures(history.year(of: date)),
        ]
    }
}
