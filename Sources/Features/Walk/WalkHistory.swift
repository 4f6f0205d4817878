import HealthCore

/// The length of one step, and how it is known.
package struct Stride: Equatable, Sendable {
    package enum Basis: String, Sendable {
        case measured, distanceOverSteps, height
    }

    /// The usual rule of thumb for adults.
    private static let shareOfHeight = 0.414

    package let meters: Double
    package let basis: Basis

    init?(_ record: WalkRecord) {
        let both = record.days.filter {
            $0.distance?.measured ?? 0 > 0 && $0.steps?.measured ?? 0 > 0
        }.suffix(90)
        if let measured = record.measuredStepLength, measured > 0 {
            (meters, basis) = (measured, .measured)
        } else if !both.isEmpty {
            (meters, basis) = (
                both.reduce(0) { $0 + ($1.distance?.measured ?? 0) }
                    / both.reduce(0) { $0 + ($1.steps?.measured ?? 0) }, .distanceOverSteps
            )
        } else if let height = record.height, height > 0 {
            (meters, basis) = (height * Self.shareOfHeight, .height)
        } else {
            return nil
        }
    }
}

/// Distance, steps and time over one day or several. Nil is no data.
package struct WalkTotal: Equatable, Sendable {
    package var distance: Double?
    package var steps: Double?
    package var time = 0.0
    /// Whether some of the distance is steps times stride.
    package var isEstimated = false
}

package struct WalkDay: Equatable, Sendable {
    package let day: Day
    package let goal: Double
    package var total = WalkTotal()
    /// The distance that can earn coins, which leaves out what was typed in.
    var earning = 0.0

    /// Sums of many samples can fall a hair short of the number they spell.
    private var threshold: Double { goal - 1e-6 }
    package var reachedGoal: Bool { total.distance ?? 0 >= threshold }
    var earnedGoal: Bool { earning >= threshold }
}

/// Totals, streaks and records, from the days up to today. Days after it come from a wrong clock.
package struct WalkHistory: Equatable, Sendable {
    package let today: Day
    package let days: [WalkDay]
    package let stride: Stride?
    private let goals: Goals

    package init(_ record: WalkRecord) {
        let (stride, goals) = (Stride(record), record.settings.goals)
        (today, self.stride, self.goals) = (record.today, stride, goals)
        days = record.days.prefix { $0.day <= record.today }.map { counted in
            let estimate = stride.flatMap { stride in
                counted.steps.map {
                    CountedDay.Figure($0.all * stride.meters, measured: $0.measured * stride.meters)
                }
            }
            let distance = counted.distance ?? estimate
            let total = WalkTotal(
                distance: distance?.all, steps: counted.steps?.all, time: counted.time,
                isEstimated: counted.distance == nil && estimate != nil)
            return WalkDay(
                day: counted.day, goal: goals.goal(on: counted.day), total: total,
                earning: distance?.measured ?? 0)
        }
    }

    package subscript(day: Day) -> WalkDay {
        days(in: day...day).first ?? WalkDay(day: day, goal: goals.goal(on: day))
    }

    package func total(of span: ClosedRange<Day>) -> WalkTotal { Self.total(of: days(in: span)) }
    package func week(of day: Day) -> WalkTotal { total(of: day.monday...day.monday + 6) }
    package func month(of day: Day) -> WalkTotal {
        total(of: day.firstOfMonth...day.firstOfMonth.adding(months: 1) - 1)
    }
    package func year(of day: Day) -> WalkTotal {
        total(of: day.firstOfYear...day.firstOfYear.adding(months: 12) - 1)
    }
    package var lifetime: WalkTotal { Self.total(of: days[...]) }

    /// The goal days in a row up to a day. A day that has not reached its goal yet does not break the streak.
    package func streak(on day: Day) -> Int {
        let last = self[day].reachedGoal ? day : day - 1
        return runs(where: \.reachedGoal).first { $0.contains(last) }.map {
            $0.lowerBound.distance(to: last) + 1
        } ?? 0
    }

    package var longestStreak: ClosedRange<Day>? {
        runs(where: \.reachedGoal).max { $0.count < $1.count }
    }
    package var longestDay: WalkDay? {
        days.filter { $0.total.distance != nil }.max {
            $0.total.distance ?? 0 < $1.total.distance ?? 0
        }
    }
    package var goalDayCount: Int { days.count(where: \.reachedGoal) }

    func runs(where counts: (WalkDay) -> Bool) -> [ClosedRange<Day>] {
        days.filter(counts).reduce(into: []) { runs, each in
            if let last = runs.last, last.upperBound + 1 == each.day {
                runs[runs.count - 1] = last.lowerBound...each.day
            } else {
                runs.append(each.day...each.day)
            }
        }
    }

    private func days(in span: ClosedRange<Day>) -> ArraySlice<WalkDay> {
        days[
            days.partitioningIndex(where: { $0.day >= span.lowerBound }
            )..<days.partitioningIndex(where: { $0.day > span.upperBound })]
    }

    private static func total(of days: ArraySlice<WalkDay>) -> WalkTotal {
        days.reduce(into: WalkTotal()) { sum, day in
            if let distance = day.total.distance { sum.distance = (sum.distance ?? 0) + distance }
            if let steps = day.total.steps { sum.steps = (sum.steps ?? 0) + steps }
            (sum.time, sum.isEstimated) = (
                sum.time + day.total.time, sum.isEstimated || day.total.isEstimated
            )
        }
    }
}
