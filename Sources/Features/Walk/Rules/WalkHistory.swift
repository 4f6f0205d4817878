import HealthCore

/// Distance, steps and time over one day or several. Nil is no data.
package struct WalkTotal: Equatable, Sendable {
    package var distance: Double?
    package var steps: Double?
    package var time = 0.0
    /// Whether some of the distance is steps times stride.
    package var isEstimated = false

    fileprivate mutating func add(_ other: WalkTotal) {
        if let more = other.distance {
            distance = (distance ?? 0) + more
        }
        if let more = other.steps {
            steps = (steps ?? 0) + more
        }
        time += other.time
        isEstimated = isEstimated || other.isEstimated
    }
}

package struct WalkDay: Equatable, Sendable {
    package let day: Day
    package let goal: Double
    package var total = WalkTotal()
    /// The distance without what was typed in. Only this earns coins.
    var measuredDistance = 0.0

    /// Zero where there is no data.
    package var distance: Double { total.distance ?? 0 }
    /// 1 at the goal, and more past it.
    package var progress: Double { distance / goal }
    package var reachedGoal: Bool { distance.reaches(goal) }
    var earnedGoal: Bool { measuredDistance.reaches(goal) }
}

extension WalkDay {
    /// Steps that came without their distance get it from the stride.
    fileprivate init(_ counted: CountedDay, goal: Double, stride: Stride?) {
        self.init(day: counted.day, goal: goal)
        var distance = counted.distance
        if distance == nil, let steps = counted.steps, let stride {
            distance = steps.map { $0 * stride.meters }
            total.isEstimated = true
        } else if let missing = counted.missingDistance(
            stride: stride?.meters ?? Stride.usualMeters)
        {
            distance = distance?.map { $0 + missing }
            total.isEstimated = true
        }
        total.distance = distance?.all
        total.steps = counted.steps?.all
        total.time = counted.activeTime
        measuredDistance = distance?.measured ?? 0
    }
}

extension CountedDay {
    /// A runner's step is at most this many times a walker's.
    private static let longestStrideFactor = 2.5
    /// Fewer steps than this are a phone's rounding.
    private static let fewestSteps = 10.0

    /// The metres of the steps that are ahead of the distance; nil where there are none.
    fileprivate func missingDistance(stride: Double) -> Double? {
        guard stepsAreAhead, let steps = steps?.measured, let distance = distance?.all else {
            return nil
        }
        var accountedFor = distance / stride
        if let stepsOfDistance, stepsOfDistance * Self.longestStrideFactor >= accountedFor {
            accountedFor = stepsOfDistance
        }
        let missing = steps - accountedFor
        return missing >= Self.fewestSteps ? missing * stride : nil
    }
}

extension Double {
    /// Sums of many samples can fall a hair short of the number that they spell.
    func reaches(_ target: Double) -> Bool {
        let hair = 1e-6
        return self >= target - hair
    }
}

/// Totals, streaks and records, from the days up to today. Days after it come from a wrong clock.
package struct WalkHistory: Equatable, Sendable {
    package let today: Day
    /// The days that have data, in order.
    package let days: [WalkDay]
    package let stride: Stride?
    private let goals: Goals

    package init(_ record: WalkRecord) {
        let goals = record.settings.goals
        let stride = Stride.of(record)
        let daysSoFar = record.days.prefix { $0.day <= record.today }
        days = daysSoFar.map { WalkDay($0, goal: goals.goal(on: $0.day), stride: stride) }
        today = record.today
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
    package func streak(on day: Day) -> Int {
        let last = self[day].reachedGoal ? day : day - 1
        guard let run = runs(where: \.reachedGoal).first(where: { $0.contains(last) }) else {
            return 0
        }
        return (run.lowerBound...last).count
    }

    package var longestStreak: ClosedRange<Day>? {
        runs(where: \.reachedGoal).max { $0.count < $1.count }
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

    /// The unbroken runs of days that pass a test.
    func runs(where counts: (WalkDay) -> Bool) -> [ClosedRange<Day>] {
        var runs: [ClosedRange<Day>] = []
        for day in days.filter(counts).map(\.day) {
            if let last = runs.last, last.upperBound + 1 == day {
                runs[runs.count - 1] = last.lowerBound...day
            } else {
                runs.append(day...day)
            }
        }
        return runs
    }

    private func days(in span: ClosedRange<Day>) -> ArraySlice<WalkDay> {
        let start = days.partitioningIndex(where: { $0.day >= span.lowerBound })
        let end = days.partitioningIndex(where: { $0.day > span.upperBound })
        return days[start..<end]
    }

    private static func total(of days: ArraySlice<WalkDay>) -> WalkTotal {
        days.reduce(into: WalkTotal()) { sum, day in sum.add(day.total) }
    }
}
