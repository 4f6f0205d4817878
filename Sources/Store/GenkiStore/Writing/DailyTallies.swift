import Foundation
import HealthCore

/// The table `day` holds each quantity type's tally for each day, kept true by the transaction that changes samples.
extension Transaction {
    func rebuildDays(of type: StoredType, from source: (any ReadingSource)?) throws {
        try connection.execute("DELETE FROM day WHERE type = \(type.id)")
        try refreshDays(of: type, touching: occupiedSpans(of: type), from: source)
    }

    /// - Parameter source: Nil reads the rows.
    func refreshDays(
        of type: StoredType, touching spans: [ClosedRange<Double>],
        from source: (any ReadingSource)?
    )
        throws
    {
        let calendar = try catalog.calendar()
        let reach = try summaryReach(of: type)
        let style = type.type.aggregation ?? .discreteArithmetic
        for days in calendar.runs(touching: spans, margin: reach) {
            let edges = (days.lowerBound...days.upperBound + 1).map {
                calendar.start(of: $0).seconds
            }
            try connection.execute(
                "DELETE FROM day WHERE type = \(type.id) AND start >= \(edges[0]) AND start < \(edges[days.count])"
            )
            for (index, tally) in try freshTallies(of: type, between: edges, from: source)
                .enumerated()
            {
                guard let tally else { continue }
                let isDiscrete = style != .cumulative
                try connection.execute(
                    """
                    REPLACE INTO day VALUES (\(type.id), \(edges[index]), \(edges[index + 1]), \(days.lowerBound.number + index),
                        \(tally.sum), \(isDiscrete ? tally.weight : tally.measuredSum), \(isDiscrete ? tally.average(style) : nil), \(isDiscrete ? tally.minimum : nil),
                        \(isDiscrete ? tally.maximum : nil), \(isDiscrete ? tally.latest : nil), \(isDiscrete ? tally.latestStart : nil), \(tally.coveredTime))
                    """)
            }
        }
    }
}

extension Snapshot {
    /// The tallies of intervals from the table `day`; nil where an edge cuts through a day that has data.
    func cachedTallies(of type: StoredType, between edges: [Double]) throws -> [Tally?]? {
        var tallies = [Tally?](repeating: nil, count: edges.count - 1)
        let select: SQL = """
            SELECT start, finish, sum, base, minimum, maximum, latest, latest_start FROM day WHERE type = \(type.id)
                AND start > \(edges[0] - 3 * 86400) AND finish > \(edges[0]) AND start < \(edges[tallies.count]) ORDER BY start
            """
        return try connection.using(select) { row in
            var index = 0
            while try connection.step(row) {
                while edges[index + 1] <= row.real(0) { index += 1 }
                guard edges[index] <= row.real(0), row.real(1) <= edges[index + 1] else {
                    return nil
                }
                var tally = Tally(sum: row.real(2), baseColumn: row.real(3), of: type.type)
                if !row.isNull(4) {
                    (tally.minimum, tally.maximum, tally.latest, tally.latestStart) = (
                        row.real(4), row.real(5), row.real(6), row.real(7)
                    )
                }
                tallies[index].merge(tally)
            }
            return tallies
        }
    }

    /// Every day's tally of a quantity type, in its customary unit. Days with no data are left out.
    package func dailyTallies(of type: SampleType) throws -> [(day: Day, tally: Tally)] {
        guard let stored = try stored(type), let unit = stored.unit else { return [] }
        let calendar = try calendar()
        guard try mayRead(type), try calendar == catalog.calendar() else {
            return try calendar.runs(touching: occupiedSpans(of: stored), margin: 0).flatMap {
                days in
                let edges = (days.lowerBound...days.upperBound + 1).map {
                    calendar.start(of: $0).seconds
                }
                return zip(
                    days,
                    try tallies(
                        of: stored, between: edges, unit: unit, options: StatisticsOptions()
                    ).overall
                ).compactMap { day, tally in tally.map { (day, $0) } }
            }
        }
        return try connection.all(
            "SELECT date, sum, base, covered FROM day WHERE type = \(stored.id) ORDER BY start"
        ) {
            row in
            var tally = Tally(sum: row.real(1), baseColumn: row.real(2), of: type)
            tally.coveredTime = row.real(3)
            return (Day(number: row.integer(0)), tally)
        }
    }

    /// Stretches of time that hold all of a type's live samples, with the empty months between them left out.
    func occupiedSpans(of type: StoredType) throws -> [ClosedRange<Double>] {
        try willReadRows()
        var spans = try connection.all(
            "SELECT start, start + duration FROM sample INDEXED BY long_sample WHERE type = \(type.id) AND \(Schema.isLong) AND state = 0"
        ) { $0.real(0)...max($0.real(0), $0.real(1)) }
        var next = -Double.infinity
        while let start = try connection.first(
            "SELECT start FROM sample WHERE type = \(type.id) AND start > \(next) AND state = 0 LIMIT 1",
            { $0.real(0) }
        ) {
            next = start + 30 * 86400
            spans.append(start...next + Schema.longDuration)
        }
        return spans
    }
}

extension HealthCalendar {
    /// The days that some spans touch, as runs that do not overlap.
    func runs(touching spans: [ClosedRange<Double>], margin: Double) -> [ClosedRange<Day>] {
        var runs: [ClosedRange<Day>] = []
        for span in spans.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            let (first, last) = (
                day(of: Date(seconds: span.lowerBound - margin)),
                day(of: Date(seconds: span.upperBound + margin))
            )
            if let previous = runs.last, first <= previous.upperBound + 1 {
                runs[runs.count - 1] = previous.lowerBound...max(previous.upperBound, last)
            } else {
                runs.append(first...max(first, last))
            }
        }
        return runs
    }
}

extension Tally {
    /// The column `base` holds a cumulative type's measured sum and a discrete type's weight.
    fileprivate init(sum: Double, baseColumn: Double, of type: SampleType) {
        self.init()
        self.sum = sum
        if type.aggregation == .cumulative {
            measuredSum = baseColumn
        } else {
            weight = baseColumn
        }
    }
}
