import Foundation

extension RouteAnalysis {
    /// The least moving time in which any stretch of a length was covered. Nil where the route is
    /// shorter.
    ///
    /// Speed is even between two points, so the fastest stretch starts or ends at a point.
    package func fastestTime(over length: Double) -> TimeInterval? {
        let total = whole.distance
        guard total > length - Self.shortestSplit else { return nil }
        let length = min(length, total)

        var fastest = whole.movingTime
        var ahead = MovingClock(marks: marks)
        var behind = MovingClock(marks: marks)
        for mark in marks {
            if mark.distance + length <= total {
                fastest = min(fastest, ahead.time(at: mark.distance + length) - mark.movingTime)
            }
            if mark.distance >= length {
                fastest = min(fastest, mark.movingTime - behind.time(at: mark.distance - length))
            }
        }
        return fastest
    }
}

/// Tells the moving time at distances that never decrease, in one pass over the route.
private struct MovingClock {
    private let marks: [RouteAnalysis.Mark]
    /// The first mark that is not before the latest distance.
    private var index = 0

    init(marks: [RouteAnalysis.Mark]) { self.marks = marks }

    mutating func time(at distance: Double) -> TimeInterval {
        while marks[index].distance < distance { index += 1 }
        guard index > 0 else { return 0 }
        let before = marks[index - 1]
        let after = marks[index]
        let share = (distance - before.distance) / (after.distance - before.distance)
        return before.movingTime + share * (after.movingTime - before.movingTime)
    }
}
