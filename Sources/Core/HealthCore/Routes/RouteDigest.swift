import Foundation

/// The distances over which a best effort is looked for.
package enum EffortDistance: String, CaseIterable, Codable, Sendable {
    case kilometer = "1km"
    case fiveKilometers = "5km"
    case tenKilometers = "10km"
    case halfMarathon = "halfMarathon"

    package var meters: Double {
        switch self {
        case .kilometer: 1000
        case .fiveKilometers: 5000
        case .tenKilometers: 10_000
        case .halfMarathon: 21_097.5
        }
    }
}

/// What lists, records and maps need of a route. It is small, so that thousands can be read at
/// once.
package struct RouteDigest: Codable, Equatable, Sendable {
    /// An outline has a point at about each of so many parts of the way.
    private static let outlineParts = 100.0
    /// Where two points lie this many metres further apart than was walked, recording was off.
    private static let shortestGap = 100.0

    /// Metres.
    package var distance: Double
    package var movingTime: TimeInterval
    /// Metres a second. This and the times below leave out a ride within a walk or a run.
    package var speed = 0.0
    /// For the distances that the route reaches.
    package var bestTimes: [EffortDistance: TimeInterval] = [:]
    /// Of each whole 10 km from the start.
    package var tenKilometerTimes: [TimeInterval] = []
    /// A few points of each unbroken part.
    package var outline: [[Position]] = []

    package init(distance: Double, movingTime: TimeInterval) {
        self.distance = distance
        self.movingTime = movingTime
    }

    package init(_ route: RouteAnalysis, of activity: WorkoutActivity) {
        self.init(distance: route.whole.distance, movingTime: route.whole.movingTime)
        let stretches = route.stretchesWithoutRides(for: activity)
        let ownTime = stretches.map(\.whole.movingTime).sum
        speed = ownTime > 0 ? stretches.map(\.whole.distance).sum / ownTime : 0
        for effort in EffortDistance.allCases {
            bestTimes[effort] = stretches.compactMap { $0.fastestTime(over: effort.meters) }.min()
        }
        let ten = EffortDistance.tenKilometers.meters
        tenKilometerTimes = stretches.flatMap { $0.splits(every: ten) }
            .filter { $0.distance > ten - RouteAnalysis.shortestSplit }
            .map(\.movingTime)
        outline = Self.outline(of: route)
    }

    package var start: Position? { outline.first?.first }

    private static func outline(of route: RouteAnalysis) -> [[Position]] {
        guard var kept = route.marks.first else { return [] }
        let total = route.whole.distance
        var parts = [[kept.position]]
        for mark in route.marks {
            let walked = mark.distance - kept.distance
            let isDue = walked >= total / outlineParts || mark.distance == total
            guard walked > 0, isDue else { continue }
            if kept.position.distance(to: mark.position) > walked + shortestGap {
                parts.append([])
            }
            parts[parts.count - 1].append(mark.position)
            kept = mark
        }
        return parts
    }
}

/// A workout that has a route.
package struct RecordedRoute: Equatable, Sendable {
    package let workout: UUID
    package let activity: WorkoutActivity
    package let day: Day
    package let digest: RouteDigest

    package init(workout: UUID, activity: WorkoutActivity, day: Day, digest: RouteDigest) {
        self.workout = workout
        self.activity = activity
        self.day = day
        self.digest = digest
    }
}
