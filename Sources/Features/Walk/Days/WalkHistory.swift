import HealthCore

/// Totals, streaks and records, from the days up to today. Days after it come from a wrong clock.
package struct WalkHistory: Equatable, Sendable {
    package let today: Day
    /// The days that have data, in order.
    package let days: [WalkDay]
    package let stride: Stride?
    package let walking: SpeedHistory
    package let running: SpeedHistory
    private let goals: Goals
    private let allowsRestDay: Bool

    package init(_ record: WalkRecord) {
        let goals = record.settings.goals
        let stride = Stride.of(record)
        let daysSoFar = record.days.prefix { $0.day <= record.today }
        days = daysSoFar.map { WalkDay($0, goal: goals.goal(on: $0.day), stride: stride) }
        let routesSoFar = record.routes.filter { $0.day <= record.today }
        walking = SpeedHistory(.walking, routes: routesSoFar)
        running = SpeedHistory(.running, routes: routesSoFar)
        today = record.today
        allowsRestDay = record.settings.allowsRestDay
        self.goals = goals
        self.stride = stride
    }

    package subscript(day: Day) -> WalkDay {
        days(in: day...day).first ?? WalkDay(day: day, goal: goals.goal(on: day))
    }

    package func week(of day: Day) -> WalkTotal { Self.total(of: days(in: day.week)) }
    package func month(of day: Day) -> WalkTotal { Self.total(of: days(in: day.month)) }
    package func year(of day: Day) -> WalkTotal { Self.total(of: days(in: day.year)) }
    package var lifetime: WalkTotal { Self.total(of: days[...]) }

    /// The day whose past week is worth showing: the one asked for, unless all data is older than
    /// that week. An export is usually some days old, and a screen of blanks would not say so.
    package func dayToShow(for day: Day) -> Day {
        guard let last = days.last?.day, last < day.pastWeek.lowerBound else { return day }
        return last
    }

    /// The goal days in a row up to a day. A day that has not reached its goal yet does not break
    /// the streak.
    package func streak(on day: Day) -> Int { streak(on: day, where: \.reachedGoal) }

    package var longestStreak: Streak? {
        streaks(where: \.reachedGoal).max { $0.count < $1.count }
    }

    package var longestDay: WalkDay? {
        days.filter { $0.total.distance != nil }.max { $0.distance < $1.distance }
    }

    package var goalDayCount: Int { days.count(where: \.reachedGoal) }

    /// The median of the days that have a distance.
    var usualDistance: Double? {
        let distances = days.compactMap(\.total.distance).sorted()
        return distances.isEmpty ? nil : distances[distances.count / 2]
    }

    func streaks(where counts: (WalkDay) -> Bool) -> [Streak] {
        Streak.all(of: days.filter(counts).map(\.day), allowingRestDay: allowsRestDay)
    }

    func streak(on day: Day, where counts: (WalkDay) -> Bool) -> Int {
        let latest = streaks { $0.day <= day && counts($0) }.last
        guard let latest, latest.reaches(day) else { return 0 }
        return latest.count
    }

    func days(in span: ClosedRange<Day>) -> ArraySlice<WalkDay> {
        let start = days.partitioningIndex(where: { $0.day >= span.lowerBound })
        let end = days.partitioningIndex(where: { $0.day > span.upperBound })
        return days[start..<end]
    }

    private static func total(of days: ArraySlice<WalkDay>) -> WalkTotal {
        days.reduce(into: WalkTotal()) { sum, day in sum.add(day.total) }
    }
}
