import Foundation
import HealthCore

/// Writes the table `day`. The transaction that changes samples does so, so it is never stale.
extension Transaction {
    /// Works out all of a type's days again.
    /// - Parameter source: Nil reads the rows.
    func rebuildDailyTallies(of type: StoredType, from source: (any ReadingSource)?) throws {
        try connection.execute("DELETE FROM day WHERE type = \(type.id)")
        try refreshDailyTallies(of: type, touching: occupiedSpans(of: type), from: source)
    }

    /// Works out again the days that changes in some stretches of time can reach.
    /// - Parameter source: Nil reads the rows.
    func refreshDailyTallies(
        of type: StoredType, touching spans: [ClosedRange<Double>],
        from source: (any ReadingSource)?
    ) throws {
        let calendar = try lookups.calendar()
        for days in calendar.dayRanges(touching: spans, margin: try reachOfSamples(of: type)) {
            let edges = calendar.dayEdges(of: days)
            try connection.execute(
                """
                DELETE FROM day
                WHERE type = \(type.id) AND start >= \(edges[0]) AND start < \(edges[days.count])
                """)
            let tallies = try freshTallies(of: type, between: edges, from: source)
            for (index, day) in days.enumerated() {
                guard let tally = tallies[index] else { continue }
                try store(tally, of: type, on: day, from: edges[index], to: edges[index + 1])
            }
        }
    }

    private func store(
        _ tally: Tally, of type: StoredType, on day: Day, from start: Double, to end: Double
    ) throws {
        if type.aggregation == .cumulative {
            try connection.execute(
                """
                REPLACE INTO day (type, start, finish, date, sum, base, covered, summarized,
                    total_made, steps_alone)
                VALUES (\(type.id), \(start), \(end), \(day.number),
                    \(tally.sum), \(tally.measuredSum), \(tally.walkingTime),
                    \(tally.summarizedSum), \(tally.dayTotalMade), \(tally.hasStepsAlone))
                """)
        } else {
            try connection.execute(
                """
                REPLACE INTO day (type, start, finish, date, sum, base, average, minimum, maximum,
                    latest, latest_start)
                VALUES (\(type.id), \(start), \(end), \(day.number),
                    \(tally.sum), \(tally.weight), \(tally.average(type.aggregation)),
                    \(tally.minimum), \(tally.maximum), \(tally.latest), \(tally.latestStart))
                """)
        }
    }
}
