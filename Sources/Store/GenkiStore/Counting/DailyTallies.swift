import Foundation
import HealthCore

/// Reads the table `day`, which caches each quantity type's tally for each day that has data.
extension Snapshot {
    /// No day on a calendar is this long, even where the person changed time zones in it.
    private static let longerThanAnyDay = 3 * Seconds.perDay

    /// Each day's sums of a quantity type, in its customary unit. Days with no data are left out.
    /// - Parameter count: How many of the latest days are wanted.
    /// - Parameter days: Nil for all.
    package func dailyTallies(
        of type: SampleType, on days: ClosedRange<Day>? = nil, latest count: Int = .max
    ) throws -> [DailyTally] {
        guard let type = try storedType(type), let unit = type.unit else { return [] }
        guard try mayUseCachedTallies(of: type) else {
            return try calculateDailyTallies(of: type, on: days, in: unit).suffix(count)
        }
        var isWanted = SQL.always
        if let days {
            isWanted = "date BETWEEN \(days.lowerBound.number) AND \(days.upperBound.number)"
        }
        let select: SQL = """
            SELECT date, sum, base, covered, summarized, total_made, steps_alone, minimum, maximum
            FROM day
            WHERE type = \(type.id) AND \(isWanted)
            ORDER BY start DESC LIMIT \(count)
            """
        let newestFirst = try connection.all(select) { row in
            var tally = Tally(sum: row.real(1), base: row.real(2), of: type)
            tally.walkingTime = row.real(3)
            tally.summarizedSum = row.real(4)
            tally.dayTotalMade = row.optionalReal(5)
            tally.hasStepsAlone = row.bool(6)
            tally.minimum = row.optionalReal(7) ?? tally.minimum
            tally.maximum = row.optionalReal(8) ?? tally.maximum
            return DailyTally(day: Day(number: row.integer(0)), tally: tally)
        }
        return newestFirst.reversed()
    }

    /// The cache is of all samples and of the store's own days, so it is not for every reader.
    func mayUseCachedTallies(of type: StoredType) throws -> Bool {
        try mayRead(type.sampleType) && calendar() == lookups.calendar()
    }

    /// The tallies of intervals, added up from their days; nil where an edge cuts through a day
    /// that has data.
    func cachedTallies(of type: StoredType, between edges: [Double]) throws -> [Tally?]? {
        let from = edges[0]
        let to = edges[edges.count - 1]
        let select: SQL = """
            SELECT start, finish, sum, base, minimum, maximum, latest, latest_start FROM day
            WHERE type = \(type.id) AND start > \(from - Self.longerThanAnyDay)
                AND finish > \(from) AND start < \(to)
            ORDER BY start
            """
        var tallies = [Tally?](repeating: nil, count: edges.count - 1)
        var interval = 0
        let allDaysFit = try connection.scan(select) { row in
            let dayStart = row.real(0)
            let dayEnd = row.real(1)
            while edges[interval + 1] <= dayStart { interval += 1 }
            guard edges[interval] <= dayStart, dayEnd <= edges[interval + 1] else { return false }

            var tally = Tally(sum: row.real(2), base: row.real(3), of: type)
            if let minimum = row.optionalReal(4) {
                tally.minimum = minimum
                tally.maximum = row.real(5)
                tally.latest = row.real(6)
                tally.latestStart = row.real(7)
            }
            tallies[interval].merge(tally)
            return true
        }
        return allDaysFit ? tallies : nil
    }

    private func calculateDailyTallies(
        of type: StoredType, on wanted: ClosedRange<Day>?, in unit: HealthUnit
    ) throws
        -> [DailyTally]
    {
        let calendar = try calendar()
        var result: [DailyTally] = []
        for run in try daysThatMayHaveData(of: type, in: calendar) where run.overlaps(wanted ?? run)
        {
            let days = run.clamped(to: wanted ?? run)
            let table = try tallies(
                of: type, between: calendar.dayEdges(of: days), unit: unit,
                options: StatisticsOptions())
            for (day, tally) in zip(days, table.overall) {
                if let tally { result.append(DailyTally(day: day, tally: tally)) }
            }
        }
        return result
    }
}

extension Tally {
    /// The column `base` holds a cumulative type's measured sum, and a discrete type's weight.
    fileprivate init(sum: Double, base: Double, of type: StoredType) {
        self.init()
        self.sum = sum
        if type.aggregation == .cumulative {
            measuredSum = base
        } else {
            weight = base
        }
    }
}
