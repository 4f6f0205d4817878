import HealthCore

extension DailySeries {
    /// With the day itself, this many days on either side make two months.
    private static let reachOfLevel = 30
    /// A weekend is not the same in every season, so its share is judged by the weeks around it.
    private static let reachOfWeekday = 8 * Day.perWeek

    /// How far each day is from what is expected of it: the mean of the two months around it, and
    /// then its weekday's share of what is left.
    ///
    /// Two measures that merely share a week or a season have unrelated deviations.
    package var deviations: DailySeries {
        var level = Self.lessMeans(points, within: Self.reachOfLevel)
        for indices in indicesByWeekday {
            let own = Self.lessMeans(indices.map { level[$0] }, within: Self.reachOfWeekday)
            for (index, point) in zip(indices, own) { level[index] = point }
        }
        return DailySeries(level)
    }

    /// The degrees of freedom that the weekdays' means use up: each day's share in its own mean.
    var daysSpentOnWeekdays: Double {
        indicesByWeekday.flatMap { indices in
            Self.windows(in: indices.map { points[$0] }, within: Self.reachOfWeekday)
        }.map { 1 / Double($0.count) }.sum
    }

    /// Each value's rank in its place.
    var ranked: DailySeries { DailySeries(zip(points, values.ranks).map { Point($0.day, $1) }) }

    var indicesByWeekday: [[Int]] {
        var groups = [[Int]](repeating: [], count: Day.perWeek)
        for index in points.indices { groups[points[index].day.daysSinceMonday].append(index) }
        return groups
    }

    private static func lessMeans(_ points: [Point], within reach: Int) -> [Point] {
        // Sums of equal numbers can round apart, and those of zeros cannot.
        let origin = points.first?.value ?? 0
        var runningSums = [0.0]
        for (index, point) in points.enumerated() {
            runningSums.append(runningSums[index] + point.value - origin)
        }
        return zip(points, windows(in: points, within: reach)).map { point, window in
            let sum = runningSums[window.upperBound] - runningSums[window.lowerBound]
            return Point(point.day, point.value - origin - sum / Double(window.count))
        }
    }

    /// For each point, the indices of those that are at most so many days from it.
    private static func windows(in points: [Point], within reach: Int) -> [Range<Int>] {
        var start = 0
        var end = 0
        return points.map { point in
            while points[start].day < point.day - reach { start += 1 }
            while end < points.count, points[end].day <= point.day + reach { end += 1 }
            return start..<end
        }
    }
}
